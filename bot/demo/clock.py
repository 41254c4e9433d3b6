"""Real time for a bot that runs under simcord, whose own time stands still until it is moved."""

import asyncio
import time
from collections.abc import Callable
from contextvars import Context, copy_context

import simcord

from bot.sessions.clock import Timer


class WallClock:
    """simcord makes every click wait for the bot's short timers, and so for a whole round of computer moves.

    It finds those timers by their `contextvars` context, so ours are set from an empty one. Callbacks
    run in the bot's context, so that their requests still reach the simulated Discord.
    """

    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        loop, bots_context = asyncio.get_running_loop(), copy_context()
        return Context().run(lambda: loop.call_later(seconds, bots_context.run, callback))


async def sync_simulated_time(env: simcord.Env) -> None:
    """Moves simcord's time up to the real one, and waits for whatever the bot is in the middle of."""
    await env.advance_time(max(0, time.time() - env.now().timestamp()))
