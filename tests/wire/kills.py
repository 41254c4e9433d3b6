"""SIGKILL at random moments under load, then a minute's outage: `python -m tests.wire.kills --kills 200`."""

import argparse
import asyncio
import random
import shutil
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from bot.poker.rules import Stakes
from bot.table.configuring import MAX_CLOCK
from bot.table.settings import BuyIn, Overrides
from loopback.bot_process import BotProcess, Tuning
from loopback.discord.server import StandIn
from loopback.table import Table
from tests.wire.checked_table import CheckedTable
from tests.wire.outage import all_of_discord_down, outlast
from tests.wire.saved_state import preset, saved_tables

_SEATS = (2, 2, 3, 3, 4, 6)
# Nobody goes broke or runs out of time, so every saved action must be one that was clicked.
_SETTINGS = Overrides(stakes=Stakes(1, 1, 2, 4, 1), buy_in=BuyIn(100, 2000, 2000), clock=MAX_CLOCK)


async def survive(
    bot: BotProcess, kills: int, chance: random.Random, progress: Callable[[str], object] = str
) -> Counter[str]:
    """Raises AssertionError at the first broken promise. Returns what the kills happened to hit."""
    discord, guild = bot.discord, bot.discord.add_guild()
    tables = [CheckedTable(discord, discord.add_channel(guild), seats, chance) for seats in _SEATS]
    await preset(bot.database, guild, _SETTINGS)
    await bot.start()
    await asyncio.gather(*(table.deal() for table in tables))
    tally: Counter[str] = Counter()
    for kill in range(1, kills + 1):
        await _kill_during_play(bot, tables, chance.uniform(0.1, 1.5))
        tally["hands finished"] = (await bot.audit())["hands"]
        saved = await saved_tables(bot.database)
        for table in tables:
            await table.check_saved(bot.database, saved[table.channel.id])
        started_at = time.time()
        await bot.start()
        # One kill in ten strikes while the bot is still catching up with the last.
        if kill % 10 == 5:
            await asyncio.sleep(chance.uniform(0, 0.3))
            await bot.stop(signal.SIGKILL)
            tally["further kills during recovery"] += 1
            await bot.start()
        await asyncio.gather(*(table.check_resumed(saved[table.channel.id], started_at) for table in tables))
        progress(f"kill {kill}: sound after {tally['hands finished']} hands")
    assert await bot.stop() == 0
    await bot.audit()
    assert " ERROR " not in bot.output, bot.output
    return sum((table.tally for table in tables), tally)


async def _kill_during_play(bot: BotProcess, tables: list[CheckedTable], seconds: float) -> None:
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(table.play()) for table in tables]
        await asyncio.sleep(seconds)
        assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL, "the bot had already died"
        for task in playing:
            task.cancel()


async def _run(kills: int, seed: int) -> None:
    folder = Path(tempfile.mkdtemp(prefix="stud-kills-"))
    print(f"Seed {seed}, which fixes the choices but not the timing. A failure leaves its files in {folder}")
    async with StandIn(keep_bodies=False).serving() as discord:
        with BotProcess(discord, folder) as bot:
            tally = await survive(bot, kills, random.Random(seed), lambda line: print(line, flush=True))
    print(f"Survived {kills} kills:", *(f"  {count} {what}" for what, count in tally.items()), sep="\n")
    shutil.rmtree(folder)


async def _outage() -> None:
    """With the bot's own waits and time-outs."""
    async with StandIn().serving() as discord:
        table = Table(discord, discord.add_channel(discord.add_guild()), 3)
        with tempfile.TemporaryDirectory() as folder, BotProcess(discord, Path(folder), Tuning({})) as bot:
            await outlast(bot, table, all_of_discord_down, clock=20, seconds=60)
            await bot.audit()
    print("Nobody lost a turn of 20 s to an outage of 60 s, and the clock ran again afterwards.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    asked = parser.parse_args()
    asyncio.run(_run(asked.kills, asked.seed))
    asyncio.run(_outage())
