"""The demo from start to end: whatever it sets up, it takes down."""

import asyncio
import random
import signal
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.client import StudBot
from bot.console.wording import WORDS
from bot.demo.clock import DemoClock
from bot.demo.live_preview import LivePreview
from bot.demo.simulated_guild import SimulatedGuild

# simcord's own five seconds are too few on a busy machine.
_SETTLE_SECONDS = 30
_ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


async def run(*, open_browser: bool) -> None:
    ending = _ending_on_signals()
    with TemporaryDirectory(prefix="stud-dealer-demo-") as folder:
        async with open_preview(partial(StudBot, Path(folder)), random.Random()) as preview:
            print(WORDS("demo-open", url=preview.url), flush=True)
            if open_browser and not ending.is_set():
                # Opening some browsers blocks until they are closed.
                threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
            closed = asyncio.create_task(preview.wait_closed())
            closed.add_done_callback(lambda _: ending.set())
            await ending.wait()


@asynccontextmanager
async def open_preview(make_bot: Callable[..., StudBot], rng: random.Random) -> AsyncIterator[LivePreview]:
    """`make_bot` is given a `clock`, at the start and at each restart. `rng` is the self-playing members'."""
    clock = DemoClock()
    bot: StudBot  # the latest

    def new_bot() -> StudBot:
        nonlocal bot
        bot = make_bot(clock=clock)
        bot.shard_count = 1
        return bot

    bot = new_bot()
    try:
        # The bot logs its own errors as they happen, so simcord need not raise them again at the end.
        async with simcord.run(bot, check_errors=False, settle_timeout=_SETTLE_SECONDS) as env:
            async with LivePreview(await SimulatedGuild.open(env, clock, new_bot, rng)) as preview:
                yield preview
            await bot.close()
    finally:
        # After a failure too, since an open database would keep the interpreter alive.
        await bot.close()
        clock.cancel_timers()


def _ending_on_signals() -> asyncio.Event:
    """Unlike a cancellation, an event cannot cut the start or the clean-up in half."""
    ending = asyncio.Event()
    for name in _ENDING_SIGNALS:
        # Windows has no SIGHUP and no such handlers. There, asyncio.run cancels us on Ctrl-C.
        with suppress(AttributeError, NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), ending.set)
    return ending
