"""A fresh stand-in, data folder and bot for each trial."""

import asyncio
import gc
import random
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from benchmarks.capacity.load import TimedTable, beating
from benchmarks.capacity.seating import seat
from loopback.bot_process import BotProcess, Tuning
from loopback.discord.server import StandIn
from loopback.waiting import until

# The usual pause is 10 s. This one fits between two beats, so that a table really does act every 5 s.
NEXT_HAND_SECONDS = 2.0
WARM_UP_SECONDS = 10
_NEW_SEATS_A_SECOND = 60
# The least and most seconds of a round trip to the stand-in, for every trial of a run.
LATENCY: ContextVar[tuple[float, float]] = ContextVar("latency", default=(0, 0))


@dataclass(frozen=True)
class Stage:
    bot: BotProcess
    tables: list[TimedTable]
    chance: random.Random

    @contextmanager
    def playing(self) -> Iterator[None]:
        with beating([table.move for table in self.tables], self.chance):
            yield

    async def warm_up(self, seconds: float = WARM_UP_SECONDS) -> None:
        """A seat needs a token, so everyone first asks for their cards."""
        for table in self.tables:
            table.asks_for_seats = True
        for table in self.tables:
            for player in table.players:
                self.bot.discord.command(player, table.channel, "cards")
                await asyncio.sleep(1 / _NEW_SEATS_A_SECOND)
            table.asks_for_seats = False
        await asyncio.sleep(seconds)

    async def start(self) -> tuple[float, float]:
        """The seconds from launch until the bot takes clicks, and until every table has a fresh panel."""
        launched = time.monotonic()
        await self.bot.start()
        connected = time.monotonic()
        await until(lambda: all(table.drawn_at > launched for table in self.tables), "every panel", 120)
        return connected - launched, time.monotonic() - launched


@asynccontextmanager
async def empty_stage(tables: int, seats: int = 6) -> AsyncIterator[Stage]:
    chance = random.Random(tables)
    # A collection here would be counted as the bot's delay.
    gc.collect()
    gc.disable()
    async with StandIn(keep_bodies=False, latency=LATENCY.get()).serving() as discord:
        crowd = [TimedTable(discord, seats, index, chance) for index in range(tables)]
        with (
            tempfile.TemporaryDirectory(prefix="stud-capacity-") as folder,
            BotProcess(discord, Path(folder), Tuning({"next_hand": NEXT_HAND_SECONDS})) as bot,
        ):
            yield Stage(bot, crowd, chance)
            if " ERROR " in bot.output:
                raise RuntimeError(f"The bot logged an error:\n{bot.output}")


@asynccontextmanager
async def seated_stage(tables: int, seats: int = 6) -> AsyncIterator[Stage]:
    async with empty_stage(tables, seats) as stage:
        await seat(stage.bot.database, list(stage.tables), random.Random(tables))
        yield stage
