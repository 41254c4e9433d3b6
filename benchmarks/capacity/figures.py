"""Watching a running bot for a while, and what that showed."""

import asyncio
import math
import os
import time
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from benchmarks.capacity.load import TimedTable
from benchmarks.capacity.usage import cpu_seconds, resident_kb
from loopback.bot_process import BotProcess
from loopback.discord.interaction_routes import FIRST_ANSWER_SECONDS
from loopback.discord.models import Call

PANEL_SECONDS = 30  # how long the last clicks' panels are waited for


@dataclass(frozen=True)
class Spread:
    """Waits in seconds. One that never ended is infinite."""

    waits: list[float]

    @classmethod
    def of(cls, spans: Iterable[tuple[float, float | None]]) -> "Spread":
        return cls(sorted(math.inf if end is None else end - start for start, end in spans))

    def at(self, share: float) -> float:
        return self.waits[math.ceil(share * len(self.waits)) - 1] if self.waits else math.nan

    @property
    def unfinished(self) -> int:
        return self.waits.count(math.inf)

    def __str__(self) -> str:
        return " / ".join(f"{self.at(share) * 1000:.1f}" for share in (0.5, 0.99, 1))


@dataclass(frozen=True)
class Figures:
    seconds: float
    acknowledgement: Spread
    panel: Spread
    prompt: Spread  # the next player's, in their seat or on the panel
    calls: list[Call]
    hands: int
    lost_turns: int  # since the start of the trial
    requests: int  # with the bot's token
    busiest_second: int
    rate_limited: int
    cpu: float  # the bot's share of one core
    own_cpu: float  # the stand-in's and the crowd's
    resident_kb: float

    @property
    def clicks(self) -> int:
        return len(self.acknowledgement.waits)

    @property
    def kb_per_click(self) -> float:
        return sum(call.uploaded_bytes for call in self.calls) / self.clicks / 1000

    @property
    def cpu_per_click(self) -> float:
        return self.cpu * self.seconds / self.clicks


async def watch(bot: BotProcess, tables: Sequence[TimedTable], seconds: float) -> Figures:
    pids = (bot.process.pid, os.getpid())
    start, before = time.monotonic(), [cpu_seconds(pid) for pid in pids]
    bot.discord.keep_bodies = True
    await asyncio.sleep(seconds)
    end, after = time.monotonic(), [cpu_seconds(pid) for pid in pids]
    await asyncio.sleep(FIRST_ANSWER_SECONDS)  # the last clicks may take this long
    bot.discord.keep_bodies = False
    for _ in range(PANEL_SECONDS - FIRST_ANSWER_SECONDS):
        if any(table.panel_waits.oldest_open() < end for table in tables):
            await asyncio.sleep(1)
    asked = [each for each in bot.discord.interactions.values() if start <= each.sent_at < end]
    calls = [call for call in bot.discord.calls if start <= call.at < end]
    return Figures(
        seconds=end - start,
        acknowledgement=Spread.of((each.sent_at, each.answered_at) for each in asked),
        panel=Spread.of(
            span for table in tables for span in table.panel_waits.spans if start <= span[0] < end
        ),
        prompt=Spread.of(
            span for table in tables for span in table.prompt_waits.spans if start <= span[0] < end
        ),
        calls=calls,
        hands=sum(start <= times[0] < end for table in tables for times in table.result_times.values()),
        lost_turns=sum(len(table.lost_turns) for table in tables),
        requests=sum(call.by_bot_token for call in calls),
        busiest_second=busiest_second(calls),
        rate_limited=sum(call.status == 429 for call in calls),
        cpu=(after[0] - before[0]) / (end - start),
        own_cpu=(after[1] - before[1]) / (end - start),
        resident_kb=resident_kb(pids[0]),
    )


def busiest_second(calls: Iterable[Call]) -> int:
    """The most bot-token requests that arrived within any one second, wherever it begins."""
    times = sorted(call.at for call in calls if call.by_bot_token)
    return max((bisect_left(times, at + 1) - index for index, at in enumerate(times)), default=0)
