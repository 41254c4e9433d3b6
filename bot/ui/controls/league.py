"""The controls of the leaderboard, and of the league's screens for admins."""

from dataclasses import dataclass

from bot.storage.league.strikes import Struck
from bot.ui.controls.control import Ack, Control, Right


@dataclass(frozen=True)
class ShowLeaderboard(Control, id="board:{period}:{season}:{points}", right=Right.ANYONE):
    period: str
    season: int
    points: bool  # or else cash


@dataclass(frozen=True)
class DownloadLeaderboard(
    Control, id="boardcsv:{period}:{season}:{points}", right=Right.ANYONE, ack=Ack.APART
):
    period: str
    season: int
    points: bool


@dataclass(frozen=True)
class ChooseSeason(Control, id="season", right=Right.ADMIN):
    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class AskSeasonName(Control, id="askleague:name:{season}", right=Right.ADMIN, ack=Ack.FORM):
    season: int | None = None  # None for the present one


@dataclass(frozen=True)
class SeasonNameForm(Control, id="league:name:{season}", right=Right.ADMIN):
    season: int
    name: str = ""


@dataclass(frozen=True)
class AskPointsTable(Control, id="askleague:table:{season}", right=Right.ADMIN, ack=Ack.FORM):
    season: int | None = None


@dataclass(frozen=True)
class PointsTableForm(Control, id="league:table:{season}", right=Right.ADMIN):
    season: int
    points: str = ""


@dataclass(frozen=True)
class AskPointsChange(Control, id="askleague:change:{season}", right=Right.ADMIN, ack=Ack.FORM):
    """The menu of members."""

    season: int | None = None


@dataclass(frozen=True)
class PointsChangeForm(
    Control, id="league:change:{season}:{user_id}:{user_name}", right=Right.ADMIN, ack=Ack.APART
):
    season: int
    user_id: int
    user_name: str
    points: str = ""
    reason: str = ""


@dataclass(frozen=True)
class PostPodium(Control, id="podium:{season}", right=Right.ADMIN):
    season: int


@dataclass(frozen=True)
class ListStrikes(Control, id="strikes:{page}", right=Right.ADMIN):
    page: int


@dataclass(frozen=True)
class UndoStrike(Control, id="unstrike:{kind}:{target_id}:{season}", right=Right.ADMIN, ack=Ack.APART):
    kind: Struck
    target_id: int
    season: int
