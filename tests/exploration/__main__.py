"""The long run: `python -m tests.exploration --seeds 40`. To repeat one, add `--first SEED --seeds 1`."""

import argparse
import asyncio
import logging
import sys
import traceback
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.exploration.explorer import Coverage, explore


def passes(seed):
    coverage = Coverage()
    logging.disable(logging.INFO)
    with TemporaryDirectory() as folder:
        try:
            asyncio.run(explore(Path(folder), seed, coverage))
        except Exception:
            print(traceback.format_exc(limit=-3), flush=True)
            return False
    unreached, refused = (", ".join(each) or "-" for each in (coverage.unreached, coverage.always_refused))
    moves = coverage.tried.total()
    print(f"Seed {seed}: {moves:,} moves. Not reached: {unreached}. Always refused: {refused}.", flush=True)
    return True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--first", type=int, default=0)
    asked = parser.parse_args()
    with Pool() as pool:
        passed = sum(pool.imap_unordered(passes, range(asked.first, asked.first + asked.seeds)))
    print(f"{passed} passed, {asked.seeds - passed} failed")
    sys.exit(passed < asked.seeds)
