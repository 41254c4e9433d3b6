"""Seasons: their dates, the rules that each closed with, and their podiums."""

from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import ValidationError

from bot.storage import guilds
from bot.storage.connection import Connection
from bot.storage.daily import attempts
from bot.storage.guilds import Policy
from bot.storage.league import strikes


@dataclass(frozen=True, slots=True)
class Season:
    number: int
    closed: bool
    policy: Policy  # as it is now, or as it was when the season closed
    name: str = ""
    began_at: int | None = None
    closed_at: int | None = None


async def find(db: Connection, guild_id: int, number: int | None = None) -> Season:
    """The present season, unless a number is given."""
    present = await guilds.season(db, guild_id)
    number = number or present
    name, began_at, closed_at, kept, best_events = await db.row(
        "SELECT name, began_at, closed_at, policy, best_events FROM seasons"
        " WHERE guild_id = ? AND season = ?",
        *(guild_id, number),
    ) or ("", None, None, None, 0)
    policy = await guilds.policy(db, guild_id)
    if number < present:
        policy = Policy(best_events=best_events, timezone=policy.timezone)
        with suppress(ValidationError):
            policy = Policy.model_validate_json(kept) if kept else policy
    return Season(number, number < present, policy, name, began_at, closed_at)


async def with_dates(db: Connection, guild_id: int, number: int | None = None) -> Season:
    """A season with its dates. A first season was never opened, so it begins with its first play."""
    season = await find(db, guild_id, number)
    if season.began_at or season.number > 1:
        return season
    first = await db.number(
        "SELECT finished_at FROM hands WHERE guild_id = ? ORDER BY number LIMIT 1", guild_id
    )
    return replace(season, began_at=first if 0 < first <= (season.closed_at or first) else None)


async def around(db: Connection, guild_id: int, number: int) -> list[Season]:
    """Up to 25 other seasons, latest first: the present one, and those nearest to this one."""
    present = await guilds.season(db, guild_id)
    nearest = sorted(range(1, present), key=lambda each: abs(each - number))[:24]
    return [await find(db, guild_id, each) for each in sorted({present, *nearest} - {number}, reverse=True)]


async def rename(db: Connection, guild_id: int, number: int, name: str) -> None:
    await guilds.ensure(db, guild_id)
    await _ensure(db, guild_id, number)
    await db.run("UPDATE seasons SET name = ? WHERE guild_id = ? AND season = ?", name, guild_id, number)


async def set_closed_policy(db: Connection, guild_id: int, number: int, policy: Policy) -> None:
    await _ensure(db, guild_id, number)
    await db.run(
        "UPDATE seasons SET policy = ? WHERE guild_id = ? AND season = ?",
        policy.model_dump_json(),
        guild_id,
        number,
    )


async def _ensure(db: Connection, guild_id: int, number: int, began_at: int | None = None) -> None:
    await db.run(
        "INSERT INTO seasons (guild_id, season, best_events, announced, began_at)"
        " VALUES (?, ?, 0, TRUE, ?) ON CONFLICT DO NOTHING",
        *(guild_id, number, began_at),
    )


async def close(db: Connection, guild_id: int, season: Season, moment: int, *, by_date: bool) -> None:
    """Closes a season.

    One that closes by its date is dated to that `moment`, which is a little before this call.
    """
    number, policy = season.number, season.policy
    await _ensure(db, guild_id, number)
    await db.run(
        "UPDATE seasons SET best_events = ?, announced = ?, closed_at = ?, policy = ?"
        " WHERE guild_id = ? AND season = ?",
        *(policy.best_events, policy.podium_channel_id is None, moment, policy.model_dump_json()),
        *(guild_id, number),
    )
    await _ensure(db, guild_id, await guilds.count_up(db, guild_id, "season"), moment)
    if by_date:
        await db.run(
            "UPDATE played_tournaments SET season = season + 1"
            " WHERE guild_id = ? AND season = ? AND ended_at IS NULL AND started_at >= ?",
            *(guild_id, number, moment),
        )
    await attempts.move_to_next_season(db, guild_id, number, moment)
    await strikes.at_close(db, guild_id, number)


async def running_tournaments(db: Connection, guild_id: int, number: int) -> int:
    """How many running tournaments will yet count in this season."""
    return await db.number(
        "SELECT COUNT(*) FROM played_tournaments WHERE guild_id = ? AND season = ? AND ended_at IS NULL",
        *(guild_id, number),
    )


async def closing_by_date(db: Connection) -> list[int]:
    """The servers whose seasons close by their date."""
    rows = await db.run("SELECT guild_id FROM guilds WHERE policy LIKE ?", '%"season_month":"%')
    return [guild_id for (guild_id,) in rows]


async def unannounced(db: Connection) -> list[tuple[int, int]]:
    """The server and number of each closed season whose podium is still to be posted."""
    rows = await db.run("SELECT guild_id, season FROM seasons WHERE NOT announced ORDER BY season")
    return [(guild_id, number) for guild_id, number in rows]


async def mark_announced(db: Connection, guild_id: int, number: int, refused_in: int | None) -> None:
    await db.run(
        "UPDATE seasons SET announced = TRUE, podium_refused_in = ? WHERE guild_id = ? AND season = ?",
        *(refused_in, guild_id, number),
    )


async def refused_podium(db: Connection, guild_id: int) -> tuple[int, int] | None:
    """The latest closed season and the channel, if that refused its podium."""
    row = await db.row(
        "SELECT season, podium_refused_in FROM seasons"
        " WHERE guild_id = ? AND season = ? AND podium_refused_in IS NOT NULL",
        *(guild_id, await guilds.season(db, guild_id) - 1),
    )
    return (row[0], row[1]) if row else None


async def announce_again(db: Connection, guild_id: int, number: int) -> bool:
    """Makes a refused podium due again, and returns whether there was one."""
    return bool(
        await db.change(
            "UPDATE seasons SET announced = FALSE, podium_refused_in = NULL"
            " WHERE guild_id = ? AND season = ? AND podium_refused_in IS NOT NULL",
            *(guild_id, number),
        )
    )
