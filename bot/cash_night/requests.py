"""Everything that can be asked of a cash night."""

from dataclasses import dataclass

from bot.event.requests import ChannelRequest, PlanningRequest, Quit, Tick, Withdraw
from bot.table.requests import Forget, Rename
from bot.table.seats import Player
from bot.table.settings import Overrides, Settings
from bot.table.views import TableView


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What a step needs to know of the world."""

    now: int
    settings: Settings
    channel_free: bool = True  # it has no table, or only a practice table
    reachable: bool = True  # False during an outage
    tables: tuple[TableView, ...] = ()  # its own that are open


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
class End:
    """Seats nobody more, so that the night is over once its tables have closed."""


SignUpRequest = SignUp | Withdraw | Quit | Rename | Forget
Request = SignUpRequest | PlanningRequest | ChannelRequest | Announce | SetChoices | Tick | End
