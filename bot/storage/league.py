"""What counts in the standings: channels, strikes and closed seasons."""

from enum import StrEnum

from bot.storage import guilds, hands
from bot.storage.connection import Connection, marks
from bot.storage.guilds import Policy


class Struck(StrEnum):
    PLAYER = "player"
    TABLE = "table"
    EVENT = "event"


async def recount(db: Connection, guild_id: int, policy: Policy) -> None:
    """Applies the choice of channels to this season. Closed seasons stay as they were."""
    ids, season = policy.league_channel_ids, await guilds.season(db, guild_id)
    counts = f"(channel_id IN ({marks(ids)}))" if ids else "TRUE"
    for table in ("sittings", "finishes"):
        await db.run(
            f"UPDATE {table} SET counted = {counts} WHERE guild_id = ? AND season = ?", *ids, guild_id, season
        )


async def set_struck(
    db: Connection, guild_id: int, kind: Struck, target_id: int, season: int, *, struck: bool
) -> bool:
    """Whether that changed anything."""
    key = (guild_id, kind, target_id, season if kind is Struck.PLAYER else 0)
    where = "FROM strikes WHERE guild_id = ? AND kind = ? AND target_id = ? AND season = ?"
    if struck == (await db.row(f"SELECT 1 {where}", *key) is not None):
        return False
    await db.run("INSERT INTO strikes VALUES (?, ?, ?, ?)" if struck else f"DELETE {where}", *key)
    return True


async def where_played(db: Connection, guild_id: int, number: int) -> tuple[Struck, int] | None:
    """None for no such hand, or one from before tables were recorded."""
    hand = await hands.find(db, guild_id, number)
    row = hand and await db.row(
        "SELECT tournament, played_at FROM results WHERE guild_id = ? AND player_id = ? AND number = ?",
        *(guild_id, hand.player_ids[0], number),
    )
    return (Struck.EVENT if row[0] else Struck.TABLE, row[1]) if row and row[1] else None


async def close_season(db: Connection, guild_id: int, policy: Policy) -> int:
    """Returns the number of the one that was closed."""
    closed = await guilds.count_up(db, guild_id, "season") - 1
    nowhere_to_post = policy.podium_channel_id is None
    await db.run(
        "INSERT INTO seasons VALUES (?, ?, ?, ?)", guild_id, closed, policy.best_events, nowhere_to_post
    )
    return closed


async def with_monthly_seasons(db: Connection) -> list[int]:
    rows = await db.run("SELECT guild_id FROM guilds WHERE policy LIKE ?", '%"season_month":"%')
    return [guild_id for (guild_id,) in rows]


async def unannounced(db: Connection) -> list[tuple[int, int]]:
    """Each with its server first."""
    return [
        (guild_id, season)
        for guild_id, season in await db.run(
            "SELECT guild_id, season FROM seasons WHERE NOT announced ORDER BY season"
        )
    ]


async def mark_announced(db: Connection, guild_id: int, season: int) -> None:
    await db.run("UPDATE seasons SET announced = TRUE WHERE guild_id = ? AND season = ?", guild_id, season)
