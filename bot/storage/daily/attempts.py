"""Each player's one attempt at a day's deals."""

import zlib
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ConfigDict, TypeAdapter

from bot.daily.attempt import Attempt, nets
from bot.daily.days import SEAT
from bot.poker.redaction import seen_by
from bot.poker.view import FinishedHandView
from bot.storage import guilds, players
from bot.storage.connection import Connection, DamagedRecord

_ATTEMPT = TypeAdapter(tuple[Attempt], config=ConfigDict(hide_input_in_errors=True, defer_build=True))
_ONE = "WHERE guild_id = ? AND day = ? AND player_id = ?"
_CHANNELS_TRIED = 5


@dataclass(frozen=True, slots=True)
class Key:
    guild_id: int
    day: int
    player_id: int

    @property
    def values(self) -> tuple[int, int, int]:
        return self.guild_id, self.day, self.player_id


@dataclass(frozen=True, slots=True)
class Saved:
    attempt: Attempt
    moved_at: float


@dataclass(frozen=True, slots=True)
class Channel:
    """A channel that was played in, and could take the day's post."""

    id: int
    is_open: bool  # to the whole server


def unpacked(packed: bytes) -> Attempt:
    try:
        return _ATTEMPT.validate_json(zlib.decompress(packed))[0]
    except (zlib.error, ValueError, TypeError):
        raise DamagedRecord("An attempt at a daily deal is damaged") from None


async def find(db: Connection, key: Key) -> Saved | None:
    row = await db.row(
        f"SELECT state, moved_ms FROM daily_attempts {_ONE} AND state IS NOT NULL", *key.values
    )
    return Saved(unpacked(row[0]), row[1] / 1000) if row else None


async def save(db: Connection, key: Key, attempt: Attempt, now: float, channel: Channel | None) -> None:
    scores = " ".join(map(str, nets(attempt.hands))) if attempt.finished else None
    await db.run(
        "INSERT INTO daily_attempts (guild_id, day, player_id, season, moved_ms, nets, state)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, day, player_id)"
        " DO UPDATE SET moved_ms = excluded.moved_ms, nets = excluded.nets, state = excluded.state",
        *(*key.values, await guilds.season(db, key.guild_id), int(now * 1000), scores),
        zlib.compress(_ATTEMPT.dump_json((attempt,))),
    )
    if channel:
        sql = f"UPDATE daily_attempts SET channel_id = ?, channel_is_open = ? {_ONE}"
        await db.run(sql, channel.id, channel.is_open, *key.values)


async def mark_shared(db: Connection, key: Key, *, over: bool) -> bool:
    """Notes a share, and returns whether it is the first: one during the day, and one after it."""
    sql = f"UPDATE daily_attempts SET shared = ? {_ONE} AND shared < ?"
    return bool(await db.change(sql, 1 + over, *key.values, 1 + over))


async def channels_played_in(db: Connection, guild_id: int, day: int) -> list[int]:
    """Where a day was last played. Channels that the whole server can see come first."""
    rows = await db.run(
        "SELECT channel_id FROM daily_attempts WHERE guild_id = ? AND day = ? AND channel_id IS NOT NULL"
        " ORDER BY channel_is_open DESC, moved_ms DESC",
        *(guild_id, day),
    )
    return list(dict.fromkeys(channel_id for (channel_id,) in rows))[:_CHANNELS_TRIED]


def hands_seen(packed: bytes) -> list[FinishedHandView]:
    """The ended hands of a packed attempt, as its player saw them. A damaged one has none."""
    with suppress(DamagedRecord):
        return [seen_by(record, SEAT) for record in unpacked(packed).hands]
    return []


async def latest_of(db: Connection, guild_id: int, player_id: int, *, limit: int) -> dict[int, bytes]:
    """A player's latest attempts by day, still packed."""
    rows = await db.run(
        "SELECT day, state FROM daily_attempts WHERE guild_id = ? AND player_id = ? AND state IS NOT NULL"
        " ORDER BY day DESC LIMIT ?",
        *(guild_id, player_id, limit),
    )
    return dict(rows)


async def erase(db: Connection, guild_id: int, player_id: int, user_id: int) -> None:
    """Erases a player's hands. Their scores stay, since a closed season does not change.

    A fingerprint lasts until the day is closed, so that nobody returns to play cards that they have seen.
    """
    whose = "WHERE guild_id = ? AND player_id = ?"
    await db.run(
        f"INSERT INTO daily_forgotten SELECT guild_id, day, ? FROM daily_attempts {whose}"
        " AND day IN (SELECT day FROM daily_days WHERE guild_id = ? AND NOT closed) ON CONFLICT DO NOTHING",
        *(await players.fingerprint(db, guild_id, user_id), guild_id, player_id, guild_id),
    )
    await db.run(f"DELETE FROM daily_attempts {whose} AND nets IS NULL", guild_id, player_id)
    await db.run(f"UPDATE daily_attempts SET state = NULL, channel_id = NULL {whose}", guild_id, player_id)


async def was_forgotten(db: Connection, guild_id: int, day: int, user_id: int) -> bool:
    """Whether this person began the day's deals, and has been forgotten since."""
    rows = await db.run(
        "SELECT fingerprint FROM daily_forgotten WHERE guild_id = ? AND day = ?", guild_id, day
    )
    return bool(rows) and (await players.fingerprint(db, guild_id, user_id),) in rows


async def move_to_next_season(db: Connection, guild_id: int, season: int, closed_at: int) -> None:
    """Moves a day that outlasts its season into the next, so that the closed one does not change."""
    await db.run(
        "UPDATE daily_attempts SET season = season + 1 WHERE guild_id = ? AND season = ?"
        " AND day IN (SELECT day FROM daily_days WHERE guild_id = ? AND ends_at > ?)",
        *(guild_id, season, guild_id, closed_at),
    )
