"""Every game's rankings beside an evaluator that tries every five cards and every substitution.

    python -m tests.poker.slow_evaluator --hands 100000 [--game baseball]

Without `--game` it draws random games from the parts. It shares no code with the engine's rankings, and is
written to be plainly right.
"""

import argparse
import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise

from bot.poker.cards import DECK, SPADES, label, rank_of, suit_of, to_codes
from bot.poker.games import Game
from bot.poker.holding import Holding
from bot.poker.ranking import Ranking
from bot.poker.wilds import to_code
from tests.poker.made_games import random_game

HANDS_A_GAME = 25
# From worst to best.
ORDER = (
    *("HIGH_CARD", "PAIR", "FOUR_STRAIGHT", "FOUR_FLUSH", "TWO_PAIR", "TRIPS", "STRAIGHT", "FLUSH"),
    *("FULL_HOUSE", "QUADS", "STRAIGHT_FLUSH", "FIVE_OF_A_KIND"),
)
SHAPES = {
    (1, 1, 1, 1, 1): "HIGH_CARD",
    (2, 1, 1, 1): "PAIR",
    (2, 2, 1): "TWO_PAIR",
    (3, 1, 1): "TRIPS",
    (3, 2): "FULL_HOUSE",
    (4, 1): "QUADS",
    (5,): "FIVE_OF_A_KIND",
}


def as_run(ranks):
    """These ranks from the top if they follow each other, with the ace at either end."""
    for reading in (ranks, [1 if rank == 14 else rank for rank in ranks]):
        down = sorted(reading, reverse=True)
        if all(higher == lower + 1 for higher, lower in pairwise(down)):
            return tuple(down)
    return None


def grouped(ranks):
    counts = Counter(ranks)
    shape = SHAPES[tuple(sorted(counts.values(), reverse=True))]
    return ORDER.index(shape), tuple(sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True))


@cache
def plain_five(ranks, one_suit):
    flush = one_suit and len(set(ranks)) == 5
    if run := as_run(ranks):
        return ORDER.index("STRAIGHT_FLUSH" if flush else "STRAIGHT"), run
    return (ORDER.index("FLUSH"), grouped(ranks)[1]) if flush else grouped(ranks)


@cache
def with_substitutions(ranks, one_suit):
    """A wild card may as well take the others' suit, so only its rank needs trying."""
    fillings = combinations_with_replacement(range(2, 15), 5 - len(ranks))
    return max(plain_five(tuple(sorted(ranks + filling)), one_suit) for filling in fillings)


@cache
def low_with_substitutions(ranks):
    fillings = combinations_with_replacement(range(1, 14), 5 - len(ranks))
    return min(grouped(ranks + filling) for filling in fillings)


def wild_in(held):
    """The wild cards among these, going by how a hand history writes them."""
    codes = set(map(to_code, held.wild))
    if held.low_hole_wild:
        codes.add(to_codes([min(held.hole, key=rank_of)])[0])
    return {card for card in held.cards if {to_codes([card]), to_codes([card])[0]} & codes}


def low_five(five, wild):
    natural = [rank_of(card, ace_low=True) for card in five if card not in wild]
    return low_with_substitutions(tuple(sorted(natural)))


def high_five(five, wild=()):
    natural = [card for card in five if card not in wild]
    return with_substitutions(tuple(sorted(map(rank_of, natural))), len(set(map(suit_of, natural))) <= 1)


def soko_five(five):
    readings = [high_five(five)]
    for fifth in five:
        four = [card for card in five if card != fifth]
        ranks = sorted(map(rank_of, four), reverse=True)
        if len(set(map(suit_of, four))) == 1:
            readings.append((ORDER.index("FOUR_FLUSH"), (*ranks, rank_of(fifth))))
        if run := as_run(ranks):
            readings.append((ORDER.index("FOUR_STRAIGHT"), (*run, rank_of(fifth))))
    return max(readings)


def slowly(ranking, held):
    """The best hand's category and ranks, or None."""
    fives, wild = combinations(held.cards, 5), wild_in(held)
    if ranking is Ranking.HIGH:
        return max(high_five(five, wild) for five in fives)
    if ranking is Ranking.SOKO:
        return max(map(soko_five, fives))
    if ranking in (Ranking.LOW, Ranking.EIGHT_LOW):
        low = min(low_five(five, wild) for five in fives)
        return low if ranking is Ranking.LOW or low < (0, (9,)) else None
    spades = sorted(rank_of(card) for card in held.hole if suit_of(card) == SPADES)
    return (0, (spades[-1 if ranking is Ranking.HIGH_SPADE else 0],)) if spades else None


def random_holding(game, chance):
    """Half come from few ranks or few suits, where the rare hands are common."""
    row = game.traits
    wild = (*row.wild, chance.randint(2, 14)) if row.wild_after else row.wild
    count = row.last_street + (chance.choice([0, 0, 1, 1, 2, 3, 4]) if row.extra_card_for else 0)
    ranks, suits = chance.sample(range(2, 15), 4), chance.sample(range(4), 2)
    wilds = wild_in(Holding(DECK, wild=wild))
    few_ranks = [card for card in DECK if rank_of(card) in ranks or card in wilds]
    few_suits = [card for card in DECK if suit_of(card) in suits]
    cards = tuple(chance.sample(chance.choice([DECK, DECK, few_ranks, few_suits]), count))
    return Holding(cards, cards[row.deal.count("U") :], wild, row.low_hole_wild)


def disagreements(game, hands, seed=0):
    """Each hand must have the same name, play five cards that make it, and be ordered alike."""
    chance, found, scores = random.Random(seed), [], {ranking: set() for ranking in game.rankings}
    for _ in range(hands):
        held = random_holding(game, chance)
        made = {best.ranking: best for best in held.best_hands(game)}
        for ranking in game.rankings:
            best, expected = made.get(ranking), slowly(ranking, held)
            named = best and (ORDER.index(best.category.name), best.ranks)
            played = best and slowly(ranking, Holding(best.cards, best.cards, best.wild))
            if not expected == named == played or (best and not set(best.cards) <= set(held.cards)):
                found.append(
                    f"{label(*held.cards)}, {game}, wild {held.wild}, {ranking}: {best} for {expected}"
                )
            elif best:
                scores[ranking].add((held.score(ranking), expected))
    for ranking, pairs in scores.items():
        least_wins = ranking in (Ranking.LOW, Ranking.EIGHT_LOW, Ranking.LOW_SPADE)
        for worse, better in pairwise(sorted(pairs)):
            if worse[0] == better[0] or worse[1] == better[1] or (better[1] < worse[1]) != least_wins:
                found.append(f"{ranking}: {worse} and {better} are in the wrong order")
    return found


def disagreements_in_random_games(hands, seed=0):
    chance = random.Random(seed)
    games = (random_game(chance) for _ in range(0, hands, HANDS_A_GAME))
    return [found for game in games for found in disagreements(game, HANDS_A_GAME, chance.random())]


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare the games' rankings with a slow evaluator.")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", type=Game, help="such as baseball or 7D.L.wJ; default: random games")
    asked = parser.parse_args()
    if asked.game:
        found = disagreements(asked.game, asked.hands, asked.seed)
    else:
        found = disagreements_in_random_games(asked.hands, asked.seed)
    print(f"{asked.hands:,} hands, {len(found)} disagreements", *found[:5], sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    raise SystemExit(main())
