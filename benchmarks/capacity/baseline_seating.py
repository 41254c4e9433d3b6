"""Fills a database with another checkout's own `seating`, since that may not open this checkout's format.

It runs with only that checkout on its path. It reads the tables as JSON, and prints the ids of their panels.
"""

import asyncio
import json
import random
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from benchmarks.capacity.seating import seat


def main(database: str, seed: str) -> None:
    crowd: list[Any] = json.load(sys.stdin, object_hook=lambda fields: SimpleNamespace(**fields))
    for table in crowd:
        table.channel.messages, table.discord = {}, SimpleNamespace(dm_with=lambda user: user.dm)
    asyncio.run(seat(Path(database), crowd, random.Random(int(seed))))
    print(json.dumps([next(iter(table.channel.messages)) for table in crowd]))


if __name__ == "__main__":
    main(*sys.argv[1:])
