"""Everything that can be asked of a cash night."""

from dataclasses import dataclass

from bot.cash_night.state import LeftOut
from bot.event.requests import ChannelRequest, PlanningRequest, Quit, Tick, Withdraw
from bot.event.table_summary import TableSummary
from bot.table.requests import Forget, Rename
from bot.table.seats import Player
from bot.table.settings import Overrides, Settings


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What a step needs to know of the world."""

    now: int
    settings: Settings
    channel_usable: bool = True  # it has no table, or one that plays for real chips
    present: tuple[int, ...] = ()  # the players at that table
    reachable: bool = True  # False during an outage
    open_channels: tuple[int, ...] = ()  # that have one of its tables


@dataclass(frozen=True, slots=True)
class Announce:
    """A new night's first request, which saves it."""


@dataclass(frozen=True, slots=True)
class SignUp:
    player: Player


@dataclass(frozen=True, slots=True)
class SetChoices:
    chosen: Overrides


@dataclass(frozen=True, slots=True)
class TablesOpened:
    tables: tuple[TableSummary, ...]
    left_out: tuple[LeftOut, ...] = ()


SignUpRequest = SignUp | Withdraw | Quit | Rename | Forget
Request = SignUpRequest | PlanningRequest | ChannelRequest | Announce | SetChoices | Tick | TablesOpened
