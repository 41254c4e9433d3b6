"""Who changed what. An entry is written in the same transaction as its change."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from bot.storage import players
from bot.storage.connection import Connection
from bot.storage.players import DiscordUser


@dataclass(frozen=True, slots=True)
class AdminAction:
    """The command and its options, as typed, so that the log reads the same in every language."""

    actor: DiscordUser
    command: str
    details: str = ""
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    made_at: int
    actor_id: int
    target_id: int | None
    command: str
    details: str
    reason: str


_SELECT = "SELECT made_at, actor_id, target_id, command, details, reason FROM admin_log WHERE guild_id = ?"


async def write(db: Connection, admin_action: AdminAction, now: float, target_id: int | None = None) -> None:
    actor = await players.enrol(db, admin_action.actor)
    last = await db.number("SELECT MAX(entry) FROM admin_log WHERE guild_id = ?", actor.guild_id)
    await db.run(
        "INSERT INTO admin_log VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        actor.guild_id,
        last + 1,
        int(now),
        actor.player_id,
        target_id,
        admin_action.command,
        admin_action.details,
        admin_action.reason,
    )


async def latest(db: Connection, guild_id: int, *, limit: int, skip: int = 0) -> list[Entry]:
    rows = await db.run(f"{_SELECT} ORDER BY entry DESC LIMIT ? OFFSET ?", guild_id, limit, skip)
    return [Entry(*row) for row in rows]


async def involving(db: Connection, guild_id: int, player_id: int) -> list[Entry]:
    rows = await db.run(f"{_SELECT} AND ? IN (actor_id, target_id) ORDER BY entry", guild_id, player_id)
    return [Entry(*row) for row in rows]


async def voiding_of(db: Connection, guild_id: int, hand_number: int) -> Entry | None:
    row = await db.row(
        f"{_SELECT} AND command = 'host void' AND details LIKE ?", guild_id, f"% hand:{hand_number}"
    )
    return Entry(*row) if row else None


async def clear_reasons_about(db: Connection, guild_id: int, player_id: int, names: Collection[str]) -> None:
    """A reason is free text. It goes if its entry is about the player, or if it holds one of their names."""
    named = re.compile(
        rf"(?<!\w)({'|'.join(re.escape(name) for name in names if name)})s?(?!\w)", re.IGNORECASE
    )
    rows = await db.run(
        "SELECT entry, target_id, reason FROM admin_log WHERE guild_id = ? AND reason != ''", guild_id
    )
    await db.run_many(
        "UPDATE admin_log SET reason = '' WHERE guild_id = ? AND entry = ?",
        (
            (guild_id, entry)
            for entry, target_id, reason in rows
            if target_id == player_id or named.search(reason)
        ),
    )
