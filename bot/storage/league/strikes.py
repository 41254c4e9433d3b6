"""What is left out of a season's standings: a player, a table or a tournament."""

from dataclasses import astuple, dataclass
from enum import StrEnum

from bot.storage.connection import Connection
from bot.storage.league.stats import HOUR
from bot.storage.records import hands


class Struck(StrEnum):
    PLAYER = "player"
    TABLE = "table"
    EVENT = "event"
    # Noted as a season closes, so that a later ban, or its lifting, does not change that season.
    BANNED = "banned"
    FORGOTTEN = "forgotten"

    @property
    def is_a_player(self) -> bool:
        return self not in (Struck.TABLE, Struck.EVENT)


@dataclass(frozen=True, slots=True)
class Strike:
    kind: Struck
    target_id: int
    season: int


@dataclass(frozen=True, slots=True)
class Target:
    """What a strike is about."""

    player_ids: tuple[int, ...]
    channel_id: int | None = None
    played_at: int | None = None
    name: str = ""  # a tournament's
    venue_id: int | None = None
    hidden: bool = False  # from its reader, so that it says nothing else


@dataclass(frozen=True, slots=True)
class Listed:
    strike: Strike
    target: Target
    made_at: int | None
    actor_id: int | None
    reason: str | None


# The tables that put a player on a leaderboard.
_OWN_RESULTS = ("totals", "finishes", "point_changes", "daily_attempts")
_ONE = "FROM strikes WHERE guild_id = ? AND kind = ? AND target_id = ? AND season = ?"


async def holds(db: Connection, guild_id: int, strike: Strike) -> bool:
    return await db.row(f"SELECT 1 {_ONE}", guild_id, *astuple(strike)) is not None


async def on_player(db: Connection, guild_id: int, player_id: int, season: int) -> Struck | None:
    """The kind of strike that keeps a player off that season's leaderboards, if any."""
    for kind in (Struck.PLAYER, Struck.BANNED):
        if await holds(db, guild_id, Strike(kind, player_id, season)):
            return kind
    return None


async def add(db: Connection, guild_id: int, strike: Strike, entry: int | None = None) -> None:
    """Saves a strike. `entry` is its number in the admin log."""
    await db.run("INSERT INTO strikes VALUES (?, ?, ?, ?, ?)", guild_id, *astuple(strike), entry)


async def remove(db: Connection, guild_id: int, strike: Strike) -> None:
    await db.run(f"DELETE {_ONE}", guild_id, *astuple(strike))


async def at_close(db: Connection, guild_id: int, season: int) -> None:
    """Fixes who is left out. The strike of a table or tournament that plays on in the next season holds."""
    await db.run(
        "INSERT INTO strikes (guild_id, kind, target_id, season)"
        " SELECT guild_id, CASE WHEN user_id IS NULL THEN 'forgotten' ELSE 'banned' END, player_id, ?"
        " FROM players WHERE guild_id = ? AND (banned OR user_id IS NULL)",
        *(season, guild_id),
    )
    await db.run(
        "INSERT INTO strikes SELECT guild_id, kind, target_id, season + 1, entry FROM strikes"
        " WHERE guild_id = ? AND season = ? AND kind = 'table'"
        " AND target_id IN (SELECT table_id FROM tables WHERE NOT closed)",
        *(guild_id, season),
    )
    await db.run(
        "UPDATE strikes SET season = season + 1 WHERE guild_id = ? AND season = ? AND kind = 'event'"
        " AND target_id IN (SELECT event_id FROM played_tournaments WHERE guild_id = ? AND season > ?)",
        *(guild_id, season, guild_id, season),
    )


async def where_played(db: Connection, guild_id: int, number: int) -> tuple[Struck, int] | None:
    """The table or tournament of a hand. None for no such hand, or one from before tables were recorded."""
    hand = await hands.find(db, guild_id, number)
    row = hand and await db.row(
        "SELECT tournament, played_at FROM results WHERE guild_id = ? AND player_id = ? AND number = ?",
        *(guild_id, hand.player_ids[0], number),
    )
    return (Struck.EVENT if row[0] else Struck.TABLE, row[1]) if row and row[1] else None


