"""Ship each newly trained network that is no worse than the shipped one: `python -m training.adopt --help`.

It chooses on a seed of its own, so that the figures which are reported afterwards are not the lucky ones.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import hypot
from pathlib import Path

import numpy as np

from bot.opponents.expert.network import DATA, Network, file_of
from bot.opponents.expert.situation import GAMES
from bot.poker.games import Game
from bot.poker.rules import Rules, Structure
from matches.duplicate import WinRate
from matches.options import add_game_and_jobs, map_jobs, positive
from training import last_bet, rates
from training.arena import HANDS_AT_A_TABLE, Arena
from training.best_response import SEARCH_STEPS, SITTINGS, search
from training.network import Trainable, scaled_as
from training.recipe import TRAINED
from training.tables import CANDIDATE

_CHOOSING_SEED = 5
_STACKS = (100, 400, 1000, 3000, 5000)


@dataclass(frozen=True, slots=True)
class Comparison:
    lead: WinRate  # of the new network over the old, at all the stacks
    new_loses: WinRate  # to its best response
    old_loses: WinRate

    @property
    def no_worse(self) -> bool:
        """By more than the 95% interval, in either measure."""
        allowed = self.old_loses.mean + hypot(self.new_loses.margin, self.old_loses.margin)
        return self.lead.mean + self.lead.margin >= 0 and self.new_loses.mean <= allowed


def _win_rate(arena: Arena, challenger: Trainable) -> WinRate:
    return WinRate.of(np.ravel([arena.play(HANDS_AT_A_TABLE, challenger) for _ in range(SITTINGS)]).tolist())


def compare(rules: Rules, new: Network, old: Network, steps: int) -> Comparison:
    arena, losses = Arena(rules, old, np.random.default_rng(_CHOOSING_SEED), _STACKS), []
    arena.challengers["role"] = CANDIDATE
    lead = _win_rate(arena, Trainable.copy_of(scaled_as(new, old), arena.batch.rows))
    for network in (new, old):
        rng = np.random.default_rng(_CHOOSING_SEED)
        arena = Arena(rules, network, rng)
        losses.append(_win_rate(arena, search(arena, network, steps, rng)))
    return Comparison(lead, *losses)


def _consider(args: argparse.Namespace, task: tuple[Game, bool]) -> bool:
    """The rounds in turn, up to the first that is adopted."""
    game, big_bet = task
    shipped_file = file_of(game, big_bet=big_bet, folder=DATA)
    candidates = sorted(args.folder.rglob(shipped_file.name))
    if any(file.read_bytes() == shipped_file.read_bytes() for file in candidates):
        print(f"{shipped_file.name} is shipped already", flush=True)
        return False
    return any(_adopt(game, big_bet, (file, shipped_file), args.steps) for file in candidates)


def _adopt(game: Game, big_bet: bool, files: tuple[Path, Path], steps: int) -> bool:
    new, old = (Network.from_bytes(file.read_bytes()) for file in files)
    for structure in (each for each in Structure if each.big_bet == big_bet):
        found = compare(Rules(game, structure), new, old, steps)
        losses = f"a best response wins {found.new_loses} from it and {found.old_loses} from the shipped one"
        print(f"{files[0]}, {structure}: it leads by {found.lead}, and {losses}", flush=True)
        if not found.no_worse:
            print(f"{files[0]} is worse, and is not adopted", flush=True)
            return False
    files[1].write_bytes(files[0].read_bytes())
    print(f"{files[0]} is adopted", flush=True)
    return True


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training.adopt", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=TRAINED, help=f"default: {TRAINED}")
    add_game_and_jobs(parser)
    parser.add_argument("--steps", type=positive, default=SEARCH_STEPS, help="of each best response")
    args = parser.parse_args(argv)
    tasks = [
        (game, big_bet)
        for game, big_bet in product(args.game or GAMES, (False, True))
        if any(args.folder.rglob(file_of(game, big_bet=big_bet).name))
    ]
    if not tasks:
        parser.error(f"{args.folder} has no networks. `python -m training` makes them.")
    if sum(map_jobs(partial(_consider, args), tasks, args.jobs)):
        rates.main()
        last_bet.main()


if __name__ == "__main__":
    main()
