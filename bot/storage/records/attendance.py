"""Who came to an event, and who played in it."""

from collections.abc import Sequence

from bot.storage.connection import Connection


async def hands_at_night(db: Connection, guild_id: int, night_id: int) -> dict[int, int]:
    """How many hands each player who sat down at a cash night has finished there."""
    rows = await db.run(
        "SELECT player_id, SUM(visits.hands) FROM cash_tables JOIN visits USING (guild_id, table_id)"
        " WHERE guild_id = ? AND occasion_id = ? GROUP BY player_id ORDER BY player_id",
        *(guild_id, night_id),
    )
    return {player_id: int(hands) for player_id, hands in rows}


async def players_of(db: Connection, guild_id: int, event_ids: Sequence[int]) -> list[int]:
    """Those who played in any of these nights or tournaments, in the order of the events."""
    found: list[int] = []
    for event_id in event_ids:
        found += [key for key, hands in (await hands_at_night(db, guild_id, event_id)).items() if hands]
        finished = (
            "SELECT player_id FROM finishes WHERE guild_id = ? AND event_id = ? ORDER BY place, player_id"
        )
        found += [player_id for (player_id,) in await db.run(finished, guild_id, event_id)]
    return list(dict.fromkeys(found))
