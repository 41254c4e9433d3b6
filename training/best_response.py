"""Train a network against one computer player alone: `python -m training.best_response --help`.

What it wins is a lower bound on what a perfect exploiter could win.
"""

import argparse
import random
from dataclasses import replace
from functools import partial
from itertools import product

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
from training.arena import HANDS_AT_A_TABLE, STACK, TABLES, Arena
from training.imitation import imitate
from training.learning import TRUSTED_IN_BIG_BET, Schedule, learn
from training.network import Trainable
from training.real_engine import play_the_expert

REPORTING_SEED, SEARCH_STEPS, SITTINGS = 2, 2000, 4
_NAME = "best-response"
_SOFTENINGS = (0.5, 0.65, 0.8)
_REPLAYED = 0.015


def respond(
    arena: Arena, start: Network, steps: int, rng: np.random.Generator, kept: float = 0.5
) -> Trainable:
    """It may bet the minimum, half the pot, the pot or any all-in."""
    arena.batch.scale_as(start)
    arena.challengers["any_all_in"] = True
    challenger = Trainable.copy_of(start, arena.batch.rows)
    challenger.soften(kept)
    schedule = Schedule(steps, rate=1e-3, first_entropy=0.015, last_entropy=0.002, critic_only=steps // 20)
    if arena.rules.structure.big_bet:
        schedule = replace(schedule, trusted_pot=TRUSTED_IN_BIG_BET)
    learn(arena.batch, challenger, schedule, arena.forget, rng, arena.defender)
    return challenger


def search(arena: Arena, start: Network, steps: int, rng: np.random.Generator) -> Trainable:
    """In big bet a search can settle on folding every hand, so this is the best of several."""
    softenings = _SOFTENINGS if arena.rules.structure.big_bet else _SOFTENINGS[:1]
    found = [respond(arena, start, steps, rng, kept) for kept in softenings]
    if arena.rules.structure.big_bet:
        # The others seldom reach the largest pots, so they miss what can be won there.
        arena.challengers["calls_to_sixth"][::4] = True
        found.append(respond(arena, start, steps, rng, _SOFTENINGS[1]))
        arena.challengers["calls_to_sixth"] = False
    return max(found, key=lambda each: arena.play(HANDS_AT_A_TABLE, each).mean())


def _choose(network: Network, name: str, view: PlayerView, rng: random.Random, notes: TableNotes) -> Action:
    return assess(view, notes, network).pick(rng).action if name == _NAME else choose(name, view, rng, notes)


def measure(args: argparse.Namespace, task: tuple[Game, int]) -> str:
    (game, stack), rng = task, np.random.default_rng(args.seed)
    rules, start = Rules(game, args.structure), shipped(game, big_bet=args.structure.big_bet)
    if args.against is Level.EXPERT:
        arena, sitting = Arena(rules, start, rng, [stack]), HANDS_AT_A_TABLE * TABLES
        challenger = search(arena, start, args.steps, rng)
        sittings = max(1, args.hands // sitting) if args.hands else SITTINGS
        won = [play_the_expert(arena, challenger, HANDS_AT_A_TABLE, _REPLAYED, rng) for _ in range(sittings)]
        rate, hands = WinRate.of(np.concatenate(won).tolist()), sittings * sitting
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
    return f"{game}, {stack:,} deep: wins {rate} from {args.against} over {hands:,} hands"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.best_response", description=__doc__)
    add_game_and_jobs(parser)
    parser.add_argument("--against", type=Level, choices=list(Level), default=Level.EXPERT)
    parser.add_argument("--structure", type=Structure, choices=list(Structure), default=Structure.FIXED_LIMIT)
    parser.add_argument("--stack", type=positive, action="append", help=f"in chips; default: {STACK}")
    parser.add_argument("--steps", type=positive, default=SEARCH_STEPS, help=f"each trains on {TABLES} hands")
    parser.add_argument("--hands", type=positive, help="to measure over")
    parser.add_argument("--watch", type=positive, default=1000, help="deals from which to copy a slow level")
    parser.add_argument("--seed", type=int, default=REPORTING_SEED)
    args = parser.parse_args()
    if args.against is not Level.EXPERT and (args.structure.big_bet or args.stack):
        parser.error("only the expert can be measured in pot limit, in no limit or at other stacks")
    tasks = product(args.game or GAMES, args.stack or [STACK])
    for line in map_jobs(partial(measure, args), tasks, args.jobs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
