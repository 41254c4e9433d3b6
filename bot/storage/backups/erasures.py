"""Learning from other copies of a database what has been erased since a backup was made.

Another copy may be older, in any format, or from before an earlier restore, so nothing rests on its date.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bot.storage import guilds, installation, players
from bot.storage.backups.checks import series_of
from bot.storage.connection import (
    BadStatement,
    Connection,
    EmptyDatabase,
    NoDatabase,
    StorageUnavailable,
    read_only,
)
from bot.table.accounts import wallet_of

_UNREADABLE = (OSError, NoDatabase, EmptyDatabase, StorageUnavailable, BadStatement)


@dataclass(slots=True)
class Erasures:
    players: set[tuple[int, int]] = field(default_factory=set)  # by server and player id
    erased_servers: set[int] = field(default_factory=set)
    removed_at: dict[int, int] = field(default_factory=dict)  # of those, and of servers that await erasure


async def note_erased(db: Connection, guild_id: int, removed_at: int) -> None:
    """Notes, under a keyed fingerprint, that a server's data is erased."""
    await installation.put(db, await _erasure_fact(db, guild_id), str(removed_at))


async def _erasure_fact(db: Connection, guild_id: int) -> str:
    return f"erased:{await players.fingerprint(db, guild_id, user_id=0)}"


async def erasures_since(restored: Connection, others: Iterable[Path]) -> Erasures:
    """What `restored` holds and one of the others has erased. A damaged one tells what it still can."""
    found, series = Erasures(), await series_of(restored)
    for path in others:
        with suppress(*_UNREADABLE):
            async with read_only(path) as other:
                if await series_of(other) == series:
                    await _find_players(restored, other, found)
                    await _find_servers(restored, other, found)
    return found


async def _find_players(restored: Connection, other: Connection, found: Erasures) -> None:
    select = "SELECT guild_id, player_id FROM players WHERE user_id IS"
    named = set(await restored.run(f"{select} NOT NULL"))
    for guild_id, player_id in named.intersection(await other.run(f"{select} NULL")) - found.players:
        # After a restore, a player id can be given to someone else. Their first chips tell the two apart.
        here, there = [await _first_chips_at(db, guild_id, player_id) for db in (restored, other)]
        if here in (there, None):
            found.players.add((guild_id, player_id))


async def _first_chips_at(db: Connection, guild_id: int, player_id: int) -> int | None:
    first = await db.number(
        "SELECT MIN(made_at) FROM transfers"
        " WHERE guild_id = ? AND target = ? AND purpose NOT IN ('bets', 'winnings')",
        *(guild_id, wallet_of(player_id).name),
    )
    return first or None


async def _find_servers(restored: Connection, other: Connection, found: Erasures) -> None:
    removal_times = await guilds.removal_times(other)
    for guild_id in await guilds.removal_times(restored):
        erased = int(await installation.get(other, await _erasure_fact(restored, guild_id)) or 0)
        if not (removed_at := erased or removal_times.get(guild_id)):
            continue
        # Chips that moved later, or a later daily deal, mean that the server took the bot back.
        if not await restored.row(
            "SELECT 1 FROM transfers WHERE guild_id = ? AND made_at > ?"
            " UNION ALL SELECT 1 FROM daily_attempts WHERE guild_id = ? AND moved_ms / 1000 > ? LIMIT 1",
            *(guild_id, removed_at) * 2,
        ):
            found.removed_at[guild_id] = max(removed_at, found.removed_at.get(guild_id, 0))
            if erased:
                found.erased_servers.add(guild_id)
