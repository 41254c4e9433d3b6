"""Who changed what. An entry is written in the same transaction as its change."""

import re
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from enum import StrEnum

from bot.storage import players
from bot.storage.connection import Connection
from bot.storage.league import strikes
from bot.storage.league.strikes import Strike, Struck, Target
from bot.storage.players import DiscordUser

THE_BOT = 0  # in place of an admin's player id


class Note(StrEnum):
    """What the bot logs of itself."""

    SEASON_CLOSED = "season-closed"
    PODIUM_REFUSED = "podium-refused"
    POKER_CHANNEL_DELETED = "poker-channel-deleted"
    LEAGUE_CHANNEL_DELETED = "league-channel-deleted"
    PODIUM_CHANNEL_DELETED = "podium-channel-deleted"
    HOST_ROLE_DELETED = "host-role-deleted"
    PING_ROLE_DELETED = "ping-role-deleted"
    NAME_REMOVED = "name-removed"


class GameChange(StrEnum):
    """In place of a command. The entry's details are the game's parts, and its reason is the game's name."""

    MADE = "game-made"
    CHANGED = "game-changed"
    DELETED = "game-deleted"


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

    @property
    def event_channel_id(self) -> int | None:
        """The channel of the event that this is about, if `reason` holds that event's name."""
        named = self.command in ("tournament create", "host night", "dealer timezone")
        found = re.search(r"\bchannel:<#([0-9]+)>", self.details)
        return int(found[1]) if named and found else None


_SELECT = "SELECT made_at, actor_id, target_id, command, details, reason FROM admin_log WHERE guild_id = ?"


async def _append(db: Connection, guild_id: int, entry: Entry) -> int:
    number = await db.number("SELECT MAX(entry) FROM admin_log WHERE guild_id = ?", guild_id) + 1
    await db.run("INSERT INTO admin_log VALUES (?, ?, ?, ?, ?, ?, ?, ?)", guild_id, number, *astuple(entry))
    return number


async def write(db: Connection, admin_action: AdminAction, now: float, target_id: int | None = None) -> None:
    await write_numbered(db, admin_action, now, target_id)


async def write_numbered(db: Connection, action: AdminAction, now: float, target_id: int | None) -> int:
    """Writes an entry in the log, and returns its number."""
    actor = await players.enrol(db, action.actor)
    entry = Entry(int(now), actor.player_id, target_id, action.command, action.details, action.reason)
    return await _append(db, actor.guild_id, entry)


async def note(db: Connection, guild_id: int, what: Note, now: float, **about: int) -> None:
    details = " ".join(f"{name}:{value}" for name, value in about.items())
    await _append(db, guild_id, Entry(int(now), THE_BOT, None, what, details, ""))


async def latest(db: Connection, guild_id: int, *, limit: int, skip: int = 0) -> list[Entry]:
    rows = await db.run(f"{_SELECT} ORDER BY entry DESC LIMIT ? OFFSET ?", guild_id, limit, skip)
    return [Entry(*row) for row in rows]


async def struck_by(db: Connection, guild_id: int, entries: Iterable[Entry]) -> dict[Entry, Target]:
    """The tournament or table of each entry that names one by its id."""
    found = {}
    for entry in entries:
        options = dict(each.partition(":")[::2] for each in entry.details.split())
        for kind in (Struck.EVENT, Struck.TABLE):
            if entry.command == "dealer strike" and kind in options:
                target_id = int(options[kind])
                # Early formats logged no season.
                played = await strikes.seasons_of(db, guild_id, kind, target_id) or [0]
                strike = Strike(kind, target_id, int(options.get("season", played[0])))
                found[entry] = await strikes.target_of(db, guild_id, strike)
    return found


async def involving(db: Connection, guild_id: int, player_id: int) -> list[Entry]:
    rows = await db.run(f"{_SELECT} AND ? IN (actor_id, target_id) ORDER BY entry", guild_id, player_id)
    return [Entry(*row) for row in rows]


async def voiding_of(db: Connection, guild_id: int, hand_number: int) -> Entry | None:
    row = await db.row(
        f"{_SELECT} AND command = 'host void' AND details LIKE ?", guild_id, f"% hand:{hand_number}"
    )
    return Entry(*row) if row else None
