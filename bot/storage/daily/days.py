"""The days on which someone has opened the daily deal: their cards, the experts' replies, and their posts."""

import zlib

from pydantic import ConfigDict, TypeAdapter

from bot.daily.attempt import Deals, nets
from bot.daily.deal import Line
from bot.daily.views import Day
from bot.poker.games import Game
from bot.storage.connection import Connection, DamagedRecord, Row

_CONFIG = ConfigDict(hide_input_in_errors=True, defer_build=True)
_DEALS = TypeAdapter(tuple[Deals], config=_CONFIG)
_LINE = TypeAdapter(Line, config=_CONFIG)
_SELECT = "SELECT day, game, ends_at, closed FROM daily_days WHERE guild_id = ?"
_ONE = "WHERE guild_id = ? AND day = ?"


def _day(row: Row | None) -> Day | None:
    return Day(row[0], Game(row[1]), row[2], bool(row[3])) if row else None


async def latest(db: Connection, guild_id: int) -> Day | None:
    return _day(await db.row(f"{_SELECT} ORDER BY day DESC LIMIT 1", guild_id))


async def find(db: Connection, guild_id: int, number: int) -> Day | None:
    return _day(await db.row(f"{_SELECT} AND day = ?", guild_id, number))


async def add(db: Connection, guild_id: int, day: Day, deals: Deals) -> None:
    await db.run(
        "INSERT INTO daily_days (guild_id, day, game, ends_at, experts_total, deals)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        *(guild_id, day.number, day.game, day.ends_at, sum(nets(deals.by_expert))),
        zlib.compress(_DEALS.dump_json((deals,))),
    )


def unpacked(packed: bytes) -> Deals:
    try:
        return _DEALS.validate_json(zlib.decompress(packed))[0]
    except (zlib.error, ValueError, TypeError):
        raise DamagedRecord("A day's deals are damaged") from None


async def deals_of(db: Connection, guild_id: int, day: int) -> Deals:
    ((packed,),) = await db.run(f"SELECT deals FROM daily_days {_ONE}", guild_id, day)
    return unpacked(packed)


def read_line(text: str) -> Line:
    return _LINE.validate_json(text)


def _key(line: Line) -> str:
    return " ".join(str(action.to or action.intent) for action in line)


async def replies(db: Connection, guild_id: int, day: int, number: int, line: Line) -> Line | None:
    """The replies that this line has met before, if anyone has played it."""
    row = await db.row(
        f"SELECT replies FROM daily_replies {_ONE} AND deal = ? AND line = ?",
        *(guild_id, day, number, _key(line)),
    )
    return read_line(row[0]) if row else None


async def keep_replies(db: Connection, guild_id: int, day: int, number: int, line: Line, new: Line) -> Line:
    """Saves the replies to a line, unless it has some, and returns those that hold.

    So everyone meets the same, even if the expert is replaced during the day.
    """
    if (earlier := await replies(db, guild_id, day, number, line)) is not None:
        return earlier
    await db.run(
        "INSERT INTO daily_replies VALUES (?, ?, ?, ?, ?)",
        *(guild_id, day, number, _key(line), _LINE.dump_json(new).decode()),
    )
    return new


async def unannounced(db: Connection) -> list[tuple[int, int, int]]:
    """The server, number and end of each day whose post is still to be considered."""
    rows = await db.run("SELECT guild_id, day, ends_at FROM daily_days WHERE NOT announced ORDER BY ends_at")
    return [(guild_id, day, ends_at) for guild_id, day, ends_at in rows]


async def close(db: Connection, guild_id: int, day: int) -> None:
    """Closes a day for good, and deletes what only its play needed."""
    await db.run(f"UPDATE daily_days SET closed = TRUE {_ONE}", guild_id, day)
    for table in ("daily_replies", "daily_forgotten"):
        await db.run(f"DELETE FROM {table} {_ONE}", guild_id, day)


async def mark_announced(db: Connection, guild_id: int, day: int) -> None:
    await db.run(f"UPDATE daily_days SET announced = TRUE {_ONE}", guild_id, day)
    await db.run(f"UPDATE daily_attempts SET channel_id = NULL {_ONE}", guild_id, day)


async def forum_post(db: Connection, guild_id: int, forum_id: int) -> int | None:
    """The post that the bot last opened in this forum for the days' results."""
    sql = "SELECT thread_id FROM daily_days WHERE guild_id = ? AND forum_id = ? ORDER BY day DESC LIMIT 1"
    return await db.number(sql, guild_id, forum_id) or None


async def set_forum_post(db: Connection, guild_id: int, day: int, forum_id: int, thread_id: int) -> None:
    sql = f"UPDATE daily_days SET forum_id = ?, thread_id = ? {_ONE}"
    await db.run(sql, forum_id, thread_id, guild_id, day)
