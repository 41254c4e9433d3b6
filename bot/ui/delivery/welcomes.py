"""Posting a server's welcome, never more than once."""

from collections.abc import Sequence
from functools import partial

from bot.storage import settings, welcomes
from bot.storage.database import Database
from bot.table.place import Place
from bot.ui.delivery.fallbacks import suppress_lasting
from bot.ui.delivery.transport import Priority, Transport, nonce_for
from bot.ui.screens.help.welcome import welcome_screen
from bot.ui.screens.table.panel import words_at

# Discord drops a repeated nonce for a few minutes. After that, another attempt could make a second welcome.
_RETRY_SECONDS = 120
_CHANNELS_TRIED = 3


async def welcoming_since(db: Database, now: float) -> int:
    return await db.transaction(partial(welcomes.since, now=now))


async def post_welcome(transport: Transport, db: Database, places: Sequence[Place], now: float) -> None:
    """Posts the welcome in the first of a server's `places` that takes it, unless it has had one."""
    guild_id = places[0].guild_id
    if not await welcomes.is_open(db.lookups, guild_id, now):
        return
    await db.transaction(partial(welcomes.begin, guild_id=guild_id, until=now + _RETRY_SECONDS))
    saved = await settings.load(db.lookups, guild_id)
    for place in places[:_CHANNELS_TRIED]:
        welcome = welcome_screen(words_at(place, saved.at(place)))
        nonce = nonce_for("welcome", place.channel_id)
        with suppress_lasting():
            await transport.post(place.channel_id, welcome, nonce, Priority.TABLE)
            break
    await db.transaction(partial(welcomes.finish, guild_id=guild_id))
