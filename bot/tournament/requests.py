"""Everything that can be asked of a tournament, with what any event can be asked."""

import random
from dataclasses import dataclass

from bot.event.requests import AddThread as AddThread
from bot.event.requests import Cancel as Cancel
from bot.event.requests import ChannelRequest as ChannelRequest
from bot.event.requests import Edit as Edit
from bot.event.requests import LoseChannel as LoseChannel
from bot.event.requests import PlanningRequest as PlanningRequest
from bot.event.requests import Quit as Quit
from bot.event.requests import Retitle as Retitle
from bot.event.requests import SetChannelLost as SetChannelLost
from bot.event.requests import SetRole as SetRole
from bot.event.requests import SkipWeek as SkipWeek
from bot.event.requests import Tick as Tick
from bot.event.requests import Withdraw as Withdraw
from bot.table import requests as table_requests
from bot.table.requests import Forget, Rename
from bot.table.seats import Player
from bot.table.settings import Settings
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
class Start:
    pass


@dataclass(frozen=True, slots=True)
class SetPaused:
    paused: bool


@dataclass(frozen=True, slots=True)
class FinishEarly:
    seen: Stacks | None = None  # refused if the stacks are no longer these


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
class AtTable:
    table_id: int
    request: table_requests.Request


EntryRequest = Create | Enter | Withdraw | Quit | Rename | Forget
PlayRequest = Start | SetPaused | FinishEarly | Propose | AnswerProposal | Tick | AtTable
Request = EntryRequest | PlanningRequest | ChannelRequest | PlayRequest
