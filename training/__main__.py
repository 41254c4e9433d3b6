"""Train the expert's networks: `python -m training --help`."""

import argparse
import time
from functools import partial
from pathlib import Path

from bot.opponents.expert.network import file_of
from bot.opponents.expert.situation import GAMES
from bot.poker.games import Game
from matches.options import add_game_and_jobs, map_jobs, positive
from training.recipe import SEED, STEPS, TABLES, TRAINED, candidates


def _train_and_save(args: argparse.Namespace, game: Game) -> str:
    began = time.process_time()
    for big_bet, networks in zip((False, True), candidates(game, args.steps, args.seed), strict=True):
        for number, network in enumerate(networks, 1):
            folder = args.out / str(number)
            folder.mkdir(parents=True, exist_ok=True)
            file_of(game, big_bet=big_bet, folder=folder).write_bytes(network.to_bytes())
    return f"{game}: written to {args.out}, after {time.process_time() - began:.0f} s of CPU"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description="Train the expert by self-play.")
    add_game_and_jobs(parser)
    parser.add_argument("--steps", type=positive, default=STEPS, help=f"each plays {TABLES} hands")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=TRAINED, help=f"for the candidates; default: {TRAINED}")
    args = parser.parse_args()
    for line in map_jobs(partial(_train_and_save, args), args.game or GAMES, args.jobs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
