"""Whether memory grows with the hands played. Rate limits are lifted, or 10,000 hands would take too long."""

import asyncio
from functools import partial

from benchmarks.capacity.setup import seated_stage
from benchmarks.capacity.usage import resident_kb
from loopback.table import Table
from loopback.waiting import until

TABLES, SAMPLES = 40, 10
_SECONDS_A_HAND = 0.5  # a bound on the wait, many times what a hand takes


async def growth(hands: int) -> dict[int, float]:
    """The resident kB after each tenth of the hands. They are heads-up, and end at the first fold."""
    async with seated_stage(TABLES, seats=2) as stage:
        bot, sizes = stage.bot, {}
        bot.discord.limits.enforced = False
        bot.tuning.requests_a_second = 10_000
        bot.tuning.delays["next_hand"] = 0.5  # keeps each player under the flood limit

        def played(count: int) -> bool:
            bot.discord.calls.clear()
            return sum(len(table.result_times) for table in stage.tables) >= count

        await stage.start()
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(_fold_forever(table)) for table in stage.tables]
            for count in (hands * sample // SAMPLES for sample in range(1, SAMPLES + 1)):
                await until(partial(played, count), f"{count} hands", 60 + hands / SAMPLES * _SECONDS_A_HAND)
                sizes[count] = resident_kb(bot.process.pid)
            for task in playing:
                task.cancel()
        await bot.audit()
        return sizes


async def _fold_forever(table: Table) -> None:
    while True:
        prompt = await table.next_prompt()
        await table.act("fold" if "fold" in prompt.buttons and not prompt.free else "call")
