"""One player's starting hands and all-in results, against what chance predicts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, takewhile

from bot.poker.cards import DECK, Card, rank_of
from bot.poker.events import Dealt, Shown
from bot.poker.games import Game
from bot.poker.odds import pot_shares, run_out_shares
from bot.poker.rules import THIRD, UP_CARDS
from bot.poker.view import FinishedHandView, HandView, Phase, SeatView

MOST_HANDS, MOST_ALL_INS = 500, 50
_RUN_OUTS = 500
_HIGHEST_LOW_CARD = 8
# Shares are added up in twelfths, which hold halves, thirds and quarters exactly.
_PARTS = 12


@dataclass(frozen=True, slots=True)
class Tally:
    tries: int
    got: float
    expected: float
    tail: float  # the chance of a result at least this far out, on the same side


@dataclass(frozen=True, slots=True)
class Luck:
    starts: Tally | None = None
    all_ins: Tally | None = None


@dataclass(frozen=True, slots=True)
class _Try:
    got: int
    chances: Mapping[int, float]  # of each result


def luck_of(hands: Iterable[FinishedHandView]) -> Luck:
    """The hands as this player saw them, oldest first."""
    played = [(hand, seat) for hand in hands for seat in hand.own_seats]
    starts = [_start(hand.rules.game, hand.cards[seat][:THIRD]) for hand, seat in played]
    run_outs = [
        (hand, view, seat) for hand, seat in played if (view := _at_all_in(hand)) and seat in view.live
    ]
    return Luck(_tally(starts, 1), _tally([_all_in(*each) for each in run_outs[-MOST_ALL_INS:]], _PARTS))


def is_good_start(game: Game, cards: Sequence[Card]) -> bool:
    """A pair or better where high hands win, and three different low cards where low hands do."""
    ranks = {rank_of(card, ace_low=True) for card in cards}
    paired = len(ranks) < THIRD
    low = not paired and max(ranks) <= _HIGHEST_LOW_CARD
    return any(low if ranking.ace_low else paired for ranking in game.rankings)


@cache
def chance_of_a_good_start(game: Game) -> float:
    good = [is_good_start(game, cards) for cards in combinations(DECK, THIRD)]
    return sum(good) / len(good)


def _start(game: Game, cards: Sequence[Card]) -> _Try:
    chance = chance_of_a_good_start(game)
    return _Try(is_good_start(game, cards), {0: 1 - chance, 1: chance})


def _at_all_in(hand: FinishedHandView) -> HandView | None:
    """The cards as they lay when they were turned up with more to come."""
    before = tuple(takewhile(lambda event: not isinstance(event, Shown), hand.events))
    after = hand.events[len(before) :]
    if not any(isinstance(event, Dealt) for event in after):
        return None
    street = max(event.street for event in before if isinstance(event, Dealt))
    live = {event.seat for event in after if isinstance(event, Shown)}
    held = [cards[:street] for cards in hand.cards]
    seats = tuple(
        SeatView(0, 0, 0, seat not in live, cards[UP_CARDS], len(cards), cards if seat in live else ())
        for seat, cards in enumerate(held)
    )
    return HandView(hand.rules, Phase.DEALING, street, seats, None, None, False, before)


def _all_in(hand: FinishedHandView, view: HandView, seat: int) -> _Try:
    common = [event.common for event in hand.events if isinstance(event, Dealt) and event.common is not None]
    final = pot_shares(hand.rules.game, [(*hand.cards[each], *common) for each in view.live])
    place = view.live.index(seat)
    got = round(final[place] * _PARTS)
    results = Counter(round(shares[place] * _PARTS) for shares in run_out_shares(view, _RUN_OUTS))
    # A sample can miss a long shot, and what did happen was not impossible.
    results[got] = results[got] or 1
    return _Try(got, {result: count / results.total() for result, count in results.items()})


def _tally(tries: Sequence[_Try], parts: int) -> Tally | None:
    """From the whole distribution of the sum, since a bell curve misleads over a few tries."""
    if not tries:
        return None
    totals: Mapping[int, float] = {0: 1.0}
    for each in tries:
        further: defaultdict[int, float] = defaultdict(float)
        for total, so_far in totals.items():
            for result, chance in each.chances.items():
                further[total + result] += so_far * chance
        totals = further
    got, expected = sum(each.got for each in tries), sum(total * chance for total, chance in totals.items())
    side = 1 if got >= expected else -1
    tail = sum(chance for total, chance in totals.items() if side * total >= side * got)
    return Tally(len(tries), got / parts, expected / parts, tail)
