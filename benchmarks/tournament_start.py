"""Starting 200 players on the wire, with Discord's limits enforced: the busiest second, and the 429s."""

import asyncio
import tempfile
import time
from bisect import bisect_left
from pathlib import Path

from loopback.bot_process import BotProcess, Tuning
from loopback.discord.limits import GLOBAL_LIMIT
from loopback.discord.server import StandIn
from loopback.field import Field
from loopback.waiting import until

PLAYERS, TABLES = 200, 25


async def main() -> None:
    async with StandIn().serving() as discord:
        with tempfile.TemporaryDirectory() as folder, BotProcess(discord, Path(folder), Tuning({})) as bot:
            field = Field(discord, discord.add_guild(), PLAYERS)
            await bot.start()
            await field.register()
            began = next(call.at for call in discord.calls if call.route == "open_thread")
            await until(lambda: len(field.turns()) == TABLES, "every table's first turn")
            dealt = time.monotonic() - began
            await until(lambda: all(each.dm and each.dm.messages for each in field.players), "every DM")
            calls = [call for call in discord.calls if call.by_bot_token and call.at >= began]
            times = sorted(call.at for call in calls)
            busiest = max(bisect_left(times, at + 1) - index for index, at in enumerate(times))
            print(f"{len(calls)} requests. The busiest second had {busiest} of the {GLOBAL_LIMIT} allowed.")
            print(f"{sum(call.status == 429 for call in calls)} were refused as too many.")
            print(
                f"Every table had a turn after {dealt:.0f} s, and every DM came by {times[-1] - began:.0f} s."
            )


if __name__ == "__main__":
    asyncio.run(main())
