"""Everything that can be asked of a tournament."""

import random
from dataclasses import dataclass

from bot.table import requests as table_requests
from bot.table.place import Place
from bot.table.requests import Forget, Rename
from bot.table.seats import Player
from bot.table.settings import Settings
from bot.tournament.schedule import Schedule
from bot.tournament.state import Stacks


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What a step needs to know of the world."""

    now: int
    rng: random.Random
    channel_free: bool = True  # no other table has the lobby's channel
    reachable: bool = True  # False during an outage
    settings: Settings | None = None  # the channel's, which matter until the start
    all_seen: bool = True  # False while any of its tables cannot be shown
    threads_taken: tuple[int, ...] = ()  # those of its spare threads that have another table


@dataclass(frozen=True, slots=True)
class Create:
    entrants: tuple[Player, ...] = ()  # of a practice tournament


@dataclass(frozen=True, slots=True)
class Enter:
    player: Player
    wallet: int


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Refused after the start, so that a late tap cannot throw away a stack."""

    player_id: int


@dataclass(frozen=True, slots=True)
class Quit:
    player_id: int
    kicked: bool = False
    by: int | None = None  # the host who kicks, unless they are an admin
    for_a_refund: bool = False  # as the question promised, and refused if a hand has been dealt since


@dataclass(frozen=True, slots=True)
class Start:
    pass


@dataclass(frozen=True, slots=True)
class SetPaused:
    paused: bool


@dataclass(frozen=True, slots=True)
class Cancel:
    pass


@dataclass(frozen=True, slots=True)
class FinishEarly:
    seen: Stacks | None = None  # refused if the stacks are no longer these


@dataclass(frozen=True, slots=True)
class SkipWeek:
    pass


@dataclass(frozen=True, slots=True)
class Retitle:
    """When someone is forgotten: the name without theirs, and no titles for the threads."""

    name: str


@dataclass(frozen=True, slots=True)
class Edit:
    """Before the start."""

    name: str
    schedule: Schedule | None = None  # None keeps its time


@dataclass(frozen=True, slots=True)
class SetRole:
    """The one to tell about it."""

    role_id: int | None


@dataclass(frozen=True, slots=True)
class Propose:
    player_id: int
    seen: Stacks  # proposing is their yes, if the vote is on these


@dataclass(frozen=True, slots=True)
class AnswerProposal:
    player_id: int
    number: int
    agrees: bool


@dataclass(frozen=True, slots=True)
class SetChannelLost:
    """The bot was refused a post in the lobby's channel, or has made one."""

    lost: bool


@dataclass(frozen=True, slots=True)
class LoseChannel:
    """The lobby's channel is gone for good, and its threads with it."""


@dataclass(frozen=True, slots=True)
class AddThread:
    place: Place


@dataclass(frozen=True, slots=True)
class Tick:
    """Time has passed, or the circumstances have changed."""


@dataclass(frozen=True, slots=True)
class AtTable:
    table_id: int
    request: table_requests.Request


EntryRequest = Create | Enter | Withdraw | Quit | Rename | Forget
# What either kind of event is asked by its host, and told by its session.
PlanningRequest = Cancel | SkipWeek | Retitle | Edit | SetRole
ChannelRequest = LoseChannel | SetChannelLost | AddThread
PlayRequest = Start | SetPaused | FinishEarly | Propose | AnswerProposal | Tick | AtTable
Request = EntryRequest | PlanningRequest | ChannelRequest | PlayRequest
