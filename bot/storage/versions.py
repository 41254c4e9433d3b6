"""Saving a row only over the version that it was made from, so that a stale writer cannot undo anything."""

from collections.abc import Mapping

from bot.storage.connection import Connection, marks


class StaleVersion(Exception):
    """Someone else has saved or deleted the row since. The transaction must be rolled back."""


async def save_over(
    db: Connection, table: str, version: int, *, fixed: Mapping[str, object], changing: Mapping[str, object]
) -> None:
    """Saves a row over the version that was read.

    The first of the `fixed` columns is the key. Only version 0 may have no row yet.
    """
    key, row_id = next(iter(fixed.items()))
    if not version:
        row = {**fixed, **changing}
        insert = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(row)})"
        if await db.change(f"{insert} ON CONFLICT ({key}) DO NOTHING", *row.values()):
            return
    if not await db.change(
        f"UPDATE {table} SET {', '.join(f'{column} = ?' for column in changing)}"
        f" WHERE {key} = ? AND (version = ? OR version IS NULL)",
        *changing.values(),
        row_id,
        version,
    ):
        raise StaleVersion(f"{key} {row_id} is no longer at version {version}")
