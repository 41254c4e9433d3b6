"""The controls of a call for players. They name no call, since a channel has at most one."""

from dataclasses import dataclass

from bot.ui.controls.control import Ack, Control, Right


@dataclass(frozen=True)
class EnterCall(Control, id="callin:{starts_at}", right=Right.SPEAKER):
    """Enters the channel's call, from now or from the time that someone else has named."""

    starts_at: int | None = None


@dataclass(frozen=True)
class LeaveCall(Control, id="callout", right=Right.ANYONE):
    """Takes the member off the channel's call."""


@dataclass(frozen=True)
class NotNow(Control, id="callnotnow", right=Right.ANYONE):
    """Takes the member off for now, and keeps their later time."""


@dataclass(frozen=True)
class SettleFor(Control, id="callsettle:{players}", right=Right.ANYONE):
    """Makes do with fewer players than the member asked for."""

    players: int


@dataclass(frozen=True)
class PlayFromCall(Control, id="callplay", right=Right.ANYONE, ack=Ack.SEAT):
    """Joins the channel's table and deals in, if there is still someone to play."""


@dataclass(frozen=True)
class AskCallTime(Control, id="calllater", right=Right.SPEAKER, ack=Ack.FORM):
    """Opens the form for a later time."""


@dataclass(frozen=True)
class CallTime(Control, id="calltime", right=Right.SPEAKER):
    """The form for a later time."""

    when: str = ""


@dataclass(frozen=True)
class CallHours(Control, id="callhours", right=Right.ANYONE):
    """The menu of how long one is in."""

    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class CallSize(Control, id="callsize", right=Right.ANYONE):
    """The menu of how many players one wants."""

    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class ChooseInvitations(Control, id="invitations:{on}", right=Right.ANYONE):
    """Chooses whether others may invite this member to a table."""

    on: bool
