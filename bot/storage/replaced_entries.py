"""Tournament entries that were lost before wallets were reset.

The reset has made them good, so if that tournament is then refunded, they go back to the mint.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.storage import ledger
from bot.storage.connection import Connection
from bot.table.accounts import MINT, Account, Purpose, Transfer, wallet_of


async def note(db: Connection, guild_id: int, event_id: int, chips: Mapping[int, int]) -> None:
    """`chips` is by player."""
    await db.run_many(
        "INSERT INTO replaced_entries VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, event_id, player_id) DO UPDATE SET chips = excluded.chips",
        ((guild_id, event_id, player_id, lost) for player_id, lost in chips.items() if lost),
    )


async def settle(
    db: Connection, guild_id: int, event_id: int, transfers: Sequence[Transfer], now: float
) -> None:
    """At the tournament's end, once its last `transfers` are posted."""
    where = "FROM replaced_entries WHERE guild_id = ? AND event_id = ?"
    refunded: Counter[Account] = Counter()
    for each in transfers:
        refunded[each.target] += each.amount if each.purpose is Purpose.REFUND else 0
    back = [
        Transfer(wallet, MINT, min(chips, refunded[wallet]), Purpose.NEW_SEASON)
        for player_id, chips in await db.run(
            f"SELECT player_id, chips {where} ORDER BY 1", guild_id, event_id
        )
        if refunded[wallet := wallet_of(player_id)]
    ]
    await ledger.post(db, guild_id, f"{Purpose.NEW_SEASON}:tournament:{event_id}", back, now)
    await db.run(f"DELETE {where}", guild_id, event_id)
