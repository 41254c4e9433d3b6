"""What a player asks to do, what they may do, and what it is called once done."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.poker.refusal import HandReason, Refusal


class Intent(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"  # also checks, and posts the bring-in
    RAISE = "raise"  # also bets and completes
    ALL_IN = "all-in"


@dataclass(frozen=True, slots=True)
class Action:
    intent: Intent
    to: int | None = None  # a raise's total for the street; None asks for the smallest


FOLD, CHECK, CALL = Action(Intent.FOLD), Action(Intent.CHECK), Action(Intent.CALL)
MIN_RAISE, ALL_IN = Action(Intent.RAISE), Action(Intent.ALL_IN)


class Move(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BRING_IN = "bring-in"
    BET = "bet"
    COMPLETE = "complete"
    RAISE = "raise"

    @property
    def is_wager(self) -> bool:
        return self in (Move.BET, Move.COMPLETE, Move.RAISE)


class Origin(StrEnum):
    """How an action came about."""

    CHOSEN = "chosen"
    TIMED_OUT = "timed-out"
    AWAY = "away"  # the player was sitting out or leaving
    UNRECORDED = "unrecorded"


# The actions that the dealer took for someone, each by its place among the hand's events. None in a hand that
# was stored without them.
Unchosen = tuple[tuple[int, Origin], ...] | None


@dataclass(frozen=True, slots=True)
class Options:
    """The legal actions of the player on turn: the one source for buttons, commands and computers."""

    seat: int
    can_fold: bool
    stay: Move  # check, call or bring in
    cost: int  # the chips that staying takes from the stack
    wager: Move  # bet, complete or raise
    totals: Sequence[int]  # every legal total for that wager, ascending; a range in big-bet games
    barred: HandReason | None  # why there are no totals
    bet: int  # already in front of the player on this street
    stack: int
    pot: int

    @property
    def all_in_total(self) -> int:
        return self.bet + self.stack

    @property
    def when_absent(self) -> Action:
        """Check if that is free, post a forced bring-in, and otherwise fold."""
        return FOLD if self.can_fold and self.cost else CALL

    def pot_sized(self, share: float) -> int:
        """The legal total nearest to a raise by this share of the pot, counting the call."""
        call = self.cost if self.stay is Move.CALL else 0
        wanted = self.bet + call + int((self.pot + call) * share)
        return max(self.totals[0], min(wanted, self.totals[-1]))

    def resolve(self, action: Action) -> tuple[Move, int]:
        """The move and the player's total for the street after it, or a `Refusal`."""
        intent = action.intent
        if intent in (Intent.FOLD, Intent.CHECK) and not self.can_fold:
            raise Refusal(HandReason.MUST_BRING_IN, amount=self.cost)
        if intent is Intent.FOLD:
            return Move.FOLD, self.bet
        if intent is Intent.CHECK and self.cost:
            raise Refusal(HandReason.CANNOT_CHECK, amount=self.cost)
        if intent is Intent.RAISE:
            return self.wager, self._checked_total(action.to)
        if intent is Intent.ALL_IN and self.stack > self.cost:
            return self.wager, self._checked_total(self.all_in_total)
        return self.stay, self.bet + self.cost

    def _checked_total(self, to: int | None) -> int:
        if self.barred:
            raise Refusal(self.barred, amount=self.cost)
        if to is None:
            return self.totals[0]
        if to in self.totals:
            return to
        least, most = self.totals[0], self.totals[-1]
        if least == most:
            raise Refusal(HandReason.WRONG_AMOUNT, move=self.wager, amount=least)
        reason = (
            HandReason.OUT_OF_RANGE if isinstance(self.totals, range) else HandReason.WRONG_OPEN_PAIR_AMOUNT
        )
        raise Refusal(reason, move=self.wager, least=least, most=most)
