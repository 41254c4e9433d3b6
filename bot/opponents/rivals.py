"""What the expert learns about a rival from public actions: how much more than usual they fold and wager."""

from dataclasses import dataclass

from bot.opponents.expert.rows import Row
from bot.poker.actions import Move
from bot.poker.events import Acted, Dealt
from bot.poker.rules import SEVENTH, THIRD
from bot.poker.view import HandView

# The habits. The first two are on third street; folding and raising are counted when facing a bet.
FOLDS_THIRD, WAGERS_THIRD, FOLDS, FOLDS_SEVENTH, BETS, BETS_SEVENTH, RAISES, HABITS = range(8)
_USUAL_HEADS_UP = (0.3, 0.35, 0.25, 0.3, 0.45, 0.4, 0.12)
_USUAL_MULTIWAY = (0.6, 0.15, 0.25, 0.3, 0.4, 0.35, 0.1)
# A rival starts as if seen to act as usual this many times.
_PRIOR = 12.0
# Each new observation of a habit discounts the earlier ones, so that about the last 100 count.
_RETAINED = 0.99
MOST_LEANING = 0.4


@dataclass(frozen=True, slots=True)
class Tendencies:
    """By habit. The default is a stranger."""

    occasions: tuple[float, ...] = (0.0,) * HABITS
    surplus: tuple[float, ...] = (0.0,) * HABITS  # times done, less the times that are usual

    def leaning(self, habit: int) -> float:
        return leaning(self.occasions[habit], self.surplus[habit])


@dataclass(frozen=True, slots=True)
class TableNotes:
    by_seat: tuple[Tendencies, ...] = ()  # by the hand's seats; any that are missing are strangers
    tournament: bool = False

    def of(self, seat: int) -> Tendencies:
        return self.by_seat[seat] if seat < len(self.by_seat) else Tendencies()


def observe(tendencies: Tendencies, hand: HandView, seat: int) -> Tendencies:
    """With one more finished hand. Call it once for each hand."""
    occasions, surplus = list(tendencies.occasions), list(tendencies.surplus)
    street, facing = THIRD, False
    for event in hand.events:
        if isinstance(event, Dealt):
            street, facing = event.street, False
        elif isinstance(event, Acted):
            if event.seat == seat and event.move is not Move.BRING_IN:
                folded, wagered = event.move is Move.FOLD, event.move.is_wager
                count_action(occasions, surplus, len(hand.seats), street, facing, folded, wagered)
            facing = facing or event.paid > 0
    return Tendencies(tuple(occasions), tuple(surplus))


# Training compiles the functions below with numba.


def count_action(
    occasions: Row, surplus: Row, players: int, street: int, facing: bool, folded: bool, wagered: bool
) -> None:
    if street == THIRD:
        folding, wagering = FOLDS_THIRD, WAGERS_THIRD
    elif street == SEVENTH:
        folding, wagering = FOLDS_SEVENTH, RAISES if facing else BETS_SEVENTH
    else:
        folding, wagering = FOLDS, RAISES if facing else BETS
    usual = _USUAL_HEADS_UP if players == 2 else _USUAL_MULTIWAY
    for habit, done in ((folding, folded), (wagering, wagered)):
        if facing or habit == wagering:
            occasions[habit] = _RETAINED * occasions[habit] + 1
            surplus[habit] = _RETAINED * surplus[habit] + (1.0 if done else 0.0) - usual[habit]


def leaning(occasions: float, surplus: float) -> float:
    """A habit's rate above the usual one, shrunk towards 0 and bounded."""
    return max(-MOST_LEANING, min(surplus / (occasions + _PRIOR), MOST_LEANING))


def familiarity(occasions: Row) -> float:
    """From 0 for a stranger towards 1."""
    return occasions[BETS] / (occasions[BETS] + _PRIOR)
