"""What many hands say about one player's game. No result of a hand comes into it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from bot.opponents.levels import has_expert
from bot.opponents.rates import MEASURES, Rate, experts_rates, occasions_in
from bot.opponents.review import Review, most_doubt, review
from bot.opponents.rivals import TableNotes
from bot.poker.actions import Origin
from bot.poker.rules import Rules
from bot.poker.view import PastAction

FEWEST_HANDS, DOUBTS_LISTED = 50, 5


@dataclass(frozen=True, slots=True)
class PlayedHand:
    number: int
    rules: Rules
    players: int
    actions: tuple[PastAction, ...]
    showdown: bool  # the player stayed to it
    tournament: bool = False


@dataclass(frozen=True, slots=True)
class Doubt:
    number: int  # of the hand
    review: Review


@dataclass(frozen=True, slots=True)
class Leaks:
    hands: int = 0
    without_expert: int = 0  # left out, since their game has nobody to compare with
    absent: int = 0  # left out, since the dealer had to act for the player
    rates: Mapping[str, Rate] = field(default_factory=lambda: dict.fromkeys(MEASURES, Rate()))
    doubts: tuple[Doubt, ...] = ()  # the greatest first, and at most one for a hand

    @property
    def can_tell(self) -> bool:
        return self.hands >= FEWEST_HANDS


def with_hands(leaks: Leaks, hands: Iterable[PlayedHand]) -> Leaks:
    for hand in hands:
        if not has_expert(hand.rules.game):
            leaks = replace(leaks, without_expert=leaks.without_expert + 1)
        elif any(past.origin in (Origin.TIMED_OUT, Origin.AWAY) for past in hand.actions):
            leaks = replace(leaks, absent=leaks.absent + 1)
        else:
            rates, doubts = _rates(leaks.rates, hand), _doubts(leaks.doubts, hand)
            leaks = replace(leaks, hands=leaks.hands + 1, rates=rates, doubts=doubts)
    return leaks


def _rates(rates: Mapping[str, Rate], hand: PlayedHand) -> dict[str, Rate]:
    experts, done = (
        experts_rates(hand.rules, hand.players),
        occasions_in(hand.actions, showdown=hand.showdown),
    )
    return {**rates, **{each: rates[each].with_occasion(done[each], experts[each]) for each in done}}


def _doubts(doubts: tuple[Doubt, ...], hand: PlayedHand) -> tuple[Doubt, ...]:
    """Judging is the slow part, so a decision too small to make the list is passed over."""
    least = doubts[-1].review.doubt if len(doubts) == DOUBTS_LISTED else 0
    large = [past for past in hand.actions if most_doubt(past) > least]
    if (found := review(large, TableNotes(tournament=hand.tournament))) is None:
        return doubts
    ranked = sorted((*doubts, Doubt(hand.number, found)), key=lambda each: -each.review.doubt)
    return tuple(ranked[:DOUBTS_LISTED])
