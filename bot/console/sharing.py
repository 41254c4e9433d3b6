"""Running beside other processes on PostgreSQL: keeping the shards, and posting only while they are ours."""

import asyncio
import logging
from collections.abc import Awaitable
from functools import partial

import aiohttp

from bot.client import StudBot
from bot.storage.connection import StorageUnavailable
from bot.storage.postgres import identify_slots
from bot.storage.postgres.ownership import Ownership
from bot.storage.url import DatabaseUrl
from bot.ui.delivery.table.outage_notices import is_posting_notice

log = logging.getLogger(__name__)


def coordinate(bot: StudBot, ownership: Ownership, url: DatabaseUrl) -> None:
    """Before the login."""
    bot.trace.on_request_start.append(partial(_check_ownership, ownership))
    bot.book_identify = partial(_book_identify, url)
    ownership.on_away = bot.outage_notices.begin
    ownership.on_return = partial(_play_on, bot)


def _play_on(bot: StudBot) -> None:
    bot.outage_notices.end()
    # In an outage a click can fail at a look-up, before its table hears of it.
    for session in bot.registry.sessions() if bot.is_ready() else ():
        if session.view.wait and session.view.wait.clock:
            session.restart_turn()


async def _check_ownership(
    ownership: Ownership, _session: object, _context: object, request: aiohttp.TraceRequestStartParams
) -> None:
    """Every request to Discord passes here. One that is held back fails as a lost connection would."""
    await ownership.wait_until_known()
    if ownership.is_certain:
        return
    # While PostgreSQL is away, the tables and whoever clicks must be told why nothing happens.
    answers_someone = "/interactions/" in request.url.path or "/webhooks/" in request.url.path
    if not (ownership.is_server_away and (answers_someone or is_posting_notice.get())):
        raise aiohttp.ClientConnectionError("this process cannot be sure that it owns its shards")


async def _book_identify(url: DatabaseUrl) -> float:
    try:
        return await identify_slots.reserve(url)
    except StorageUnavailable as error:
        log.warning("Identifying without a turn from PostgreSQL: %s", error)
        return identify_slots.SPACING_SECONDS


async def while_owner(ownership: Ownership, playing: Awaitable[None]) -> None:
    """Ends `playing`, and raises `TakenOver`, once another process has the shards."""
    tasks = [asyncio.ensure_future(playing), asyncio.ensure_future(ownership.keep())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        # The shards are kept until the bot has saved what it must.
        for task in tasks:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
    done.pop().result()
