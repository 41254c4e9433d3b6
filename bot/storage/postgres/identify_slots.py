"""Taking turns at Discord's gateway, which lets all of a bot's processes identify once in five seconds."""

from bot.storage.postgres.connection import PostgresConnection
from bot.storage.url import DatabaseUrl

SPACING_SECONDS = 5.5  # half a second is for uneven travel times
_NOW = "extract(epoch FROM clock_timestamp())::float8"


async def reserve(url: DatabaseUrl) -> float:
    """The seconds until the caller's turn, by the server's clock, which is the one that all share."""
    db = PostgresConnection(url, writable=True)
    try:
        await db.connect()
        ((seconds,),) = await db.run(
            f"INSERT INTO facts VALUES ('identify', {_NOW}::text) ON CONFLICT (name)"
            f" DO UPDATE SET value = GREATEST({_NOW}, facts.value::float8 + ?)::text"
            f" RETURNING value::float8 - {_NOW}",
            SPACING_SECONDS,
        )
    finally:
        await db.close()
    return max(float(seconds), 0)
