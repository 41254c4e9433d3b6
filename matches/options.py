"""Command-line options that the opponents' benchmarks and training share."""

import argparse
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from bot.poker.games import Game

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number above 0")
    return int(text)


def add_game_and_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=Game, choices=list(Game), action="append", help="default: all three")
    parser.add_argument("--jobs", type=positive, default=1, help="processes; results do not depend on it")


def map_jobs(work: Callable[[_Task], _Result], tasks: Iterable[_Task], jobs: int) -> Iterator[_Result]:
    if jobs == 1:
        yield from map(work, tasks)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(work, tasks)
