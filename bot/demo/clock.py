"""The demo's time: this machine's, plus what the visitor has skipped. simcord's own is kept up with it."""

import asyncio
import time
from collections.abc import Callable
from contextvars import Context, copy_context
from dataclasses import dataclass
from functools import partial

import simcord

from bot.sessions.clock import Timer

# How often simcord looks whether the bot has finished. Its own 50 ms would add minutes to a skipped week.
_SHORT_NAP = 0.0001


@dataclass(frozen=True, eq=False)
class _Timer:
    due: float
    callback: Callable[[], object]
    waiting: list["_Timer"]

    def cancel(self) -> None:
        if self in self.waiting:
            self.waiting.remove(self)


class DemoClock:
    """A clock for the bot that runs in real time, and can be moved on.

    simcord makes every click wait for the bot's short timers, and so for a whole round of computer moves.
    It finds those timers by their `contextvars` context, so our alarm is set from an empty one. Callbacks
    run in the bot's context, so that their requests still reach the simulated Discord.
    """

    def __init__(self) -> None:
        self.skipped = 0.0  # seconds
        self._waiting: list[_Timer] = []
        self._alarm: asyncio.TimerHandle | None = None

    def now(self) -> float:
        return time.time() + self.skipped

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        timer = _Timer(self.now() + seconds, partial(copy_context().run, callback), self._waiting)
        self._waiting.append(timer)
        self._set_alarm()
        return timer

    def cancel_timers(self) -> None:
        self._waiting.clear()
        self._set_alarm()

    async def sync(self, env: simcord.Env) -> None:
        """Moves simcord's time up to ours, and waits for whatever the bot is in the middle of."""
        await _advance(env, self.now())

    async def skip_to(self, moment: float, env: simcord.Env) -> None:
        """Stops at each timer on the way, until the bot has done all that follows from it."""
        while self.now() < moment:
            await env.settle(idle=_SHORT_NAP)
            stop = min(moment, self._first.due) if self._first else moment
            await _advance(env, stop)
            self.skipped += max(0, stop - self.now())
            self._fire_first()
        await self.sync(env)

    @property
    def _first(self) -> _Timer | None:
        return min(self._waiting, key=lambda timer: timer.due, default=None)

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if first := self._first:
            later = asyncio.get_running_loop().call_later
            self._alarm = Context().run(later, first.due - self.now(), self._fire_first)

    def _fire_first(self) -> None:
        try:
            if (first := self._first) and first.due <= self.now():
                first.cancel()
                first.callback()
        finally:
            self._set_alarm()


async def _advance(env: simcord.Env, moment: float) -> None:
    await env.advance_time(max(0, moment - env.now().timestamp()))
