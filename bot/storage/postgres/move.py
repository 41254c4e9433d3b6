"""Copying a SQLite database into an empty PostgreSQL one: all of it, or nothing."""

from collections import defaultdict

from bot.storage.audit import Audit, audit_in_transaction
from bot.storage.connection import Connection, ConstraintViolated, DamagedRecord, marks
from bot.storage.postgres import schema
from bot.storage.postgres.connection import connected
from bot.storage.url import DatabaseUrl

_BATCH = 1000


class NotEmpty(Exception):
    """The target already holds data."""


class AuditFailed(Exception):
    """The source's ledger does not add up."""


class CopyDiffers(Exception):
    """The copy does not audit as its source does."""


async def move(source: Connection, url: DatabaseUrl) -> Audit:
    """Copies a database to PostgreSQL. The copy is committed only once it audits as its source does."""
    original = await audit_in_transaction(source)
    if original.discrepancies:
        raise AuditFailed
    async with connected(url, writable=True) as target:
        await schema.begin_changing(target)
        await schema.shut_out_processes(target)
        version = await schema.checked_version(target)
        for table in await _columns(target):
            # A bot that was started on it, and that nobody played with, has left only facts.
            if not version or (table != "facts" and await target.row(f'SELECT 1 FROM "{table}" LIMIT 1')):
                raise NotEmpty
        await schema.apply(target, version)
        await target.run("DELETE FROM facts WHERE name != ?", schema.FORMAT)
        for table, columns in (await _columns(source)).items():
            await _copy(source, target, table, columns)
        if await audit_in_transaction(target) != original:
            raise CopyDiffers
        await target.commit()
    return original


async def _columns(db: Connection) -> dict[str, list[str]]:
    """The names of the columns, by table."""
    found = defaultdict(list)
    for table, column in await db.run(db.COLUMNS):
        if not table.startswith("sqlite_"):
            found[table].append(column)
    return found


async def _copy(source: Connection, target: Connection, table: str, columns: list[str]) -> None:
    types: dict[str, str] = dict(
        await target.run(
            "SELECT column_name, data_type FROM information_schema.columns"
            " WHERE table_schema = current_schema() AND table_name = ?",
            table,
        )
    )
    # SQLite keeps a boolean as a number.
    flags, names, last = [types[each] == "boolean" for each in columns], ", ".join(columns), -(2**63)
    select = f"SELECT rowid, {names} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {_BATCH}"
    while rows := await source.run(select, last):
        converted = (
            [each if each is None or not flag else bool(each) for each, flag in zip(row, flags, strict=True)]
            for _, *row in rows
        )
        try:
            await target.run_many(f"INSERT INTO {table} ({names}) VALUES ({marks(columns)})", converted)
        except (ValueError, ConstraintViolated):
            raise DamagedRecord(table) from None
        last = rows[-1][0]
