"""What a player wins who only goes all-in or folds on third street: `python -m benchmarks.shoves --help`.

A call of an all-in is rare and large, so dealing at random would take millions of hands. Instead, the
computer's starting hands are drawn by band of strength, and each of its calls is settled against every hole
that the shover may have.
"""

import argparse
import random
from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations, pairwise, product
from math import sqrt
from statistics import NormalDist, fmean, variance

from bot.opponents.advice import own_options
from bot.opponents.expert.situation import GAMES
from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.opponents.strength import strength
from bot.poker.actions import ALL_IN
from bot.poker.cards import DECK, Cards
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
_BANDS = (0.0, 0.0025, 0.01, 0.03, 0.08, 0.2, 0.5, 1.0)
_COMPUTER, _SHOVER = range(2)
# The tightest shovers have few holes, so each of those is dealt out more often.
_TIGHT, _ENDINGS_IF_TIGHT = 0.04, 6


@cache
def _places(game: Game) -> dict[Cards, float]:
    """Every starting hand, best first, with the part of all hands that come before it."""
    hands = sorted(combinations(DECK, THIRD), key=lambda cards: -strength(game, cards))
    return {cards: place / len(hands) for place, cards in enumerate(hands)}


def _deck(rules: Rules, ours: Cards, rng: random.Random) -> Cards:
    """A shuffled deck that gives the computer these cards."""
    deck = rng.sample([card for card in DECK if card not in ours], len(DECK) - THIRD)
    # A card of the unshuffled deck is also its own place in the deck.
    places = advance(start(rules, [100, 100]), DECK).seats[_COMPUTER].cards
    for place, card in zip(sorted(places), rng.sample(ours, THIRD), strict=True):
        deck.insert(place, card)
    return tuple(deck)


def _played(hand: Hand, deck: Cards, level: Level, rng: random.Random, *, shoves: bool) -> Hand:
    """To the end, or until both are all-in. Without a shove it folds to any bet, and takes what is free."""
    while hand.phase is not Phase.OVER and any(seat.stack for seat in hand.seats):
        if hand.actor is None:
            hand = advance(hand, deck)
            continue
        view = player_view(hand, hand.actor)
        if hand.actor == _COMPUTER:
            action = decide(view, level, rng).action
        else:
            action = ALL_IN if shoves else own_options(view).when_absent
        hand = act(hand, hand.actor, action)
    return hand


def _all_in_share(game: Game, hands: Sequence[Cards], endings: int, rng: random.Random) -> float:
    stub, to_come = list(set(DECK).difference(*hands)), SEVENTH - THIRD
    draws = (tuple(rng.sample(stub, 2 * to_come)) for _ in range(endings))
    return fmean(
        pot_shares(game, [Holding(hands[0] + drawn[:to_come]), Holding(hands[1] + drawn[to_come:])])[_SHOVER]
        for drawn in draws
    )


def _won_from(rules: Rules, stack: int, level: Level, ours: Cards, rng: random.Random) -> list[float]:
    """The chips that each shover wins on average, with one door card against these cards."""
    deck, places = _deck(rules, ours, rng), _places(rules.game)
    dealt = advance(start(rules, [stack] * 2), deck)
    shoved, folded = (_played(dealt, deck, level, rng, shoves=shoves) for shoves in (True, False))
    door, gains = dealt.seats[_SHOVER].board, []
    without_shove = folded.stacks[_SHOVER] - stack
    for hole in combinations([card for card in DECK if card not in ours + door], 2):
        place, won = places[tuple(sorted(hole + door))], float(shoved.stacks[_SHOVER])
        if shoved.phase is not Phase.OVER:
            endings = _ENDINGS_IF_TIGHT if place < _TIGHT else 1
            won = 2 * stack * _all_in_share(rules.game, (ours, hole + door), endings, rng)
        gains.append((place, won - stack - without_shove))
    return [without_shove + sum([gain for at, gain in gains if at < part]) / len(gains) for part in SHOVED]


def measure(level: Level, deals: int, seed: int, task: tuple[Game, int]) -> list[WinRate]:
    """One for each of `SHOVED`, from `deals` in each band."""
    (game, stack), rng = task, random.Random(f"{seed}/{task[0]}/{task[1]}")
    rules, hands = Rules(game, Structure.NO_LIMIT), list(_places(game))
    means, variances = [0.0] * len(SHOVED), [0.0] * len(SHOVED)
    for top, bottom in pairwise(_BANDS):
        band = hands[round(top * len(hands)) : round(bottom * len(hands))]
        weight = 100 * len(band) / len(hands) / rules.stakes.big_bet
        results = [_won_from(rules, stack, level, rng.choice(band), rng) for _ in range(deals)]
        for shover, won in enumerate(zip(*results, strict=True)):
            means[shover] += weight * fmean(won)
            variances[shover] += weight**2 * variance(won) / deals
    errors = NormalDist().inv_cdf(0.975)
    return [WinRate(mean, errors * sqrt(each)) for mean, each in zip(means, variances, strict=True)]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.shoves",
        description="Big bets per 100 hands won heads-up in no limit by shoving only the best hands.",
    )
    add_game_and_jobs(parser)
    parser.add_argument("--against", type=Level, choices=list(Level), default=Level.EXPERT)
    parser.add_argument("--stack", type=positive, action="append", help=f"in chips; default: {STACKS}")
    parser.add_argument("--deals", type=positive, default=120, help="for each of seven bands of hands")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args(argv)
    tasks = list(product(args.game or GAMES, args.stack or STACKS))
    if args.deals < 2 or any(game not in GAMES or stack < 20 for game, stack in tasks):
        parser.error(f"it takes at least 2 deals, stacks of at least 20, and one of {', '.join(GAMES)}")
    print("| Game | Stacks |", *(f"{100 * part:g}% |" for part in SHOVED))
    print("|---|" + "--:|" * (1 + len(SHOVED)))
    work = partial(measure, args.against, args.deals, args.seed)
    for (game, stack), rates in zip(tasks, map_jobs(work, tasks, args.jobs), strict=True):
        cells = (f"{rate.mean:+.1f} ± {rate.margin:.1f} |" for rate in rates)
        print(f"| {game} | {stack:,} |", *cells, flush=True)


if __name__ == "__main__":
    main()
