"""Everything that can be asked of a tournament."""

import random
from dataclasses import dataclass

from bot.table import requests as table_requests
from bot.table.place import Place
from bot.table.requests import Forget, Rename
from bot.table.seats import Player
from bot.table.settings import Settings


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What a step needs to know of the world."""

    now: int
    rng: random.Random
    channel_free: bool = True  # no other table has the lobby's channel
    reachable: bool = True  # False during an outage
    settings: Settings | None = None  # the channel's, which matter until the start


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
    pass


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
Request = EntryRequest | Start | SetPaused | Cancel | FinishEarly | LoseChannel | AddThread | Tick | AtTable