async def seasons_of(db: Connection, guild_id: int, kind: Struck, target_id: int) -> list[int]:
    """The seasons in which a strike's target has results, or will have. Oldest first."""
    sources = {
        Struck.TABLE: [("sittings", "table_id")],
        Struck.EVENT: [("played_tournaments", "event_id")],
    }.get(kind, [(table, "player_id") for table in _OWN_RESULTS])
    found: set[int] = set()
    for table, column in sources:
        sql = f"SELECT DISTINCT season FROM {table} WHERE guild_id = ? AND {column} = ?"
        found.update(season for (season,) in await db.run(sql, guild_id, target_id))
    return sorted(found)


async def target_of(db: Connection, guild_id: int, strike: Strike) -> Target:
    if strike.kind is Struck.TABLE:
        columns, source, placed = (
            f"hour * {HOUR}, ''",
            "sittings WHERE table_id",
            "cash_tables WHERE table_id",
        )
    elif strike.kind is Struck.EVENT:
        columns, source, placed = (
            "finished_at, name",
            "finishes WHERE event_id",
            "occasions WHERE occasion_id",
        )
    else:
        return Target((strike.target_id,))
    rows = await db.run(
        f"SELECT player_id, channel_id, {columns} FROM {source} = ? AND guild_id = ? AND season = ?"
        " ORDER BY 3, 1",
        *(strike.target_id, guild_id, strike.season),
    )
    if not rows:
        return Target(())
    _, channel_id, played_at, name = rows[0]
    venue_id = await db.number(
        f"SELECT venue_id FROM {placed} = ? AND guild_id = ?", strike.target_id, guild_id
    )
    player_ids = tuple(dict.fromkeys(row[0] for row in rows))
    return Target(player_ids, channel_id, played_at, name, venue_id or channel_id)


async def latest(db: Connection, guild_id: int, *, limit: int, skip: int = 0) -> list[Listed]:
    """The latest strikes that an admin can undo.

    A ban is one only in a season in which the player has results.
    """
    own = "guild_id = strikes.guild_id AND player_id = strikes.target_id AND season = strikes.season"
    has_results = " OR ".join(f"EXISTS (SELECT 1 FROM {table} WHERE {own})" for table in _OWN_RESULTS)
    rows = await db.run(
        "SELECT kind, strikes.target_id, season, made_at, actor_id, reason"
        " FROM strikes LEFT JOIN admin_log USING (guild_id, entry)"
        f" WHERE guild_id = ? AND kind != 'forgotten' AND (kind != 'banned' OR {has_results})"
        " ORDER BY season DESC, COALESCE(entry, 0) DESC, 1, 2 LIMIT ? OFFSET ?",
        *(guild_id, limit, skip),
    )
    found = []
    for kind, target_id, season, *logged in rows:
        strike = Strike(Struck(kind), target_id, season)
        found.append(Listed(strike, await target_of(db, guild_id, strike), *logged))
    return found


@dataclass(frozen=True, slots=True)
class StruckPlay:
    """What the review marks."""

    player_ids: frozenset[int] = frozenset()
    companies: tuple[frozenset[int], ...] = ()  # of each struck table
    hands: frozenset[int] = frozenset()  # with an odd loss, at those tables


async def in_review(db: Connection, guild_id: int, season: int) -> StruckPlay:
    struck = "SELECT target_id FROM strikes WHERE guild_id = ? AND season = ? AND kind = '{}'"
    there, key = f"guild_id = ? AND season = ? AND table_id IN ({struck.format('table')})", (guild_id, season)
    companies: dict[int, set[int]] = {}
    for table_id, player_id in await db.run(
        f"SELECT table_id, player_id FROM sittings WHERE {there}", *key, *key
    ):
        companies.setdefault(table_id, set()).add(player_id)
    return StruckPlay(
        frozenset(each for (each,) in await db.run(struck.format("player"), *key)),
        tuple(map(frozenset, companies.values())),
        frozenset(
            each for (each,) in await db.run(f"SELECT number FROM odd_losses WHERE {there}", *key, *key)
        ),
    )
