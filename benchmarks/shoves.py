"""What a player wins who only goes all-in or folds on third street: `python -m benchmarks.shoves --help`.

A call of an all-in is rare and large, so dealing at random would take millions of hands. Instead, the best of
the computers' starting hands is drawn by band of strength, and each call is settled against many holes that
the shover may have.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise, product
from math import sqrt
from statistics import NormalDist, fmean, variance

from bot.opponents.advice import own_options
from bot.opponents.expert.situation import GAMES
from bot.opponents.levels import Level, has_expert
from bot.opponents.strategy import decide
from bot.opponents.strength import strength
from bot.poker.actions import ALL_IN
from bot.poker.cards import DECK, Card, Cards, rank_of
from bot.poker.games import Game
from bot.poker.hand import act, advance, start
from bot.poker.holding import Holding, pot_shares
from bot.poker.redaction import player_view
from bot.poker.rules import SEVENTH, THIRD, Rules, Structure
from bot.poker.state import Hand
from bot.poker.view import Phase
from matches.duplicate import WinRate
from matches.options import add_game_and_jobs, map_jobs, positive

SEED, STACKS = 4117, (400, 1000, 3000)
SHOVED = (0.0025, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.5, 0.75, 1.0)  # parts of all hands, from the best down
SHOVERS = ("By strength", "By ranks alone", "By door cards")
_BANDS = (0.0, 0.0025, 0.01, 0.03, 0.08, 0.2, 0.5, 1.0)
_SHOVER, _FOLDS = 0, 4
# The tightest shovers have few holes, so each of those counts. Of the others, one in so many stands for all.
_TIGHT, _ENDINGS_IF_TIGHT, _ONE_IN = 0.04, 3, 6


@dataclass(frozen=True, slots=True)
class Task:
    game: Game
    stack: int
    players: int
    level: Level
    deals: int
    seed: int


@dataclass(frozen=True, slots=True)
class _Deal:
    weight: float  # turns its chips into its part of big bets per 100 hands
    doors: tuple[int, int, bool]  # the grades of the shover's and of the best other, and if its is better
    won: list[float]  # chips, for each of `SHOVED` by strength, and then for each by ranks


@cache
def _places(game: Game) -> dict[Cards, tuple[float, float]]:
    """Every starting hand, strongest first, with the part of all hands before it by strength and by ranks."""
    hands, ranking = list(combinations(DECK, THIRD)), game.rankings[0]
    hands.sort(key=lambda cards: Holding(cards).score(ranking), reverse=True)
    by_ranks = {cards: place / len(hands) for place, cards in enumerate(hands)}
    hands.sort(key=lambda cards: -strength(game, cards))
    return {cards: (place / len(hands), by_ranks[cards]) for place, cards in enumerate(hands)}


def _starting_hands(
    ranked: Sequence[Cards], count: int, top: float, bottom: float, rng: random.Random
) -> list[Cards]:
    """Random hands, given that the best of them lies in this band."""
    while True:
        best = 1 - rng.uniform((1 - bottom) ** count, (1 - top) ** count) ** (1 / count)
        places = [best, *(rng.uniform(best, 1) for _ in range(count - 1))]
        hands = [ranked[int(place * len(ranked))] for place in places]
        if len(set().union(*hands)) == THIRD * count:
            return rng.sample(hands, count)


def _deck(rules: Rules, theirs: Sequence[Cards], rng: random.Random) -> Cards:
    """A shuffled deck that gives the computers these cards."""
    rest = sorted(set(DECK).difference(*theirs))
    deck = rng.sample(rest, len(rest))
    # A card of the unshuffled deck is also its own place in the deck.
    seats = advance(start(rules, [100] * (1 + len(theirs))), DECK).seats[1:]
    placed = (
        each
        for seat, cards in zip(seats, theirs, strict=True)
        for each in zip(seat.cards, rng.sample(cards, THIRD), strict=True)
    )
    for place, card in sorted(placed):
        deck.insert(place, card)
    return tuple(deck)


def _until_the_shovers_turn(hand: Hand, deck: Cards, level: Level, rng: random.Random) -> Hand:
    """Or until it has folded, the hand is over, or all are all-in."""
    while hand.actor != _SHOVER and _SHOVER in hand.live and hand.phase is not Phase.OVER:
        if hand.actor is not None:
            hand = act(hand, hand.actor, decide(player_view(hand, hand.actor), level, rng).action)
        elif any(hand.seats[seat].stack for seat in hand.live):
            hand = advance(hand, deck)
        else:
            break
    return hand


def _all_in_share(game: Game, hands: Sequence[Cards], stub: Sequence[Card], rng: random.Random) -> float:
    to_come = SEVENTH - THIRD
    drawn = tuple(rng.sample([card for card in stub if card not in hands[0]], len(hands) * to_come))
    return pot_shares(game, [Holding(held + drawn[at :: len(hands)]) for at, held in enumerate(hands)])[0]


def _played(task: Task, theirs: Sequence[Cards], weight: float, rng: random.Random) -> _Deal:
    """What each shover wins on average, with one door card against these cards."""
    rules, places = Rules(task.game, Structure.NO_LIMIT), _places(task.game)
    deck = _deck(rules, theirs, rng)
    dealt = advance(start(rules, [task.stack] * task.players), deck)
    folded = _until_the_shovers_turn(dealt, deck, task.level, rng)
    shoved = _until_the_shovers_turn(act(folded, _SHOVER, ALL_IN), deck, task.level, rng)
    # Without a shove it folds to any bet, and takes what is free.
    while folded.actor == _SHOVER:
        action = own_options(player_view(folded, _SHOVER)).when_absent
        folded = _until_the_shovers_turn(act(folded, _SHOVER, action), deck, task.level, rng)
    door, callers = dealt.seats[_SHOVER].board, [theirs[seat - 1] for seat in shoved.live[1:]]
    stub, pot = sorted(set(DECK).difference(door, *theirs)), task.players * task.stack - sum(shoved.stacks)
    holes, gains = list(combinations(stub, 2)), []
    for hole in holes:
        place, stack, counts = places[tuple(sorted(hole + door))], float(shoved.stacks[_SHOVER]), 1
        if shoved.phase is not Phase.OVER:
            endings, counts = (_ENDINGS_IF_TIGHT, 1) if min(place) < _TIGHT else (1, _ONE_IN)
            if rng.randrange(counts):
                continue
            shares = (_all_in_share(task.game, (hole + door, *callers), stub, rng) for _ in range(endings))
            stack = pot * fmean(shares)
        gains.append((place, counts * (stack - folded.stacks[_SHOVER]) / len(holes)))
    won = [
        folded.stacks[_SHOVER] - task.stack + sum([gain for place, gain in gains if place[order] < part])
        for order, part in product(range(2), SHOVED)
    ]
    ours, *others = (_door_rank(task.game, seat.board[0]) for seat in dealt.seats)
    return _Deal(weight, (ours // 3, min(others) // 3, ours < min(others)), won)


def _door_rank(game: Game, card: Card) -> int:
    """From 0 for an ace to 11 for the two worst ranks."""
    return min(rank_of(card, ace_low=True) - 1 if game.rankings[0].ace_low else 14 - rank_of(card), 11)


def _rate(bands: Sequence[Sequence[float]]) -> WinRate:
    spread = sqrt(sum(len(band) * variance(band) for band in bands))
    return WinRate(sum(map(sum, bands)), NormalDist().inv_cdf(0.975) * spread)


def _best_of(bands: Sequence[Sequence[_Deal]], shovers: range) -> WinRate:
    rates = (_rate([[deal.weight * deal.won[at] for deal in band] for band in bands]) for at in shovers)
    return max(rates, key=lambda rate: rate.mean)


def _fitted(bands: Sequence[Sequence[_Deal]]) -> WinRate:
    """A shover that learns its hands for each kind of door cards, from other deals than it plays."""
    results: list[list[float]] = [[] for _ in bands]
    for fold in range(_FOLDS):
        totals = defaultdict[tuple[int, ...], list[float]](lambda: [0.0] * 2 * len(SHOVED))
        for deal in (deal for band in bands for at, deal in enumerate(band) if at % _FOLDS != fold):
            for shover, won in enumerate(deal.won):
                totals[deal.doors][shover] += deal.weight * won
        for band, result in zip(bands, results, strict=True):
            for deal in band[fold::_FOLDS]:
                total = totals[deal.doors]
                result.append(deal.weight * deal.won[total.index(max(total))])
    return _rate(results)


def _deal_bands(task: Task) -> list[list[_Deal]]:
    rng, computers = random.Random(f"{task.seed}/{task.game}/{task.stack}"), task.players - 1
    ranked, big_bet = list(_places(task.game)), Rules(task.game).stakes.big_bet
    bands = []
    for top, bottom in pairwise(_BANDS):
        weight = 100 * ((1 - top) ** computers - (1 - bottom) ** computers) / task.deals / big_bet
        hands = (_starting_hands(ranked, computers, top, bottom, rng) for _ in range(task.deals))
        bands.append([_played(task, theirs, weight, rng) for theirs in hands])
    return bands


def measure(task: Task) -> list[WinRate]:
    """One for each of `SHOVERS`."""
    bands, parts = _deal_bands(task), len(SHOVED)
    return [_best_of(bands, range(parts)), _best_of(bands, range(parts, 2 * parts)), _fitted(bands)]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.shoves",
        description="Big bets per 100 hands won in no limit by the best of each kind of third-street shover.",
    )
    add_game_and_jobs(parser)
    parser.add_argument("--against", type=Level, choices=list(Level), default=Level.EXPERT)
    parser.add_argument("--stack", type=positive, action="append", help=f"in chips; default: {STACKS}")
    parser.add_argument("--players", type=int, choices=range(2, 8), default=2, help="with the shover")
    parser.add_argument("--deals", type=positive, default=300, help="for each of seven bands of hands")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args(argv)
    tasks = [
        Task(game, stack, args.players, args.against, args.deals, args.seed)
        for game, stack in product(args.game or GAMES, args.stack or STACKS)
    ]
    if args.deals < 2 or any(not has_expert(task.game) or task.stack < 20 for task in tasks):
        parser.error(f"it takes at least 2 deals, stacks of at least 20, and one of {', '.join(GAMES)}")
    print("| Game | Stacks |", *(f"{shover} |" for shover in SHOVERS))
    print("|---|" + "--:|" * (1 + len(SHOVERS)))
    for task, rates in zip(tasks, map_jobs(measure, tasks, args.jobs), strict=True):
        cells = (f"{rate.mean:+.1f} ± {rate.margin:.1f} |" for rate in rates)
        print(f"| {task.game} | {task.stack:,} |", *cells, flush=True)


if __name__ == "__main__":
    main()
