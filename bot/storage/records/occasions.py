"""The list of nights and tournaments. Which one a table belongs to is settled as it is played."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.storage.connection import Connection, marks
from bot.storage.records import venues
from bot.table.place import Place

# Outside a cash night, a venue's tables are one game unless it had none for this long.
HOURS_BETWEEN_NIGHTS = 4


@dataclass(frozen=True, slots=True)
class Occasion:
    """A cash night, an evening's other cash tables in one venue, or a tournament."""

    id: int  # its event's, or else that of its first table
    venue_id: int
    began_at: int
    ended_at: int
    event_id: int | None = None
    name: str = ""
    hands: int = 0
    is_tournament: bool = False


@dataclass(frozen=True, slots=True)
class Access:
    """What one reader may see: all that was played in these venues, and all that they played in."""

    venue_ids: Collection[int]
    player_id: int | None


async def begin(
    db: Connection, guild_id: int, venue_id: int, table_id: int, night_id: int | None, now: int
) -> int:
    """The id of the occasion that a cash table joins, which is made if need be."""
    if night_id is None and (going_on := await _game_going_on(db, guild_id, venue_id, now)):
        return going_on
    await db.run(
        "INSERT INTO occasions VALUES (?, ?, ?, ?, ?, ?, 0, FALSE, FALSE) ON CONFLICT DO NOTHING",
        *(guild_id, night_id or table_id, venue_id, night_id, now, now),
    )
    return night_id or table_id


async def _game_going_on(db: Connection, guild_id: int, venue_id: int, now: int) -> int | None:
    """The cash game that is going on in a venue, if any is.

    What was played before a cash night is not taken up again after it.
    """
    latest = await db.run(
        "SELECT occasion_id, event_id, began_at, ended_at FROM occasions WHERE guild_id = ? AND ended_at >= ?"
        " AND venue_id = ? AND NOT is_tournament ORDER BY ended_at DESC, occasion_id DESC",
        *(guild_id, now - 3600 * HOURS_BETWEEN_NIGHTS, venue_id),
    )
    night_began = max((began_at for _, event_id, began_at, _ in latest if event_id), default=0)
    return next((key for key, event_id, _, end in latest if not event_id and end > night_began), None)


async def add_play(db: Connection, guild_id: int, occasion_id: int, hands: int, now: int) -> None:
    await db.run(
        "UPDATE occasions SET ended_at = ?, hands = hands + ?, listed = (hands + ? > 0)"
        " WHERE guild_id = ? AND occasion_id = ?",
        *(now, hands, hands, guild_id, occasion_id),
    )


async def add_up(db: Connection, guild_id: int, occasion_id: int) -> None:
    """Works out an occasion's times and hands again, after it has gained or lost a table."""
    began_at, ended_at, hands = (
        await db.run(
            "SELECT MIN(began_at), MAX(ended_at), SUM(hands) FROM cash_tables"
            " WHERE guild_id = ? AND occasion_id = ?",
            *(guild_id, occasion_id),
        )
    )[0]
    if began_at is None:
        await db.run("DELETE FROM occasions WHERE guild_id = ? AND occasion_id = ?", guild_id, occasion_id)
        return
    await db.run(
        "UPDATE occasions SET began_at = ?, ended_at = ?, hands = ?, listed = ?"
        " WHERE guild_id = ? AND occasion_id = ?",
        *(began_at, ended_at, int(hands), hands > 0, guild_id, occasion_id),
    )


async def note_tournament(db: Connection, place: Place, event_id: int, now: int, *, finished: bool) -> None:
    """Records a tournament as an occasion.

    Its hands need their venue from the first, but it is listed only once it has its places.
    """
    key = (place.guild_id, event_id)
    if not await db.row("SELECT 1 FROM occasions WHERE guild_id = ? AND occasion_id = ?", *key):
        await db.run(
            "INSERT INTO occasions VALUES (?, ?, ?, ?, ?, ?, 0, TRUE, FALSE)",
            *(*key, await venues.enter(db, place), event_id, now, now),
        )
    if finished:
        await db.run(
            "UPDATE occasions SET began_at = ?, ended_at = ?, listed = TRUE"
            " WHERE guild_id = ? AND occasion_id = ?",
            *(now, now, *key),
        )


