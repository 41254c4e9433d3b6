"""Running sums for each cash table and each person at it, from which a night's results are read."""

from collections import Counter, defaultdict

from bot.storage.connection import Connection
from bot.table.accounts import AccountKind, Purpose
from bot.table.outcome import Outcome

_COLUMNS = ("hands", "bought", "cashed", "net")
# The column, and what a chip that reaches a stack adds to it. A move cancels out over a night's tables.
_BOOKED_AS = {
    Purpose.BUY_IN: ("bought", 1),
    Purpose.CASH_OUT: ("cashed", -1),
    Purpose.MOVE: ("cashed", -1),
    Purpose.BETS: ("net", 1),
    Purpose.WINNINGS: ("net", 1),
}


async def add(db: Connection, outcome: Outcome, now: float) -> None:
    table, sums = outcome.table, defaultdict[int | None, Counter[str]](Counter)
    for player_id in outcome.finished.player_ids if outcome.finished else ():
        sums[player_id]["hands"] += 1
    for transfer in outcome.transfers:
        column, sign = _BOOKED_AS[transfer.purpose]
        for account, chips in ((transfer.target, transfer.amount), (transfer.source, -transfer.amount)):
            if account.kind is AccountKind.STACK:
                sums[account.player_id][column] += sign * chips
    key = (table.place.guild_id, table.id)
    await db.run(
        """INSERT INTO cash_tables VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, table_id) DO UPDATE SET
            channel_id = excluded.channel_id, night_id = excluded.night_id, ended_at = excluded.ended_at,
            hands = cash_tables.hands + excluded.hands""",
        *(*key, table.place.root_id, table.night_id, int(now), int(now), int(outcome.finished is not None)),
    )
    await db.run_many(
        "INSERT INTO visits VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, table_id, player_id) DO UPDATE SET "
        + ", ".join(f"{column} = visits.{column} + excluded.{column}" for column in _COLUMNS),
        ((*key, player_id, *(own[column] for column in _COLUMNS)) for player_id, own in sums.items()),
    )


async def send_home(db: Connection, guild_id: int, table_id: int) -> None:
    """For a table that is closed by the ledger alone."""
    await db.run(
        "UPDATE visits SET cashed = bought + net WHERE guild_id = ? AND table_id = ?", guild_id, table_id
    )
