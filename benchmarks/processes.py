"""CPU for each action under one load: on SQLite, and on PostgreSQL with one process and with two.

The three run side by side, so that whatever else the machine is doing weighs on them alike.
"""

import argparse
import asyncio
import random
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.capacity.load import beating
from benchmarks.capacity.seating import seat
from benchmarks.capacity.usage import cpu_seconds, machine
from bot.storage.postgres.move import move
from bot.storage.schema import in_present_format
from loopback.bot_process import BotProcess, Tuning
from loopback.discord.server import StandIn
from loopback.postgres import Server, running_server
from loopback.table import Table, whim
from loopback.waiting import until

# Until every player has acted, and each process has drawn and cached the cards.
_WARM_UP_SECONDS = 60


@dataclass(frozen=True)
class Cost:
    """For each action."""

    bot_ms: float
    server_ms: float
    budgeted_requests: float


def _with_children(pid: int) -> float:
    children = (each.read_text().split() for each in Path(f"/proc/{pid}/task").glob("*/children"))
    seconds = cpu_seconds(pid)
    for child in (int(each) for listed in children for each in listed):
        with suppress(FileNotFoundError):
            seconds += cpu_seconds(child)
    return seconds


async def _measure(bots: list[BotProcess], server: Server | None, crowd: list[Table], seconds: float) -> Cost:
    chance, acted = random.Random(1), set()

    def act(table: Table) -> None:
        if prompt := table.prompt:
            table.press(prompt, whim(chance, free=prompt.free, offered=list(prompt.buttons)))
            acted.add((table.channel.id, prompt.moment))

    def used() -> tuple[float, ...]:
        return (
            len(acted),
            1000 * sum(_with_children(bot.process.pid) for bot in bots),
            1000 * _with_children(server.pid) if server else 0,
            sum(call.by_bot_token for call in bots[0].discord.calls),
        )

    with beating([partial(act, table) for table in crowd], chance):
        await asyncio.sleep(_WARM_UP_SECONDS)
        before = used()
        await asyncio.sleep(seconds)
        actions, *spent = (now - then for now, then in zip(used(), before, strict=True))
    return Cost(*(each / actions for each in spent))


async def trial(server: Server | None, processes: int, tables: int, seconds: float) -> Cost:
    async with StandIn(keep_bodies=False, shards=processes).serving() as discord:
        guilds = [discord.add_guild(each % processes) for each in range(tables // 4)]
        crowd = [Table(discord, discord.add_channel(guild), 6) for guild in guilds * 4]
        with tempfile.TemporaryDirectory(prefix="stud-processes-") as folder, ExitStack() as stack:
            bots = [
                stack.enter_context(BotProcess(discord, Path(folder), Tuning({"next_hand": 2.0})))
                for _ in range(processes)
            ]
            await seat(bots[0].database, crowd, random.Random(tables))
            if server:
                url = server.new_database()
                async with in_present_format(bots[0].database) as source:
                    await move(source, url)
                for shard, bot in enumerate(bots):
                    bot.settings = {"DATABASE_URL": url.secret, "SHARD_COUNT": str(processes)}
                    bot.settings["SHARD_IDS"] = str(shard)
            await asyncio.gather(*(bot.start() for bot in bots))
            await until(lambda: all(table.hand for table in crowd), "every panel", 120)
            return await _measure(bots, server, crowd, seconds)


async def _side_by_side(tables: int, seconds: float) -> list[Cost]:
    with running_server(durable=True) as for_one, running_server(durable=True) as for_two:
        setups = ((None, 1), (for_one, 1), (for_two, 2))
        return await asyncio.gather(*(trial(server, count, tables, seconds) for server, count in setups))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=60)
    asked = parser.parse_args()
    print(f"{machine()}. {asked.tables} tables for {asked.seconds:g} s.")
    costs = asyncio.run(_side_by_side(asked.tables, asked.seconds))
    for name, cost in zip(("SQLite", "PostgreSQL", "PostgreSQL, two processes"), costs, strict=True):
        print(
            f"{name}, for each action: {cost.bot_ms:.1f} ms in the bot,"
            f" {cost.server_ms:.1f} ms in the server, {cost.budgeted_requests:.2f} bot-token requests"
        )
    print(f"Two processes against one: {costs[2].bot_ms / costs[1].bot_ms:.2f} times")


if __name__ == "__main__":
    main()
