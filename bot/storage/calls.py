"""Each channel's call for players, until its message says that it is over."""

import logging

from pydantic import TypeAdapter, ValidationError

from bot.call.state import Call
from bot.storage import guilds
from bot.storage.connection import Connection

log = logging.getLogger(__name__)

RECORD = TypeAdapter(Call)


async def save(db: Connection, call: Call) -> None:
    await guilds.ensure(db, call.place.guild_id)
    await db.run(
        "INSERT INTO calls VALUES (?, ?, ?) ON CONFLICT (channel_id) DO UPDATE SET state = excluded.state",
        *(call.place.channel_id, call.place.guild_id, RECORD.dump_json(call).decode()),
    )


async def delete(db: Connection, channel_id: int) -> None:
    await db.run("DELETE FROM calls WHERE channel_id = ?", channel_id)


async def load(db: Connection, guild_id: int | None = None) -> list[Call]:
    """The calls of one server, or of all. One that cannot be read gives way to its channel's next."""
    found, select = [], "SELECT channel_id, state FROM calls"
    rows = await (db.run(select) if guild_id is None else db.run(f"{select} WHERE guild_id = ?", guild_id))
    for channel_id, state in rows:
        try:
            found.append(RECORD.validate_json(state))
        except ValidationError:
            log.warning("The call for players in channel %d is damaged", channel_id)
    return found
