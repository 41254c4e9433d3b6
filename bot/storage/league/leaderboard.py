"""The standings: every result, less what an admin has left out or struck."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.storage import guilds
from bot.storage.connection import Connection, Row
from bot.storage.league.stats import HOUR
from bot.tournament.prizes import FEWEST_FOR_POINTS

TONIGHT_HOURS = 12
_STRUCK_TABLE = (
    "(table_id, season) IN (SELECT target_id, season FROM strikes WHERE guild_id = ? AND kind = 'table')"
)


@dataclass(frozen=True, slots=True)
class Rank:
    player_id: int
    played: int  # hands, or tournaments
    score: int  # net winnings, or points
    by_admins: int = 0  # the part of the points that admins gave or took


@dataclass(frozen=True, slots=True)
class Leaderboards:
    """A season's leaderboards."""

    cash: list[Rank]
    points: list[Rank]
    daily: list[Rank] = field(default_factory=list)


async def both(db: Connection, guild_id: int, season: int) -> Leaderboards:
    return Leaderboards(await for_season(db, guild_id, season), await by_points(db, guild_id, season))


def tonight_since(now: float) -> int:
    return (int(now // HOUR) - TONIGHT_HOURS) * HOUR


async def tonight(db: Connection, guild_id: int, now: float) -> list[Rank]:
    season, first = await guilds.season(db, guild_id), tonight_since(now) // HOUR
    hours = (first, first + TONIGHT_HOURS)
    rows = await db.run(
        "SELECT player_id, hands, net FROM hours WHERE guild_id = ? AND hour BETWEEN ? AND ?",
        guild_id,
        *hours,
    )
    rows += [
        (player_id, *sums)
        for player_id, _, *sums in await _left_out(db, guild_id, "hour BETWEEN ? AND ?", *hours)
    ]
    # A night can outlast the season that a player was struck from.
    rows += await db.run(
        "SELECT player_id, -SUM(hands), -SUM(net) FROM sittings WHERE guild_id = ? AND hour BETWEEN ? AND ?"
        f" AND counted AND NOT {_STRUCK_TABLE} AND (player_id, season) IN"
        " (SELECT target_id, season FROM strikes WHERE guild_id = ? AND kind = 'player') GROUP BY 1",
        *(guild_id, *hours, guild_id, guild_id),
    )
    return await ranked(db, guild_id, [(player_id, season, *sums) for player_id, *sums in rows])


async def for_season(db: Connection, guild_id: int, season: int | None) -> list[Rank]:
    """The cash leaderboard of a season, or of all time if `season` is None."""
    when = "season = COALESCE(?, season)"
    rows = await db.run(
        f"SELECT player_id, season, hands, net FROM totals WHERE guild_id = ? AND {when}", guild_id, season
    )
    return await ranked(db, guild_id, rows + await _left_out(db, guild_id, when, season), season)


async def _left_out(db: Connection, guild_id: int, when: str, *values: int | None) -> list[Row]:
    """The cash results that do not count, as negative sums."""
    return await db.run(
        "SELECT player_id, season, -SUM(hands), -SUM(net) FROM sittings"
        f" WHERE guild_id = ? AND {when}"
        f" AND (NOT counted OR {_STRUCK_TABLE}) GROUP BY 1, 2",
        *(guild_id, *values, guild_id),
    )


async def by_points(db: Connection, guild_id: int, season: int | None, *, since: float = 0) -> list[Rank]:
    """The tournament leaderboard. Each season has its own number of best events."""
    rows = await db.run(
        "SELECT player_id, season, points FROM finishes WHERE guild_id = ? AND season = COALESCE(?, season)"
        " AND finished_at >= ? AND counted AND people >= ?"
        " AND event_id NOT IN (SELECT target_id FROM strikes WHERE guild_id = ? AND kind = 'event')",
        *(guild_id, season, int(since), FEWEST_FOR_POINTS, guild_id),
    )
    points = defaultdict(list)
    for player_id, own_season, earned in rows:
        points[player_id, own_season].append(earned)
    best: dict[int, int] = dict(
        await db.run("SELECT season, best_events FROM seasons WHERE guild_id = ?", guild_id)
    )
    best[await guilds.season(db, guild_id)] = (await guilds.policy(db, guild_id)).best_events
    sums = [
        (*key, len(earned), sum(sorted(earned, reverse=True)[: best.get(key[1]) or None]))
        for key, earned in points.items()
    ]
    # Not in a night's standings, since they may be carried over from long ago.
    changes = (
        []
        if since
        else await db.run(
            "SELECT player_id, season, 0, points FROM point_changes"
            " WHERE guild_id = ? AND season = COALESCE(?, season)",
            *(guild_id, season),
        )
    )
    return await ranked(db, guild_id, sums, season, changes)


async def _unlisted(db: Connection, guild_id: int, season: int | None) -> list[Row]:
    """The players who are forgotten or banned. For a closed season, those who were so when it closed."""
    if season and season < await guilds.season(db, guild_id):
        return await db.run(
            "SELECT target_id FROM strikes WHERE guild_id = ? AND season = ?"
            " AND kind IN ('banned', 'forgotten')",
            *(guild_id, season),
        )
    return await db.run(
        "SELECT player_id FROM players WHERE guild_id = ? AND (user_id IS NULL OR banned)", guild_id
    )


async def ranked(
    db: Connection, guild_id: int, rows: list[Row], only: int | None = None, changes: Sequence[Row] = ()
) -> list[Rank]:
    """Ranks the listed players.

    Each row is a player, a season and two sums. `only` is their season, if just one was asked for.
    """
    unlisted = set(await _unlisted(db, guild_id, only))
    struck = set(
        await db.run("SELECT target_id, season FROM strikes WHERE guild_id = ? AND kind = 'player'", guild_id)
    )
    played, earned, given = Counter[int](), Counter[int](), Counter[int]()
    for scores, listed in ((earned, rows), (given, changes)):
        for player_id, season, count, score in listed:
            if (player_id,) not in unlisted and (player_id, season) not in struck:
                played[player_id] += int(count)
                scores[player_id] += int(score)
    ranks = (
        Rank(player_id, count, earned[player_id] + given[player_id], given[player_id])
        for player_id, count in played.items()
        if count or given[player_id]
    )
    return sorted(ranks, key=lambda rank: (-rank.score, rank.played, rank.player_id))
