"""The controls of histories, results, statistics, proofs and a player's own data."""

from dataclasses import dataclass
from typing import Literal

from bot.poker.games import Game
from bot.ui.controls.control import Ack, Control, Right


@dataclass(frozen=True)
class ListHands(Control, id="history:{page}", right=Right.ANYONE):
    page: int


@dataclass(frozen=True)
class TellHand(Control, id="hand:{number}:{page}", right=Right.ANYONE):
    number: int
    page: int


@dataclass(frozen=True)
class ShareHand(Control, id="share:{number}", right=Right.SPEAKER, ack=Ack.APART):
    number: int


@dataclass(frozen=True)
class DownloadHands(Control, id="download:{number}", right=Right.ANYONE, ack=Ack.APART):
    number: int  # 0 for the latest hands


@dataclass(frozen=True)
class ReviewHand(Control, id="review:{table_id}:{number}", right=Right.ANYONE, ack=Ack.APART):
    table_id: int  # a practice table, or else 0
    number: int


@dataclass(frozen=True)
class StepThrough(Control, id="study:{table_id}:{number}:{step}", right=Right.ANYONE):
    table_id: int
    number: int
    step: int


@dataclass(frozen=True)
class StepToReview(Control, id="study:{table_id}:{number}:review", right=Right.ANYONE):
    table_id: int
    number: int


@dataclass(frozen=True)
class FindLeaks(Control, id="leaks", right=Right.ANYONE):
    """Looks for faults in a player's latest hands."""


@dataclass(frozen=True)
class ChooseStats(Control, id="stats:{player_id}:{season}", right=Right.ANYONE):
    player_id: int
    season: int | None = None
    picked: tuple[Game | Literal["all"], ...] = ()


@dataclass(frozen=True)
class ShowResults(Control, id="results:{occasion_id}:{page}", right=Right.ANYONE):
    occasion_id: int
    page: int | None = None


@dataclass(frozen=True)
class ChooseResults(Control, id="results", right=Right.ANYONE):
    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class DownloadResults(Control, id="csv:{occasion_id}", right=Right.ANYONE, ack=Ack.APART):
    occasion_id: int


@dataclass(frozen=True)
class AskCut(Control, id="askcut:{seal}:{fingerprint}", right=Right.ANYONE, ack=Ack.FORM):
    seal: str
    fingerprint: str | None = None  # without one, it vouches for no cut


@dataclass(frozen=True)
class CutForm(Control, id="cut:{seal}:{fingerprint}", right=Right.ANYONE):
    seal: str
    fingerprint: str | None = None
    cut: str = ""


@dataclass(frozen=True)
class DownloadPracticeHand(Control, id="proof", right=Right.ANYONE, ack=Ack.APART):
    """Gives the last practice hand with its proof."""


@dataclass(frozen=True)
class DownloadMyData(Control, id="mydata", right=Right.ANYONE, ack=Ack.APART):
    """Gives all that is stored about a player."""


@dataclass(frozen=True)
class ForgetMe(Control, id="forget", right=Right.ANYONE, ack=Ack.APART):
    """Asks whether to erase a player."""
