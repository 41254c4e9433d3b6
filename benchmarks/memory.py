"""The private memory of all the bot's processes, beside a bare discord.py bot. Linux only."""

import argparse
import asyncio
import compileall
import re
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.capacity.usage import machine
from bot.sessions.workers import IDLE_SECONDS
from loopback.bot_process import ROOT, BotProcess
from loopback.discord.server import StandIn
from loopback.table import Table
from loopback.waiting import until

SETTLING_SECONDS = 6
_MOVES = (":call:", "stud:skip:", "stud:rebuy:")


def private_mb(bot: BotProcess) -> list[float]:
    """`Anonymous` of each process, the bot's own first. Code that is mapped from files is not in it."""
    rollups = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in (bot.process.pid, *bot.children()))
    return [
        int(kb) / 1024 for each in rollups for kb in re.findall(r"^Anonymous: +(\d+)", each, re.MULTILINE)
    ]


@asynccontextmanager
async def running(launcher: str) -> AsyncIterator[tuple[BotProcess, Table]]:
    async with StandIn().serving() as discord:
        table = Table(discord, discord.add_channel(discord.add_guild()), 1)
        with tempfile.TemporaryDirectory() as folder, BotProcess(discord, Path(folder)) as bot:
            bot.launcher, bot.tuning.delays["moment"] = launcher, 0.2
            await bot.start()
            await asyncio.sleep(SETTLING_SECONDS)
            yield bot, table


async def _practise(bot: BotProcess, table: Table, hints: int) -> list[float]:
    """Asks for a hint at each turn, and calls. Gives the memory when it was highest."""
    (player,), highest = table.players, list[float]()

    def offered(part: str) -> str | None:
        seats = table.private(player)[-1:]
        return next((each for seat in seats for each in seat.buttons.values() if part in each), None)

    async def tap(custom_id: str) -> None:
        table.discord.click(player, table.private(player)[-1], custom_id)
        await asyncio.sleep(0.5)  # within the limit on taps

    await table.say(player, "practice", opponents=5, level="expert")
    while hints:
        move = await until(lambda: next(filter(None, map(offered, _MOVES)), None), "a turn")
        if hint := offered("stud:hint"):
            await tap(hint)
            await until(lambda: "💡" in table.private(player)[-1].text, "a hint", 20)
            hints -= 1
        highest = max(highest, private_mb(bot), key=sum)
        await tap(move)
    return highest


def _row(what: str, processes: list[float], bare: float) -> None:
    each = " + ".join(f"{mb:.1f}" for mb in processes)
    print(f"{what:<24}{sum(processes):6.1f} MB {sum(processes) / bare:5.2f} times   {each}", flush=True)


async def main(hints: int, *, afterwards: bool) -> None:
    print(machine())
    for package in ("bot", "cogs"):  # a start that has to compile them keeps a little more
        compileall.compile_dir(ROOT / package, quiet=1)
    async with running("benchmarks.capacity.idle_bot") as (bot, _):
        bare = sum(private_mb(bot))
    _row("A bare discord.py bot", [bare], bare)
    async with running("loopback.launcher") as (bot, table):
        _row("Idle", private_mb(bot), bare)
        _row("Practice, with hints", await _practise(bot, table, hints), bare)
        if afterwards:
            await table.say(table.players[0], "leave")
            await until(lambda: not bot.children(), "the workers to end", IDLE_SECONDS + 60)
            _row("Idle again", private_mb(bot), bare)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=12, help="at most 15, which is the limit for a minute")
    parser.add_argument("--quick", action="store_true", help="do not wait for the workers to end")
    asked = parser.parse_args()
    asyncio.run(main(asked.hints, afterwards=not asked.quick))
