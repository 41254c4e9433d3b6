"""Applying the league's rules to the present season. Closed seasons stay as they were."""

from bot.storage import guilds
from bot.storage.connection import Connection, marks
from bot.storage.guilds import Policy


async def recount(db: Connection, guild_id: int, policy: Policy) -> None:
    """By the choice of channels."""
    ids, season = policy.league_channel_ids, await guilds.season(db, guild_id)
    counts = f"(channel_id IN ({marks(ids)}))" if ids else "TRUE"
    for table in ("sittings", "finishes"):
        await db.run(
            f"UPDATE {table} SET counted = {counts} WHERE guild_id = ? AND season = ?", *ids, guild_id, season
        )
