"""One player's starting hands and all-in results, against what chance predicts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, takewhile

from bot.poker.cards import DECK, Card, rank_of, up_cards
from bot.poker.events import Dealt, Event, Shown
from bot.poker.games import Game
from bot.poker.held_cards import faces_held
from bot.poker.holding import pot_shares
from bot.poker.odds import run_out_shares
from bot.poker.view import FinishedHandView, HandView, Phase, SeatView
from bot.poker.wilds import wild_cards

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
    starts = [
        _start(hand.rules.game, hand.cards[seat][: hand.rules.game.traits.first_street])
        for hand, seat in played
    ]
    run_outs = [
        (hand, view, seat) for hand, seat in played if (view := _at_all_in(hand)) and seat in view.live
    ]
    return Luck(_tally(starts, 1), _tally([_all_in(*each) for each in run_outs[-MOST_ALL_INS:]], _PARTS))


def is_good_start(game: Game, cards: Sequence[Card]) -> bool:
    """A pair or better where high hands win, and three different low cards where low hands do."""
    wilds = wild_cards(game.traits.wild)
    naturals = [rank_of(card, ace_low=True) for card in cards if card not in wilds]
    different = len(set(naturals))
    low = different == len(naturals) and max(naturals, default=0) <= _HIGHEST_LOW_CARD
    return any(low if ranking.ace_low else different < len(cards) for ranking in game.rankings)


@lru_cache(maxsize=256)
def chance_of_a_good_start(game: Game) -> float:
    good = [is_good_start(game, cards) for cards in combinations(DECK, game.traits.first_street)]
    return sum(good) / len(good)


def _start(game: Game, cards: Sequence[Card]) -> _Try:
    chance = chance_of_a_good_start(game)
    return _Try(is_good_start(game, cards), {0: 1 - chance, 1: chance})


def _at_all_in(hand: FinishedHandView) -> HandView | None:
    """The cards as they lay when they were turned up with more to come."""
    before = tuple(takewhile(lambda event: not isinstance(event, Shown), hand.events))
    if not any(isinstance(event, Dealt) for event in hand.events[len(before) :]):
        return None
    return _face_up_after(hand, before)


def _face_up_after(hand: FinishedHandView, events: tuple[Event, ...]) -> HandView:
    """With the cards that these events dealt, and the hands that were shown at any time lying open."""
    live = {event.seat for event in hand.events if isinstance(event, Shown)}
    last = [event for event in events if isinstance(event, Dealt)][-1]
    seats = []
    for seat, faces in enumerate(faces_held(hand.rules.game, events, len(hand.cards))):
        cards, folded = hand.cards[seat][: len(faces)], seat not in live
        seats.append(SeatView(0, 0, 0, folded, up_cards(cards, faces), faces, () if folded else cards))
    return HandView(hand.rules, Phase.DEALING, last.street, tuple(seats), last.common, None, False, events)


def _all_in(hand: FinishedHandView, view: HandView, seat: int) -> _Try:
    end = _face_up_after(hand, hand.events)
    final = pot_shares(hand.rules.game, [end.holding(each) for each in view.live])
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
