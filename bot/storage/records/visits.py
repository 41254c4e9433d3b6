"""Running sums for each cash table and each person at it, from which a night's results are read."""

from collections import Counter, defaultdict

from bot.storage.connection import Connection
from bot.storage.records import occasions, venues
from bot.table.accounts import AccountKind, Purpose
from bot.table.outcome import Outcome
from bot.table.state import Table

_COLUMNS = ("hands", "bought", "cashed", "net", "moved")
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
        if transfer.purpose is Purpose.NEW_SEASON:
            continue  # it touches no stack
        column, sign = _BOOKED_AS[transfer.purpose]
        for account, chips in ((transfer.target, transfer.amount), (transfer.source, -transfer.amount)):
            if account.kind is AccountKind.STACK:
                sums[account.player_id][column] += sign * chips
                sums[account.player_id]["moved"] += chips if transfer.purpose is Purpose.MOVE else 0
    key = (table.place.guild_id, table.id)
    hands, occasion_id = int(outcome.finished is not None), await _occasion_of(db, table, int(now))
    await db.run(
        "UPDATE cash_tables SET ended_at = ?, hands = hands + ? WHERE guild_id = ? AND table_id = ?",
        *(int(now), hands, *key),
    )
    await occasions.add_play(db, table.place.guild_id, occasion_id, hands, int(now))
    await db.run_many(
        "INSERT INTO visits VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, table_id, player_id) DO UPDATE SET "
        + ", ".join(f"{column} = visits.{column} + excluded.{column}" for column in _COLUMNS),
        ((*key, player_id, *(own[column] for column in _COLUMNS)) for player_id, own in sums.items()),
    )


async def _occasion_of(db: Connection, table: Table, now: int) -> int:
    """The id of a table's occasion.

    A table changes occasions only by joining a cash night, and never leaves that.
    """
    guild_id, where = table.place.guild_id, "WHERE guild_id = ? AND table_id = ?"
    known = await db.row(
        f"SELECT venue_id, occasion_id, night_id FROM cash_tables {where}", guild_id, table.id
    )
    if known and (known[2] or not table.night_id):
        return int(known[1])
    venue_id = known[0] if known else await venues.enter(db, table.place)
    occasion_id = await occasions.begin(db, guild_id, venue_id, table.id, table.night_id, now)
    await db.run(
        "INSERT INTO cash_tables VALUES (?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (guild_id, table_id)"
        " DO UPDATE SET occasion_id = excluded.occasion_id, night_id = excluded.night_id",
        *(guild_id, table.id, venue_id, occasion_id, table.night_id, now, now),
    )
    for changed in (known[1], occasion_id) if known else ():
        await occasions.add_up(db, guild_id, changed)
    return occasion_id


async def send_home(db: Connection, guild_id: int, table_id: int) -> None:
    """Cashes out every visit to a table that is closed by the ledger alone."""
    await db.run(
        "UPDATE visits SET cashed = bought + net WHERE guild_id = ? AND table_id = ?", guild_id, table_id
    )
