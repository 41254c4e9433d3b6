"""Train the expert's networks: `python -m training --help`."""

import argparse
import time
from functools import partial
from pathlib import Path

from bot.opponents.expert.network import DATA, Network, file_of
from bot.opponents.expert.situation import GAMES
from bot.poker.games import Game
from matches.options import add_game_and_jobs, map_jobs, positive
from training.recipe import SEED, STEPS, TABLES, TRAINED, train, train_big_bet


def _train_and_save(args: argparse.Namespace, game: Game) -> str:
    began, first = time.process_time(), file_of(game, big_bet=False, folder=args.out)
    if not args.big_bet_only:
        first.write_bytes(train(game, args.steps, args.seed).to_bytes())
    big_bet = train_big_bet(game, Network.from_bytes(first.read_bytes()), args.steps, args.seed)
    file_of(game, big_bet=True, folder=args.out).write_bytes(big_bet.to_bytes())
    return f"{game}: written to {args.out}, after {time.process_time() - began:.0f} s of CPU"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description="Train the expert by self-play.")
    add_game_and_jobs(parser)
    parser.add_argument("--steps", type=positive, default=STEPS, help=f"each plays {TABLES} hands")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=TRAINED, help=f"default: {TRAINED}")
    parser.add_argument(
        "--big-bet-only", action="store_true", help="go on from the fixed-limit networks that are in --out"
    )
    args = parser.parse_args()
    games = args.game or GAMES
    if args.out.resolve() == DATA.resolve():
        parser.error("--out is the shipped networks' folder. Write elsewhere, and run training.adopt.")
    for first in (file_of(game, big_bet=False, folder=args.out) for game in games):
        if args.big_bet_only and not first.is_file():
            parser.error(f"{first} is missing. Leave out --big-bet-only to train it.")
    args.out.mkdir(parents=True, exist_ok=True)
    for line in map_jobs(partial(_train_and_save, args), games, args.jobs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
