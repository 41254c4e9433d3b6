"""What a hand can cost, as a player accepts it. Saved with open tables and cash nights."""

from dataclasses import dataclass

from bot.poker.rules import Structure
from bot.table.settings import Settings

MOST_RISE = 2  # times what a player has accepted
_BY_LARGEST_BET = (Structure.FIXED_LIMIT, Structure.POT_LIMIT, Structure.NO_LIMIT)


@dataclass(frozen=True, slots=True)
class Price:
    """In pot limit and no limit, a small bet stands for two minimum bets and a big bet for four."""

    structure: Structure
    ante: int
    bring_in: int
    small_bet: int
    big_bet: int

    @classmethod
    def of(cls, settings: Settings) -> "Price":
        stakes = settings.stakes
        if settings.structure.big_bet:
            return cls(
                settings.structure, stakes.ante, stakes.bring_in, 2 * stakes.min_bet, 4 * stakes.min_bet
            )
        return cls(settings.structure, stakes.ante, stakes.bring_in, stakes.small_bet, stakes.big_bet)

    @property
    def _amounts(self) -> tuple[int, ...]:
        return self.ante, self.bring_in, self.small_bet, self.big_bet

    def is_far_above(self, accepted: "Price") -> bool:
        """Whether any amount is more than doubled, or the structure allows larger bets."""
        if self == accepted:
            return False
        if _BY_LARGEST_BET.index(self.structure) > _BY_LARGEST_BET.index(accepted.structure):
            return True
        pairs = zip(self._amounts, accepted._amounts, strict=True)
        return any(now > MOST_RISE * max(then, 1) for now, then in pairs)
