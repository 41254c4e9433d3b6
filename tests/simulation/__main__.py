"""The long run: `python -m tests.simulation --seeds 10000`. To repeat one, add `--first SEED --seeds 1`."""

import argparse
import sys
from collections import Counter
from multiprocessing import Pool

from tests.simulation.fault_worlds import FaultyTournamentWorld, FaultyWorld
from tests.simulation.night_world import NightWorld
from tests.simulation.tournament_world import TournamentWorld
from tests.simulation.world import BrokenPromise, World, simulate

KINDS = {
    5: NightWorld,
    6: FaultyWorld,
    7: FaultyWorld,
    8: FaultyTournamentWorld,
    9: TournamentWorld,
}  # by last digit


def attempt(seed):
    try:
        return simulate(seed, kind=KINDS.get(seed % 10, World))
    except BrokenPromise as failure:
        print(failure, flush=True)
        return Counter(failures=1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    asked = parser.parse_args()
    with Pool() as pool:
        tally = sum(
            pool.imap_unordered(attempt, range(asked.first, asked.first + asked.seeds), 10), Counter()
        )
    told = (each for each in tally.most_common() if not each[0].startswith("decisive point"))
    print(", ".join(f"{count:,} {name}" for name, count in told))
    print(f"{asked.seeds - tally['failures']} passed, {tally['failures']} failed")
    sys.exit(bool(tally["failures"]))
