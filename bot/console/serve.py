"""`stud-dealer` with no arguments: run the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot import __version__
from bot.client import StudBot
from bot.config import Config
from bot.console.application_check import application_problems
from bot.console.backup_list import refuse_if_lost
from bot.console.restore import restore_if_asked
from bot.console.setup import (
    doubts_about,
    explaining_database,
    read_config,
    require_postgres_extra,
    sole_use_of,
    token_from,
)
from bot.console.wording import Failure
from bot.console.wrong_folder import refuse_wrong_folder
from bot.discord_internals import shorten_reconnect_logs, silence_voice_warnings
from bot.shards import EVERY_SERVER
from bot.storage.backups.files import Folders
from bot.storage.connection import FILE_NAME
from bot.storage.database import Database
from bot.storage.schema import refuse_if_newer
from bot.storage.url import DatabaseUrl

if TYPE_CHECKING:
    from bot.console.monitoring import Monitor

if sys.platform == "win32":
    from asyncio import run as _run_loop
else:
    from uvloop import run as _run_loop

log = logging.getLogger(__name__)


def serve() -> int:
    settings = read_config()
    for doubt in doubts_about(settings):
        print(doubt, file=sys.stderr)
    if not settings.database_url:
        refuse_wrong_folder(settings)
    token = token_from(settings)
    # Never below INFO: at DEBUG, discord.py and aiosqlite would log tokens and hole cards.
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    log.info("Starting stud-dealer %s", __version__)
    silence_voice_warnings()
    shorten_reconnect_logs()
    url = settings.database_url
    with (
        nullcontext() if url else sole_use_of(settings.data_dir),
        explaining_database(url or settings.data_dir / FILE_NAME),
    ):
        _run_loop(_run(settings, token))
    log.info("Stopped. Running hands go on at the next start.")
    return 0


def cancel_on_signals() -> None:
    """Make SIGTERM and Ctrl-C cancel the current task, once, so that its clean-up can run to the end."""
    task, loop = asyncio.current_task(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, asyncio.run does the same for Ctrl-C.
            loop.add_signal_handler(number, lambda: task and not task.cancelling() and task.cancel())


async def _run(settings: Config, token: str) -> None:
    cancel_on_signals()
    with suppress(asyncio.CancelledError):
        async with _monitoring(settings) as monitor:
            if settings.database_url:
                await _run_on_postgres(settings, token, monitor, settings.database_url)
            else:
                await _prepare_sqlite(Folders(settings.data_dir, settings.backup_dir))
                await _play(_new_bot(settings, monitor), token)


async def _prepare_sqlite(folders: Folders) -> None:
    """All that can be settled before the login, and so without a network."""
    await restore_if_asked(folders)
    await refuse_if_lost(folders)
    await refuse_if_newer(folders.database)
    if not folders.database.exists():
        log.info(
            "There is no database in %s, so the bot starts with nothing. If you have just upgraded, "
            "stop it, and put the old release's data folder in place of this one.",
            folders.data,
        )
    log.info("Backups go to %s", folders.backups)


@asynccontextmanager
async def _monitoring(settings: Config) -> AsyncIterator["Monitor | None"]:
    if settings.metrics_port is None:
        yield None
        return
    from bot.console.monitoring import Monitor  # here, so that only a bot with the port pays for its memory

    monitor = Monitor()
    async with monitor.serving(settings.metrics_host, settings.metrics_port):
        yield monitor


async def _run_on_postgres(settings: Config, token: str, monitor: "Monitor | None", url: DatabaseUrl) -> None:
    require_postgres_extra()
    log.info("With PostgreSQL the bot makes no backups. See docs/scaling.md.")
    from bot.console.sharing import coordinate, while_owner
    from bot.storage.postgres.database import PostgresDatabase

    db = await PostgresDatabase.acquire(url, settings.shards or EVERY_SERVER)
    try:
        bot = _new_bot(settings, monitor, db)
        coordinate(bot, db.ownership, url)
        if monitor:
            monitor.has_database = lambda: db.ownership.is_certain
        await while_owner(db.ownership, _play(bot, token))
    finally:
        await db.close()


def _new_bot(settings: Config, monitor: "Monitor | None", db: Database | None = None) -> StudBot:
    bot = StudBot(
        settings.data_dir,
        db=db,
        shards=settings.shards,
        backup_folders=None if db else Folders(settings.data_dir, settings.backup_dir),
        contact=settings.contact,
        request_limit=settings.request_limit,
        simulated=False,
    )
    if monitor:
        monitor.watch(bot)
    return bot


async def _play(bot: StudBot, token: str) -> None:
    with explaining_discord():
        async with bot:
            await bot.login(token)
            for problem in application_problems(bot.application) if bot.application else ():
                log.warning(problem)
            # Not in Fluent, whose first message with a field loads 5 MB of Babel's data.
            print(f"Invite the bot to a server with this link:\n{bot.invite_link}", flush=True)
            gc.freeze()  # clicks wait during a full collection, which need not search what the start loaded
            _share_the_interpreter_often()
            await bot.connect()


def _share_the_interpreter_often() -> None:
    """While a thread works out a run-out's odds, each round of the event loop would wait 5 ms for it."""
    sys.setswitchinterval(0.0001)


@contextmanager
def explaining_discord() -> Iterator[None]:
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
    except aiohttp.ClientConnectorCertificateError as error:
        raise Failure("bad-certificate", cause=error.certificate_error, platform=sys.platform) from None
    except (aiohttp.ClientError, TimeoutError, ConnectionError, discord.GatewayNotFound) as error:
        raise Failure("no-network", cause=str(error) or type(error).__name__) from None
