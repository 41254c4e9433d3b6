"""Who a player id belongs to. Ids are counted within each server."""

import hashlib
import hmac
import secrets
from collections.abc import Collection
from dataclasses import asdict, astuple, dataclass, fields, replace
from enum import StrEnum

from pydantic import TypeAdapter

from bot.storage import guilds, installation
from bot.storage.connection import Connection, Row, marks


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
    name: str
    locale: str
    dm_channel_id: int | None = None
    dms_closed: bool = False
    granted: bool = False
    topped_up_at: int | None = None
    banned: bool = False
    cards_by_dm: CardsByDm = CardsByDm.QUIETLY
    turn_ping: TurnPing = TurnPing.LATE
    auto_rebuy: bool = False


_COLUMNS = [each.name for each in fields(Member)]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM players WHERE guild_id = ?"
_MEMBER = TypeAdapter(Member)


def _member(row: Row) -> Member:
    return _MEMBER.validate_python(dict(zip(_COLUMNS, row, strict=True)))


async def find(db: Connection, guild_id: int, user_id: int) -> Member | None:
    row = await db.row(f"{_SELECT} AND user_id = ?", guild_id, user_id)
    return _member(row) if row else None


async def by_id(db: Connection, guild_id: int, player_ids: Collection[int]) -> dict[int, Member]:
    ids = list(player_ids)
    rows = await db.run(f"{_SELECT} AND player_id IN ({marks(ids)})", guild_id, *ids)
    return {member.player_id: member for member in map(_member, rows)}


async def names(db: Connection, guild_id: int, player_ids: Collection[int]) -> dict[int, str]:
    """A forgotten player's is empty."""
    return {player_id: member.name for player_id, member in (await by_id(db, guild_id, player_ids)).items()}


async def update(db: Connection, member: Member, **changes: int | str | None) -> Member:
    """Does nothing to a player who has been forgotten in the meantime."""
    changed = replace(member, **changes)  # type: ignore[arg-type]
    await db.run(
        f"UPDATE players SET {', '.join(f'{column} = ?' for column in changes)}"
        " WHERE guild_id = ? AND player_id = ? AND user_id IS NOT NULL",
        *changes.values(),
        member.guild_id,
        member.player_id,
    )
    return changed


async def enrol(db: Connection, discord_user: DiscordUser) -> Member:
    """The visitor's row, made or brought up to date."""
    guild_id = discord_user.guild_id
    if member := await find(db, guild_id, discord_user.user_id):
        return await update(db, member, name=discord_user.name, locale=discord_user.locale or member.locale)
    mark = (guild_id, await _fingerprint(db, guild_id, discord_user.user_id))
    where = "FROM tombstones WHERE guild_id = ? AND fingerprint = ?"
    kept = await db.row(f"SELECT granted, topped_up_at, banned {where}", *mark) or (False, None, False)
    await db.run(f"DELETE {where}", *mark)
    member = Member(
        guild_id,
        await guilds.count_up(db, guild_id, "last_player"),
        discord_user.user_id,
        discord_user.name,
        discord_user.locale,
        granted=bool(kept[0]),
        topped_up_at=kept[1],
        banned=bool(kept[2]),
    )
    await db.run(f"INSERT INTO players ({', '.join(_COLUMNS)}) VALUES ({marks(_COLUMNS)})", *astuple(member))
    return member


async def unlink(db: Connection, member: Member, user_id: int) -> None:
    """Keep only what stops someone from returning as a newcomer."""
    await db.run(
        "INSERT INTO tombstones VALUES (?, ?, ?, ?, ?)",
        member.guild_id,
        await _fingerprint(db, member.guild_id, user_id),
        member.granted,
        member.topped_up_at,
        member.banned,
    )
    blank = Member(
        member.guild_id, member.player_id, user_id=None, name="", locale="", granted=member.granted
    )
    await update(db, member, **asdict(blank))


async def _fingerprint(db: Connection, guild_id: int, user_id: int) -> str:
    key = await installation.get(db, "fingerprint_key") or await installation.put(
        db, "fingerprint_key", secrets.token_hex()
    )
    return hmac.new(key.encode(), f"{guild_id}:{user_id}".encode(), hashlib.sha256).hexdigest()
