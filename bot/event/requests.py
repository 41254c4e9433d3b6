"""What either kind of event is asked by its players and host, and told by its session."""

from dataclasses import dataclass

from bot.event.schedule import Schedule
from bot.table.place import Place
from bot.table.renaming_games import Erase


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Takes back an entry. It is refused after the start, so that a late tap cannot throw away a stack."""

    player_id: int


@dataclass(frozen=True, slots=True)
class Quit:
    player_id: int
    kicked: bool = False
    by: int | None = None  # the host who kicks, unless they are an admin
    for_a_refund: bool = False  # as the question promised, and refused if a hand has been dealt since


@dataclass(frozen=True, slots=True)
class Cancel:
    pass


@dataclass(frozen=True, slots=True)
class SkipWeek:
    pass


@dataclass(frozen=True, slots=True)
class EndSeries:
    """Makes this week's event the last. It plays on."""


@dataclass(frozen=True, slots=True)
class Retitle:
    """Gives the event a name without that of someone who is forgotten, and drops its threads' titles."""

    name: str
    erase: Erase = str  # takes their name out of a game's


@dataclass(frozen=True, slots=True)
class Edit:
    """Changes the name or time, before the start."""

    name: str
    schedule: Schedule | None = None  # None keeps its time


@dataclass(frozen=True, slots=True)
class SetRole:
    """Sets the role that is told about the event."""

    role_id: int | None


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


PlanningRequest = Cancel | SkipWeek | EndSeries | Retitle | Edit | SetRole
ChannelRequest = LoseChannel | SetChannelLost | AddThread
