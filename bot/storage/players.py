"""Who a player id belongs to. Ids are counted within each server."""

import hashlib
import hmac
import logging
import secrets
from collections.abc import Collection
from dataclasses import asdict, astuple, dataclass, fields, replace
from enum import StrEnum
from itertools import groupby

from pydantic import TypeAdapter, ValidationError

from bot.storage import guilds, installation
from bot.storage.connection import Connection, Row, marks
from bot.table.names import distinct_name


@dataclass(frozen=True, slots=True)
class DiscordUser:
    """A member as Discord presents them."""

    guild_id: int
    user_id: int
    name: str
    locale: str = ""  # empty when someone else named them in a command


class CardsByDm(StrEnum):
    ALWAYS = "always"
    QUIETLY = "quietly"  # without a notification, while the player's seat is live
    WITHOUT_SEAT = "without-seat"


class TurnPing(StrEnum):
    AT_ONCE = "at-once"
    LATE = "late"
    NEVER = "never"


@dataclass(frozen=True, slots=True)
class Member:
    guild_id: int
    player_id: int
    user_id: int | None  # None once forgotten
    name: str  # distinct within the server, and the same on every screen
    locale: str
    dm_channel_id: int | None = None
    dms_closed: bool = False
    granted: bool = False
    topped_up_at: int | None = None
    banned: bool = False
    cards_by_dm: CardsByDm = CardsByDm.QUIETLY
    turn_ping: TurnPing = TurnPing.LATE
    auto_rebuy: bool = False
    display_name: str = ""  # as Discord last gave it
    wants_calls: bool = False
    called_at: int | None = None
    wants_lessons: bool = True
    wants_weekly_pings: bool = True
    wants_invitations: bool = True
    offered_calls: bool = False  # they have been asked whether they want them, or have chosen


FINGERPRINT_KEY = "fingerprint_key"
COLUMNS = [each.name for each in fields(Member)]
_SELECT = f"SELECT {', '.join(COLUMNS)} FROM players WHERE guild_id = ?"
log = logging.getLogger(__name__)

_MEMBER = TypeAdapter(Member)


def checked(row: Row) -> Member:
    return _MEMBER.validate_python(dict(zip(COLUMNS, row, strict=True)))


def _member(row: Row) -> Member:
    """The member in a row. A damaged column costs only its own value, if it has a default."""
    try:
        return checked(row)
    except ValidationError as error:
        log.warning("The row of player %s in server %s is damaged", row[1], row[0])
        damaged = {each["loc"][0] for each in error.errors()}
        return _MEMBER.validate_python(
            {key: value for key, value in zip(COLUMNS, row, strict=True) if key not in damaged}
        )


async def ids_of(db: Connection, user_id: int, guild_ids: Collection[int]) -> dict[int, int]:
    """One person's player id in each of these servers that knows them."""
    ids = list(guild_ids) or [0]
    sql = f"SELECT guild_id, player_id FROM players WHERE user_id = ? AND guild_id IN ({marks(ids)})"
    return dict(await db.run(sql, user_id, *ids))


async def find(db: Connection, guild_id: int, user_id: int) -> Member | None:
    row = await db.row(f"{_SELECT} AND user_id = ?", guild_id, user_id)
    return _member(row) if row else None


async def locale_of(db: Connection, user_id: int) -> str:
    """A person's locale in any server that knows it, or else an empty one."""
    row = await db.row("SELECT locale FROM players WHERE user_id = ? AND locale != '' LIMIT 1", user_id)
    return str(row[0]) if row else ""


async def by_id(db: Connection, guild_id: int, player_ids: Collection[int]) -> dict[int, Member]:
    ids = list(player_ids)
    rows = await db.run(f"{_SELECT} AND player_id IN ({marks(ids)})", guild_id, *ids)
    return {member.player_id: member for member in map(_member, rows)}


async def wanting_calls(db: Connection, guild_id: int) -> list[Member]:
    """The members who want calls for players, with those who have gone longest without one first."""
    wanting = f"{_SELECT} AND wants_calls AND NOT banned ORDER BY COALESCE(called_at, 0), player_id"
    return list(map(_member, await db.run(wanting, guild_id)))


async def end_lessons(db: Connection, guild_id: int, player_id: int) -> None:
    await db.run(
        "UPDATE players SET wants_lessons = FALSE WHERE guild_id = ? AND player_id = ?", guild_id, player_id
    )


async def names(db: Connection, guild_id: int, player_ids: Collection[int]) -> dict[int, str]:
    """Players' names, by id. A forgotten player's is empty."""
    return {player_id: member.name for player_id, member in (await by_id(db, guild_id, player_ids)).items()}


async def all_names(db: Connection, guild_id: int) -> dict[int, str]:
    return dict(await db.run("SELECT player_id, name FROM players WHERE guild_id = ?", guild_id))


