"""Everything that is fixed for a hand when it is dealt."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.poker.games import Game
from bot.poker.house_rules import STANDARD, HouseRules
from bot.poker.traits import MOST_SEATS

MIN_PLAYERS, MAX_PLAYERS = 2, MOST_SEATS
# A street is named for the number of cards that each player then holds.
THIRD, FOURTH, FIFTH, SIXTH, SEVENTH = range(3, 8)


class Structure(StrEnum):
    FIXED_LIMIT = "fixed-limit"
    POT_LIMIT = "pot-limit"
    NO_LIMIT = "no-limit"

    @property
    def big_bet(self) -> bool:
        return self is not Structure.FIXED_LIMIT


@dataclass(frozen=True, slots=True)
class Stakes:
    """Fixed limit uses the two bet sizes; pot limit and no limit use the minimum bet."""

    ante: int = 1
    bring_in: int = 5
    small_bet: int = 10
    big_bet: int = 20
    min_bet: int = 5


@dataclass(frozen=True, slots=True)
class Rules:
    game: Game = Game.STUD
    structure: Structure = Structure.FIXED_LIMIT
    stakes: Stakes = field(default_factory=Stakes)
    house: HouseRules = STANDARD
