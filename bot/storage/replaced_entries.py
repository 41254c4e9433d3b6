"""Chips that a reset of the wallets could not reach, since they were in a tournament's pool.

They go back to the mint as the pool pays out.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.storage.connection import Connection
from bot.table.accounts import MINT, Account, Purpose, Transfer, wallet_of
from bot.tournament.state import ReplacedEntry


@dataclass(frozen=True, slots=True)
class Replaced:
    """What a reset of the wallets replaced of one player's entries in one tournament."""

    unrefunded: int  # what a refund leaves out: entries that were lost, and a live one's part above the grant
    excess: int  # the entries' parts above the grant, which the prizes leave out


async def note(db: Connection, guild_id: int, entries: Mapping[tuple[int, int], Replaced]) -> None:
    """Saves the entries that a reset of the wallets replaced.

    `entries` is by tournament and player, and replaces what an earlier reset noted.
    """
    await db.run("DELETE FROM replaced_entries WHERE guild_id = ?", guild_id)
    await db.run_many(
        "INSERT INTO replaced_entries VALUES (?, ?, ?, ?, ?)",
        ((guild_id, *key, each.unrefunded, each.excess) for key, each in entries.items()),
    )


async def of_event(db: Connection, guild_id: int, event_id: int) -> tuple[ReplacedEntry, ...]:
    rows = await db.run(
        "SELECT player_id, chips, excess FROM replaced_entries"
        " WHERE guild_id = ? AND event_id = ? ORDER BY 1",
        *(guild_id, event_id),
    )
    return tuple(ReplacedEntry(*row) for row in rows)


async def take_back(
    db: Connection, guild_id: int, event_id: int, transfers: Sequence[Transfer], *, paid_in: int
) -> list[Transfer]:
    """The transfers that must follow these of a tournament's. Each prize and bounty bears its share."""
    where = "FROM replaced_entries WHERE guild_id = ? AND event_id = ?"
    rows = await db.run(f"SELECT player_id, chips, excess {where}", guild_id, event_id)
    unrefunded = {wallet_of(player_id): chips for player_id, chips, _ in rows}
    excess, back = sum(row[2] for row in rows), Counter[Account]()
    for each in transfers:
        if each.purpose is Purpose.REFUND and each.target in unrefunded:
            back[each.target] += min(each.amount, unrefunded.pop(each.target))
            await db.run(f"DELETE {where} AND player_id = ?", guild_id, event_id, each.target.player_id)
        elif excess and each.purpose in (Purpose.PRIZE, Purpose.BOUNTY):
            back[each.target] += each.amount * excess // paid_in
    return [Transfer(wallet, MINT, chips, Purpose.NEW_SEASON) for wallet, chips in back.items() if chips]


async def delete(db: Connection, guild_id: int, event_id: int) -> None:
    await db.run("DELETE FROM replaced_entries WHERE guild_id = ? AND event_id = ?", guild_id, event_id)