async def update(db: Connection, member: Member, **changes: int | str | None) -> Member:
    """Changes a player's row, unless they have been forgotten in the meantime."""
    changed = replace(member, **changes)  # type: ignore[arg-type]
    await db.run(
        f"UPDATE players SET {', '.join(f'{column} = ?' for column in changes)}"
        " WHERE guild_id = ? AND player_id = ? AND user_id IS NOT NULL",
        *changes.values(),
        member.guild_id,
        member.player_id,
    )
    return changed


def is_outdated(member: Member, discord_user: DiscordUser) -> bool:
    return discord_user.name != member.display_name or discord_user.locale not in ("", member.locale)


async def refresh(db: Connection, member: Member, discord_user: DiscordUser) -> Member:
    name = member.name
    if discord_user.name != member.display_name:
        name = await _free_name(db, discord_user)
    locale = discord_user.locale or member.locale
    return await update(db, member, name=name, display_name=discord_user.name, locale=locale)


async def _free_name(db: Connection, discord_user: DiscordUser) -> str:
    others = await db.run(
        "SELECT name FROM players WHERE guild_id = ? AND user_id != ?",
        discord_user.guild_id,
        discord_user.user_id,
    )
    return distinct_name(discord_user.name, (name for (name,) in others))


async def assign_missing_names(db: Connection) -> None:
    """Gives a name of their own to players from format 1, in which two could share one.

    Whoever came first keeps it.
    """
    rows = await db.run(
        "SELECT guild_id, player_id, name FROM players WHERE display_name = '' AND name != '' ORDER BY 1, 2"
    )
    changes = []
    for guild_id, members in groupby(rows, lambda row: row[0]):
        taken: list[str] = []
        for _, player_id, name in members:
            taken.append(distinct_name(name, taken))
            changes.append((taken[-1], name, guild_id, player_id))
    if changes:
        await db.run("BEGIN")
        await db.run_many(
            "UPDATE players SET name = ?, display_name = ? WHERE guild_id = ? AND player_id = ?", changes
        )
        await db.run("COMMIT")


async def enrol(db: Connection, discord_user: DiscordUser) -> Member:
    """A person's player row, which is made if there is none."""
    guild_id = discord_user.guild_id
    if member := await find(db, guild_id, discord_user.user_id):
        return member
    mark = (guild_id, await fingerprint(db, guild_id, discord_user.user_id))
    where = "FROM tombstones WHERE guild_id = ? AND fingerprint = ?"
    kept = await db.row(f"SELECT granted, topped_up_at, banned, struck_in {where}", *mark) or (None,) * 4
    await db.run(f"DELETE {where}", *mark)
    member = Member(
        guild_id,
        await guilds.count_up(db, guild_id, "last_player"),
        discord_user.user_id,
        await _free_name(db, discord_user),
        discord_user.locale,
        display_name=discord_user.name,
        granted=bool(kept[0]),
        topped_up_at=kept[1],
        banned=bool(kept[2]),
    )
    await db.run(f"INSERT INTO players ({', '.join(COLUMNS)}) VALUES ({marks(COLUMNS)})", *astuple(member))
    if kept[3] == await guilds.season(db, guild_id):
        await db.run(
            "INSERT INTO strikes VALUES (?, 'player', ?, ?, NULL)", guild_id, member.player_id, kept[3]
        )
    return member


async def unlink(db: Connection, member: Member, user_id: int) -> None:
    """Unlinks a player from their user, and keeps only what stops them from returning as a newcomer."""
    season = await guilds.season(db, member.guild_id)
    struck = await db.change(
        "DELETE FROM strikes WHERE guild_id = ? AND kind = 'player' AND target_id = ? AND season = ?",
        *(member.guild_id, member.player_id, season),
    )
    await db.run(
        "INSERT INTO tombstones VALUES (?, ?, ?, ?, ?, ?)",
        member.guild_id,
        await fingerprint(db, member.guild_id, user_id),
        member.granted,
        member.topped_up_at,
        member.banned,
        season if struck else None,
    )
    blank = Member(
        member.guild_id, member.player_id, user_id=None, name="", locale="", granted=member.granted
    )
    await update(db, member, **asdict(blank))


async def fingerprint_key(db: Connection) -> str:
    """The installation's secret key, which is made if there is none."""
    return await installation.get(db, FINGERPRINT_KEY) or await installation.put_once(
        db, FINGERPRINT_KEY, secrets.token_hex()
    )


async def fingerprint(db: Connection, guild_id: int, user_id: int) -> str:
    key = await fingerprint_key(db)
    return hmac.new(key.encode(), f"{guild_id}:{user_id}".encode(), hashlib.sha256).hexdigest()
