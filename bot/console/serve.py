"""`stud-dealer` with no arguments: run the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import discord
from filelock import FileLock, Timeout

from bot.client import StudBot
from bot.config import Config
from bot.console.setup import explaining_database, read_config, token_from
from bot.console.wording import WORDS, Failure
from bot.discord_internals import shorten_reconnect_logs, silence_voice_warnings
from bot.storage.connection import FILE_NAME
from bot.storage.schema import refuse_if_newer

if sys.platform == "win32":
    from asyncio import run as _run_loop
else:
    from uvloop import run as _run_loop

log = logging.getLogger(__name__)


def serve() -> int:
    settings = read_config()
    token = token_from(settings)
    # Never below INFO: at DEBUG, discord.py and aiosqlite would log tokens and hole cards.
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    silence_voice_warnings()
    shorten_reconnect_logs()
    with _sole_use_of(settings.data_dir), explaining_database(settings.data_dir / FILE_NAME):
        _run_loop(_run(settings, token))
    log.info("Stopped. Running hands go on at the next start.")
    return 0


@contextmanager
def _sole_use_of(data_dir: Path) -> Iterator[None]:
    """Two bots on one database would both deal. The system frees the lock however the process ends."""
    lock = FileLock(data_dir / "stud-dealer.lock", timeout=0)
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Failure("already-running", path=data_dir) from None
    except OSError as error:
        raise Failure("bad-data-dir", path=data_dir, cause=error.strerror) from None
    try:
        yield
    finally:
        lock.release()


def cancel_on_signals() -> None:
    """Make SIGTERM and Ctrl-C cancel the current task, once, so that its clean-up can run to the end."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, asyncio.run does the same for Ctrl-C.
            loop.add_signal_handler(number, lambda: task and not task.cancelling() and task.cancel())


async def _run(settings: Config, token: str) -> None:
    cancel_on_signals()
    await refuse_if_newer(settings.data_dir / FILE_NAME)  # before the login, so that it needs no network
    with suppress(asyncio.CancelledError), _explaining_discord():
        async with StudBot(settings.data_dir, contact=settings.contact, simulated=False) as bot:
            await bot.login(token)
            print(WORDS("invite", link=bot.invite_link), flush=True)
            _tune_garbage_collector()
            await bot.connect()


def _tune_garbage_collector() -> None:
    """Clicks wait during a garbage collection, so keep the partial ones small and the full ones rare."""
    gc.freeze()
    gc.set_threshold(400, 1, 4000)


@contextmanager
def _explaining_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Failure("token-rejected") from None
    except discord.ConnectionClosed as error:
        raise Failure("token-rejected" if error.code == 4004 else "gateway-closed", code=error.code) from None
    except discord.RateLimited:
        raise Failure("discord-refused", status=429) from None
    except discord.HTTPException as error:
        raise Failure("discord-refused", status=error.status) from None
    except (aiohttp.ClientError, TimeoutError, ConnectionError, discord.GatewayNotFound) as error:
        raise Failure("no-network", cause=str(error) or type(error).__name__) from None
