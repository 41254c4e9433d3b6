"""The trials at a steady load."""

import asyncio
import signal
from dataclasses import dataclass
from functools import partial

from benchmarks.capacity.figures import Figures, busiest_second, watch
from benchmarks.capacity.load import beating
from benchmarks.capacity.precedence import GRACE_SECONDS, Precedence, precedence
from benchmarks.capacity.setup import WARM_UP_SECONDS, Stage, empty_stage, seated_stage
from loopback.discord.models import Message
from loopback.waiting import until

_BUTTON = {"type": 2, "style": 3, "label": "Call", "custom_id": "call"}


@dataclass(frozen=True)
class FullLoad:
    figures: Figures
    precedence: Precedence
    quiet_start: tuple[float, float]
    busy_restart: tuple[float, float]
    late_after_restart: int
    typing: Precedence
    busiest_second: int  # of the whole trial, the restart and the overload included
    rate_limited: int


async def do_nothing(tables: int, seconds: float) -> Figures:
    async with empty_stage(tables) as stage:
        bot = stage.bot
        bot.launcher = "benchmarks.capacity.idle_bot"
        await bot.start()
        clicks = []
        for table in stage.tables:
            message = Message(table.channel, components=[{"type": 1, "components": [_BUTTON]}])
            clicks.append(partial(bot.discord.click, table.players[0], message, "call"))
        with beating(clicks, stage.chance):
            await asyncio.sleep(WARM_UP_SECONDS)
            return await watch(bot, [], seconds)


async def steady(tables: int, seconds: float) -> tuple[Figures, Precedence]:
    async with seated_stage(tables) as stage:
        await stage.start()
        with stage.playing():
            return await _after_warming_up(stage, seconds)


async def _after_warming_up(stage: Stage, seconds: float) -> tuple[Figures, Precedence]:
    await stage.warm_up()
    figures = await watch(stage.bot, stage.tables, seconds)
    return figures, precedence(stage.tables, seconds - GRACE_SECONDS)


async def full_load(tables: int, seconds: float) -> FullLoad:
    """Steady play, then a SIGKILL, then typed commands."""
    async with seated_stage(tables) as stage:
        discord, quiet_start = stage.bot.discord, await stage.start()
        with stage.playing():
            figures, clicking = await _after_warming_up(stage, seconds)
            await stage.bot.stop(signal.SIGKILL)
            restarting = asyncio.create_task(stage.start())
            await until(lambda: discord.gateway.identifies == 2, "the second login")
            late = (await watch(stage.bot, stage.tables, WARM_UP_SECONDS)).acknowledgement.unfinished
            busy_restart = await restarting
            typing = await _everyone_types(stage, seconds)
        limited = sum(call.status == 429 for call in discord.calls)
        return FullLoad(
            figures, clicking, quiet_start, busy_restart, late, typing, busiest_second(discord.calls), limited
        )


async def _everyone_types(stage: Stage, seconds: float) -> Precedence:
    for table in stage.tables:
        table.typing = True
    await stage.bot.stop()  # so that it forgets the tokens of earlier clicks
    await stage.bot.start()
    await asyncio.sleep(seconds + GRACE_SECONDS)
    return precedence(stage.tables, seconds)
