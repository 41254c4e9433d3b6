"""The controls of the daily deal. A day is its date's ordinal, and a deal's `number` counts from 0."""

from dataclasses import dataclass

from bot.poker.actions import Action, Intent
from bot.ui.controls.control import Ack, Control, Right


@dataclass(frozen=True)
class PlayDaily(Control, id="daily", right=Right.ANYONE):
    """Begins today's deals, or goes on with them."""


@dataclass(frozen=True)
class DailyAction(Control, id="dailyact:{day}:{number}:{turn}:{intent}:{total}", right=Right.ANYONE):
    day: int
    number: int
    turn: int
    intent: Intent
    total: int  # 0 unless it is a wager

    @property
    def action(self) -> Action:
        return Action(self.intent, self.total or None)


@dataclass(frozen=True)
class NextDailyDeal(Control, id="dailynext:{day}:{ended}", right=Right.ANYONE):
    day: int
    ended: int


@dataclass(frozen=True)
class ShowDailyResults(Control, id="dailyday:{day}", right=Right.ANYONE):
    day: int


@dataclass(frozen=True)
class ChooseDailyDeal(Control, id="dailydeal:{day}", right=Right.ANYONE):
    day: int
    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class CompareDailyDeal(Control, id="dailyline:{day}:{number}:{player_id}", right=Right.ANYONE):
    """Shows what everyone did in one deal. As a menu, it picks whose play to step through."""

    day: int
    number: int
    player_id: int | None = None
    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class StepThroughDaily(Control, id="dailystep:{day}:{number}:{player_id}:{step}", right=Right.ANYONE):
    day: int
    number: int
    player_id: int
    step: int


@dataclass(frozen=True)
class ReviewDaily(Control, id="dailyreview:{day}:{number}:{player_id}", right=Right.ANYONE):
    day: int
    number: int
    player_id: int


@dataclass(frozen=True)
class ShareDaily(Control, id="dailyshare:{day}", right=Right.SPEAKER, ack=Ack.APART):
    day: int


@dataclass(frozen=True)
class ShowDailyBoard(Control, id="dailyboard:{season}", right=Right.ANYONE, ack=Ack.APART):
    season: int | None = None  # None for the present one, and 0 for all time


@dataclass(frozen=True)
class DownloadDailyBoard(Control, id="dailycsv:{season}", right=Right.ANYONE, ack=Ack.APART):
    season: int  # 0 for all time
