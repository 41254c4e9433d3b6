"""Train a network against one computer player alone: `python -m training.best_response --help`.

What it wins is a lower bound on what a perfect exploiter could win.
"""

import argparse
import random
from dataclasses import replace
from functools import partial

import numpy as np

from bot.opponents.expert.network import Network, shipped
from bot.opponents.expert.policy import assess
from bot.opponents.expert.situation import GAMES
from bot.opponents.levels import Level
from bot.opponents.rivals import TableNotes
from bot.poker.actions import Action
from bot.poker.games import Game
from bot.poker.rules import Rules, Structure
from bot.poker.view import PlayerView
from matches.duplicate import Match, WinRate
from matches.options import add_game_and_jobs, map_jobs, positive
from matches.players import choose
from training.arena import TABLES, Arena
from training.imitation import imitate
from training.learning import Schedule, learn
from training.network import Trainable

_NAME = "best-response"
_SOFTENINGS = (0.5, 0.65, 0.8)


def respond(
    arena: Arena, start: Network, steps: int, rng: np.random.Generator, kept: float = 0.5
) -> Trainable:
    """It may bet the minimum, half the pot, the pot or any all-in."""
    arena.batch.scale_as(start)
    arena.challengers["any_all_in"] = True
    challenger = Trainable.copy_of(start, arena.batch.rows)
    challenger.soften(kept)
    schedule = Schedule(steps, rate=1e-3, first_entropy=0.015, last_entropy=0.002, critic_only=steps // 20)
    learn(arena.batch, challenger, schedule, arena.forget, rng, arena.defender)
    return challenger


def _choose(network: Network, name: str, view: PlayerView, rng: random.Random, notes: TableNotes) -> Action:
    return assess(view, notes, network).pick(rng).action if name == _NAME else choose(name, view, rng, notes)


def measure(args: argparse.Namespace, game: Game) -> str:
    rng, rules = np.random.default_rng(args.seed), Rules(game, args.structure)
    start = shipped(game, big_bet=args.structure.big_bet)
    if args.against is Level.EXPERT:
        arena = Arena(rules, shipped(game) if args.blind_to_sizes else start, rng)
        if args.blind_to_sizes:
            arena.batch.tables["takes_notes"] = True
        hands = args.hands or 200 * TABLES * 4
        # A search can settle on folding every hand, so the best of several is measured, on new hands.
        found = [respond(arena, start, args.steps, rng, kept) for kept in _SOFTENINGS]
        challenger = max(found, key=lambda each: arena.play(200, each).mean())
        rates = [arena.play(200, challenger) for _ in range(max(1, hands // (200 * TABLES)))]
        rate, hands = WinRate.of(np.concatenate(rates).tolist()), len(rates) * 200 * TABLES
    else:
        # The other levels are too slow to train against, so a copy stands in for them until the match.
        arena = Arena(rules, imitate(args.against, game, args.watch, args.seed), rng)
        arena.batch.tables["takes_notes"] = False
        network = respond(arena, start, args.steps, rng).finished(arena.batch.centres, arena.batch.scales)
        match = Match(rules, (_NAME, args.against), subtracts_luck=True, takes_notes=False)
        deals = max(2, (args.hands or 2000) // 2)
        rate, hands = (
            replace(match, choose=partial(_choose, network)).play(deals, args.seed + 1)[_NAME],
            2 * deals,
        )
    return f"{game}: wins {rate.mean:+.1f} ± {rate.margin:.1f} from {args.against} over {hands:,} hands"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.best_response", description=__doc__)
    add_game_and_jobs(parser)
    parser.add_argument("--against", type=Level, choices=list(Level), default=Level.EXPERT)
    parser.add_argument("--structure", type=Structure, choices=list(Structure), default=Structure.FIXED_LIMIT)
    parser.add_argument(
        "--blind-to-sizes",
        action="store_true",
        help="the fixed-limit network defends, with its notes, as a control",
    )
    parser.add_argument("--steps", type=positive, default=2000, help=f"each trains on {TABLES} hands")
    parser.add_argument("--hands", type=positive, help="to measure over")
    parser.add_argument("--watch", type=positive, default=1000, help="deals from which to copy a slow level")
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    if args.against is not Level.EXPERT and args.structure.big_bet:
        parser.error("only the expert can be measured in pot limit and no limit")
    for line in map_jobs(partial(measure, args), args.game or GAMES, args.jobs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
