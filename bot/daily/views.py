"""What may be shown of a day: a player's own turn, and the results once they may see them."""

from dataclasses import dataclass

from bot.daily.scoring import Score
from bot.poker.cards import Cards
from bot.poker.games import Game
from bot.poker.view import PlayerView

EXPERT_ID = 0  # in place of a player id


@dataclass(frozen=True, slots=True)
class Day:
    number: int
    game: Game
    ends_at: int
    closed: bool = False

    def is_over(self, now: float) -> bool:
        """Whether its cards may be shown. Once it is closed, no clock that is set back opens it again."""
        return self.closed or now >= self.ends_at


@dataclass(frozen=True, slots=True)
class Playing:
    """An attempt at a decision, or at the result of a deal."""

    day: Day
    number: int  # of the deal, from 0
    own: PlayerView | None  # None for a result that this release cannot go through again
    nets: tuple[int, ...]  # of the deals that have ended
    too_quick: bool = False  # a tap came so soon after the last that it was not counted


@dataclass(frozen=True, slots=True)
class Results:
    day: Day
    over: bool
    ranking: list[tuple[int, Score]]
    expert: Score
    starts: tuple[Cards, ...]  # the person's first three cards in each deal
    own: Score | None  # the reader's, even if they are left out of the ranking
    streaks: dict[int, int]  # by player id
    names: dict[int, str]
    earlier: int | None  # the last day before this one that anyone finished
