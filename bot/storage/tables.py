"""Open tables."""

from dataclasses import dataclass, field

from bot.storage import ledger, versions
from bot.storage.connection import Connection
from bot.storage.records import hands, occasions, venues, visits
from bot.storage.saved_table import to_json
from bot.table.accounts import Purpose, Transfer, stack_of, wallet_of
from bot.table.formats import Format
from bot.table.outcome import Outcome
from bot.table.place import Place


@dataclass(frozen=True, slots=True)
class TableRow:
    table_id: int
    guild_id: int
    state: str = field(repr=False)


async def save(db: Connection, outcome: Outcome, now: float) -> None:
    """Saves one step: the table, its transfers and its finished hand."""
    table = outcome.table
    guild_id = table.place.guild_id
    await versions.save_over(
        db,
        "tables",
        outcome.from_version,
        fixed={"table_id": table.id, "guild_id": guild_id, "channel_id": table.place.channel_id},
        changing={"closed": table.closed, "state": to_json(table), "version": table.version},
    )
    await ledger.post(db, guild_id, f"table:{table.id}:{table.version}", outcome.transfers, now)
    if table.format is Format.CASH and (outcome.transfers or outcome.finished):
        await visits.add(db, outcome, now)
    if outcome.finished and table.tournament:
        await occasions.note_tournament(db, table.place, table.tournament.id, int(now), finished=False)
    if outcome.finished:
        await hands.save(db, guild_id, outcome.finished, now)
    if outcome.voided:
        await hands.save_voided(db, guild_id, outcome.voided, now)
        await venues.note_voided(db, table.place, outcome.voided.number)
    if outcome.amended:
        await hands.amend(db, guild_id, outcome.amended)


async def load_all(db: Connection) -> list[TableRow]:
    """Every saved table, except those that were set aside as unreadable."""
    rows = await db.run("SELECT table_id, guild_id, state FROM tables WHERE NOT set_aside")
    return [TableRow(*row) for row in rows]


async def delete(db: Connection, table_id: int) -> None:
    await db.run("DELETE FROM tables WHERE table_id = ? AND closed", table_id)


async def set_aside(db: Connection, row: TableRow, now: float) -> None:
    """Closes a table that cannot be read. The ledger alone says whose chips are on it."""
    stacks = await ledger.stacks_at(db, row.guild_id, row.table_id)
    refunds = [
        Transfer(stack_of(player_id, row.table_id), wallet_of(player_id), chips, Purpose.CASH_OUT)
        for player_id, chips in stacks.items()
    ]
    await ledger.post(db, row.guild_id, f"table:{row.table_id}:set-aside", refunds, now)
    await visits.send_home(db, row.guild_id, row.table_id)
    # No save follows version -1, so the table cannot come back once its stacks have gone home.
    await db.run(
        "UPDATE tables SET closed = TRUE, set_aside = TRUE, version = -1 WHERE table_id = ?", row.table_id
    )


async def unannounced(db: Connection) -> list[tuple[int, Place]]:
    """The tables that were set aside, and whose channels have not been told."""
    rows = await db.run("SELECT table_id, guild_id, channel_id FROM tables WHERE set_aside AND NOT announced")
    return [(table_id, Place(guild_id, channel_id)) for table_id, guild_id, channel_id in rows]


async def mark_announced(db: Connection, table_id: int) -> None:
    await db.run("UPDATE tables SET announced = TRUE WHERE table_id = ?", table_id)


async def blank_set_aside(db: Connection, guild_id: int) -> None:
    """Blanks a server's unreadable tables, since one name cannot be picked out of such a record."""
    await db.run("UPDATE tables SET state = '', delivery = '{}' WHERE guild_id = ? AND set_aside", guild_id)
