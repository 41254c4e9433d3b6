"""Comparing finished attempts: a day's ranking, its points for the season, and streaks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil
from statistics import pvariance

from bot.daily.days import DEALS

LEVEL_POINTS, MOST_POINTS, CHIPS_A_POINT = 50, 100, 5
# Less than fair play earns, so that it does not pay to stay away or to give up a day.
MISSED_DAY_POINTS, DAYS_TO_MISS_ONE = 35, 4


@dataclass(frozen=True, slots=True)
class Score:
    player_id: int
    nets: tuple[int, ...]  # by deal

    @property
    def total(self) -> int:
        return sum(self.nets)


def ranking(scores: Collection[Score]) -> list[tuple[int, Score]]:
    """Each score with its place, which equal totals share."""
    first_with: dict[int, int] = {}
    ordered = sorted(scores, key=lambda score: (-score.total, score.player_id))
    return [(first_with.setdefault(score.total, row), score) for row, score in enumerate(ordered, 1)]


def points(total: int, experts_total: int) -> int:
    """A day's points. They are bounded, so that one lucky day cannot decide a season.

    They depend on nobody else's play, so no ban or second account can change them.
    """
    return max(0, min(MOST_POINTS, LEVEL_POINTS + round((total - experts_total) / CHIPS_A_POINT)))


def season_points(earned: Collection[int], days: int) -> int:
    """A player's points in a season that has had this many days, some missed ones included.

    Every day that was played counts. Dropping the worst would put wild play above the expert's own.
    """
    return sum(earned) + MISSED_DAY_POINTS * min(days - len(earned), ceil(days / DAYS_TO_MISS_ONE))


def streak(days_finished: Collection[int], day: int) -> int:
    """The number of days in a row, up to and including this one."""
    length = 0
    while day - length in days_finished:
        length += 1
    return length


def most_dividing(scores: Sequence[Score]) -> int | None:
    """The deal whose results lay furthest apart, or None if everyone's were the same."""
    spreads = [pvariance([score.nets[number] for score in scores] or [0]) for number in range(DEALS)]
    return spreads.index(max(spreads)) if max(spreads) else None
