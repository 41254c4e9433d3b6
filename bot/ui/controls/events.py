"""The controls of tournaments and cash nights."""

from dataclasses import dataclass

from bot.poker.rules import Structure
from bot.table.settings import Lineup
from bot.ui.controls.control import Ack, Control, Right


@dataclass(frozen=True)
class Register(Control, id="register:{event_id}", right=Right.ANYONE):
    event_id: int


@dataclass(frozen=True)
class LeaveTournament(Control, id="withdraw:{event_id}", right=Right.ANYONE):
    event_id: int


@dataclass(frozen=True)
class QuitFromSeat(Control, id="quit:{event_id}", right=Right.ANYONE, ack=Ack.SEAT):
    """No screen makes it any more. One that was posted leads to the question."""

    event_id: int


@dataclass(frozen=True)
class StartTournament(Control, id="start:{event_id}", right=Right.ANYONE):
    """Whoever opened it may start it too, which `sessions/admin/hosting.py` decides."""

    event_id: int


@dataclass(frozen=True)
class ShowStandings(Control, id="standings:{event_id}", right=Right.ANYONE, ack=Ack.APART):
    event_id: int


@dataclass(frozen=True)
class TurnStandings(Control, id="standings:{event_id}:{page}", right=Right.ANYONE):
    event_id: int
    page: int


@dataclass(frozen=True)
class MySeat(Control, id="myseat:{event_id}", right=Right.ANYONE, ack=Ack.SEAT):
    event_id: int


@dataclass(frozen=True)
class ProposeSplit(Control, id="propose:{event_id}", right=Right.ANYONE, ack=Ack.APART):
    event_id: int


@dataclass(frozen=True)
class VoteOnSplit(
    Control, id="vote:{event_id}:{proposal}:{agrees}", right=Right.ANYONE, ack=Ack.UNMOVED_SEAT
):
    event_id: int
    proposal: int
    agrees: bool


@dataclass(frozen=True)
class SignUpForNight(Control, id="signup:{event_id}", right=Right.ANYONE):
    event_id: int


@dataclass(frozen=True)
class PlayAtNight(Control, id="nightplay:{event_id}", right=Right.ANYONE, ack=Ack.SEAT):
    event_id: int


@dataclass(frozen=True)
class ChooseWeeklyPings(Control, id="weeklypings:{on}", right=Right.ANYONE):
    on: bool


@dataclass(frozen=True)
class ResumeSeries(Control, id="resumeseries:{event_id}", right=Right.HOST, ack=Ack.APART):
    event_id: int


@dataclass(frozen=True)
class SignOff(Control, id="signoff:{event_id}", right=Right.ANYONE, ack=Ack.APART):
    event_id: int


@dataclass(frozen=True)
class CallOff(Control, id="calloff:{event_id}", right=Right.HOST, ack=Ack.APART):
    event_id: int


@dataclass(frozen=True)
class ListTables(Control, id="tables:{page}", right=Right.ANYONE):
    page: int


@dataclass(frozen=True)
class AskRunAgain(Control, id="askrerun:{event_id}", right=Right.HOST, ack=Ack.FORM):
    event_id: int


@dataclass(frozen=True)
class RunAgainForm(Control, id="rerun:{event_id}", right=Right.HOST, ack=Ack.APART):
    event_id: int
    name: str = ""
    starts: str = ""


@dataclass(frozen=True)
class Manage(Control, id="manage:{event_id}", right=Right.HOST, ack=Ack.APART):
    event_id: int


@dataclass(frozen=True)
class AskEdit(Control, id="askedit:{event_id}:edit", right=Right.HOST, ack=Ack.FORM):
    event_id: int


@dataclass(frozen=True)
class EditForm(Control, id="manage:{event_id}:edit", right=Right.HOST, ack=Ack.APART):
    event_id: int
    name: str = ""
    starts: str = ""


@dataclass(frozen=True)
class AskNightStakes(Control, id="askedit:{event_id}:stakes", right=Right.HOST, ack=Ack.FORM):
    event_id: int


@dataclass(frozen=True)
class NightStakesForm(Control, id="manage:{event_id}:stakes", right=Right.HOST):
    event_id: int
    small_bet: str = ""
    ante: str = ""
    buy_in: str = ""


@dataclass(frozen=True)
class ChooseNightGame(Control, id="manage:{event_id}:game", right=Right.HOST):
    event_id: int
    picked: tuple[Lineup, ...] = ()


@dataclass(frozen=True)
class ChooseNightStructure(Control, id="manage:{event_id}:structure", right=Right.HOST):
    event_id: int
    picked: tuple[Structure, ...] = ()


@dataclass(frozen=True)
class ChoosePingRole(Control, id="manage:{event_id}:role", right=Right.HOST):
    event_id: int
    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class SkipThisWeek(Control, id="manage:{event_id}:skip", right=Right.HOST):
    event_id: int


@dataclass(frozen=True)
class CloseNight(Control, id="manage:{event_id}:close", right=Right.HOST):
    event_id: int
