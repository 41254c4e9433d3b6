"""What a wager of over four pots says of its maker's hole cards: the larger, the fewer they may be."""

import random
from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import ceil, comb

from bot.opponents.expert.choices import LARGEST_ALL_IN
from bot.opponents.levels import has_expert
from bot.opponents.strength import strength
from bot.poker.actions import Move
from bot.poker.cards import DECK, Cards, Face
from bot.poker.events import Acted, Dealt
from bot.poker.games import Game
from bot.poker.holding import Holding
from bot.poker.ranking import Ranking
from bot.poker.rules import Structure
from bot.poker.view import HandView, PlayerView

# To stop a bluff with any cards from paying, a caller needs pot / (pot + wager) of all hands, and it calls
# with about the best 40% of the range that it supposes. With cards to come, a bluff that is called may
# still win, so it takes more calls.
_ON_THE_LAST_STREET, _FOR_EACH_TO_COME = 2.6, 0.6
_WIDEST = 0.5
_AFTER_EACH_WAGER = 0.5  # a raise comes from fewer hands than a bet
# How many hole cards are rated, over all rivals. The first is every pair of them, and wild cards are slower.
_RATED, _RATED_WITHOUT_EXPERT = comb(len(DECK) - 1, 2), 300
_FEWEST_HOLES = 4


@dataclass(frozen=True, slots=True)
class Overbet:
    """One player's making or calling of such a wager."""

    street: int
    share: float  # the part of all hole cards, from the best down, that would do it with their board


def overbets_by_rivals(view: PlayerView) -> dict[int, Overbet]:
    """The most telling one of each rival who is still in."""
    found = overbets_in(view.hand)
    return {seat: found[seat] for seat in view.hand.live if seat in found and seat != view.seat}


def overbets_in(hand: HandView) -> dict[int, Overbet]:
    found: dict[int, Overbet] = {}
    if hand.rules.structure is not Structure.NO_LIMIT:
        return found
    pot, chips = hand.pot, {seat: each.stack for seat, each in enumerate(hand.seats)}
    for event in hand.events:
        if isinstance(event, Acted):
            pot -= event.paid
            chips[event.seat] += event.paid
    street, price, wagers, share, bets = 0, 0, 0, 1.0, dict.fromkeys(chips, 0)
    for event in hand.events:
        if isinstance(event, Dealt):
            street, price, wagers, share, bets = event.street, 0, 0, 1.0, dict.fromkeys(chips, 0)
        elif isinstance(event, Acted) and event.move is Move.FOLD:
            del chips[event.seat]
        elif isinstance(event, Acted):
            # Chips that nobody can match are no risk, and say nothing.
            reaches = [bets[seat] + left for seat, left in chips.items() if seat != event.seat]
            total = min(event.total, max(reaches))
            if event.move.is_wager:
                pots = (total - price) / max(pot + price - bets[event.seat], hand.rules.stakes.min_bet)
                share = share if share == 1 else share * _AFTER_EACH_WAGER
                if pots > LARGEST_ALL_IN:
                    callers = sum(reach > price for reach in reaches)
                    to_come = hand.rules.game.traits.last_street - street
                    share = min(share, overbet_share(pots, to_come, callers) * _AFTER_EACH_WAGER**wagers)
                wagers += 1
            price = max(price, total)
            # Someone who calls all-in for less has risked less.
            own = share * price / max(total, 1)
            if share < 1 and own < found.get(event.seat, Overbet(street, 1.0)).share:
                found[event.seat] = Overbet(street, own)
            pot, bets[event.seat] = pot + event.paid, event.total
            chips[event.seat] -= event.paid
    return found


def overbet_share(pots: float, streets_to_come: int, callers: int) -> float:
    """The part of all hole cards that is taken to open with so many pots, against so many who could call."""
    return min((_ON_THE_LAST_STREET + _FOR_EACH_TO_COME * streets_to_come) / (1 + pots) / callers, _WIDEST)


def narrowed_ranges(view: PlayerView) -> dict[int, list[Cards]]:
    """For each of those rivals, the hole cards that they may have held on that street."""
    hand, overbets, seen = view.hand, overbets_by_rivals(view), {*view.cards, *view.hand.seen_cards}
    game, ranges = hand.rules.game, {}
    for seat, overbet in overbets.items():
        board, faces = hand.holding(seat), hand.seats[seat].faces
        if overbet.street < hand.street:
            faces = sum((each for at, each in game.traits.streets.items() if at <= overbet.street), ())
            board = board._replace(cards=hand.seats[seat].board[: faces.count(Face.UP)])
        count = (_RATED if has_expert(game) else _RATED_WITHOUT_EXPERT) // len(overbets)
        ranked = _best_first(game, board, faces.count(Face.DOWN), count)
        possible = sum(map(seen.isdisjoint, ranked[: ceil(overbet.share * len(ranked))]))
        ranges[seat] = list(filter(seen.isdisjoint, ranked))[: max(possible, _FEWEST_HOLES)]
    return ranges


@lru_cache(maxsize=16)
def _best_first(game: Game, board: Holding, hidden: int, count: int) -> list[Cards]:
    """All hole cards for this board, or a sample of `count` that is always the same."""
    deck, rng = [card for card in DECK if card not in board.cards], random.Random(0)
    if comb(len(deck), hidden) <= count:
        holes = list(combinations(deck, hidden))
    else:
        holes = [tuple(rng.sample(deck, hidden)) for _ in range(count)]
    if has_expert(game):
        return sorted(holes, key=lambda hole: -strength(game, hole + board.cards))
    beaten = dict.fromkeys(holes, 0)
    for ranking in game.rankings:
        # An unfinished hand cannot qualify yet, but it can be the better low.
        scores = [board.adding(hole).score(Ranking.LOW if ranking.ace_low else ranking) for hole in beaten]
        in_order = sorted(scores)
        for hole, score in zip(beaten, scores, strict=True):
            beaten[hole] += bisect(in_order, score) ** 2
    return sorted(beaten, key=lambda hole: -beaten[hole])
