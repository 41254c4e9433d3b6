"""Applying the league's rules to what has been played already."""

from collections import defaultdict

from bot.storage import guilds
from bot.storage.connection import Connection, marks
from bot.storage.guilds import Policy
from bot.storage.players import Member
from bot.storage.records.venues import Kind
from bot.tournament.prizes import points_by_player


async def recount(db: Connection, guild_id: int, policy: Policy) -> None:
    """Decides again which of the season's play counts.

    It goes by the choice of channels, as `venues.counts_in_league` does for new play.
    """
    ids, season = policy.counted_ids, await guilds.season(db, guild_id)
    private = "SELECT venue_id FROM venues WHERE guild_id = ? AND kind = ?"
    counts = f"(channel_id IN ({marks(ids)}))" if ids else f"(channel_id NOT IN ({private}))"
    values = (*(ids or (guild_id, Kind.PRIVATE_THREAD)), guild_id, season)
    for table in ("sittings", "finishes"):
        await db.run(f"UPDATE {table} SET counted = {counts} WHERE guild_id = ? AND season = ?", *values)


async def rescore(db: Connection, guild_id: int, season: int, policy: Policy) -> None:
    """Scores a season's finishes again, by the table of points or the formula."""
    places: dict[int, dict[int, int]] = defaultdict(dict)
    for event_id, player_id, place in await db.run(
        "SELECT event_id, player_id, place FROM finishes WHERE guild_id = ? AND season = ?",
        *(guild_id, season),
    ):
        places[event_id][player_id] = place
    await db.run_many(
        "UPDATE finishes SET points = ? WHERE guild_id = ? AND event_id = ? AND player_id = ?",
        (
            (points, guild_id, event_id, player_id)
            for event_id, taken in places.items()
            for player_id, points in points_by_player(taken, policy.points_table).items()
        ),
    )


async def change_points(db: Connection, member: Member, season: int, points: int, entry: int) -> int:
    """Gives or takes points, and returns the sum of all such changes to this player in that season."""
    guild_id, player_id = member.guild_id, member.player_id
    await db.run(
        "INSERT INTO point_changes VALUES (?, ?, ?, ?, ?)", guild_id, entry, season, player_id, points
    )
    return await db.number(
        "SELECT SUM(points) FROM point_changes WHERE guild_id = ? AND season = ? AND player_id = ?",
        *(guild_id, season, player_id),
    )