_OWN = "guild_id = occasions.guild_id AND event_id = occasions.event_id"
_NAME = (
    f"CASE WHEN is_tournament THEN (SELECT MAX(name) FROM finishes WHERE {_OWN})"
    f" ELSE (SELECT name FROM past_events WHERE {_OWN}) END"
)
_PLAYED_IN_IT = (
    f"EXISTS (SELECT 1 FROM finishes WHERE {_OWN} AND player_id = ?) OR EXISTS (SELECT 1 FROM cash_tables"
    " WHERE guild_id = occasions.guild_id AND occasion_id = occasions.occasion_id AND EXISTS (SELECT 1"
    " FROM visits WHERE guild_id = cash_tables.guild_id AND table_id = cash_tables.table_id"
    " AND player_id = ? AND hands > 0))"
)
_LATEST_FIRST = "ORDER BY ended_at DESC, occasion_id DESC"


async def _select(
    db: Connection, guild_id: int, access: Access | None, rest: str, *values: int
) -> list[Occasion]:
    """The occasions that a query's `rest` finds.

    Without an `access` it is for the operator, or for a message in the venue itself.
    """
    venue_ids = (venues.NOT_STORED, *access.venue_ids) if access else ()
    allowed = f"(venue_id IN ({marks(venue_ids)}) OR {_PLAYED_IN_IT})" if access else "TRUE"
    rows = await db.run(
        f"SELECT occasion_id, venue_id, began_at, ended_at, event_id, COALESCE({_NAME}, ''), hands,"
        f" is_tournament FROM occasions WHERE guild_id = ? AND listed AND {allowed} {rest}",
        *(guild_id, *venue_ids, *([access.player_id or 0] * 2 if access else ()), *values),
    )
    return [Occasion(*row[:7], is_tournament=bool(row[7])) for row in rows]  # type: ignore[misc]


async def find(db: Connection, guild_id: int, key: int | None, access: Access | None) -> Occasion | None:
    """An occasion, by its own id or that of any of its tables. Without a key, the latest."""
    if key is None:
        found = await _select(db, guild_id, access, f"{_LATEST_FIRST} LIMIT 1")
    else:
        of_table = "SELECT occasion_id FROM cash_tables WHERE guild_id = ? AND table_id = ?"
        found = await _select(db, guild_id, access, "AND occasion_id = ?", key) or await _select(
            db, guild_id, access, f"AND occasion_id = ({of_table})", guild_id, key
        )
    return found[0] if found else None


async def around(
    db: Connection, guild_id: int, shown: Occasion, access: Access, *, each_way: int
) -> list[Occasion]:
    """An occasion and its nearest neighbours, the latest first."""
    side, at = "AND (ended_at, occasion_id)", (shown.ended_at, shown.id, each_way)
    later = await _select(
        db, guild_id, access, f"{side} > (?, ?) ORDER BY ended_at, occasion_id LIMIT ?", *at
    )
    earlier = await _select(db, guild_id, access, f"{side} < (?, ?) {_LATEST_FIRST} LIMIT ?", *at)
    return [*reversed(later), shown, *earlier]


async def every(db: Connection, guild_id: int) -> list[Occasion]:
    """All of a server's occasions, for the operator. The latest first."""
    return await _select(db, guild_id, None, _LATEST_FIRST)


async def tournaments(db: Connection, guild_id: int, access: Access, *, limit: int) -> list[Occasion]:
    """The tournaments, with the latest first."""
    return await _select(db, guild_id, access, f"AND is_tournament {_LATEST_FIRST} LIMIT ?", limit)


async def tournaments_of(db: Connection, guild_id: int, player_id: int, access: Access) -> set[int]:
    """The ids of the tournaments that a player finished."""
    theirs = "AND occasion_id IN (SELECT event_id FROM finishes WHERE guild_id = ? AND player_id = ?)"
    return {each.id for each in await _select(db, guild_id, access, theirs, guild_id, player_id)}


async def servers(db: Connection) -> list[int]:
    """The servers that have any listed occasion."""
    rows = await db.run("SELECT DISTINCT guild_id FROM occasions WHERE listed ORDER BY 1")
    return [guild_id for (guild_id,) in rows]
