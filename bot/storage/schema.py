"""Numbered migrations. The number of the last one applied is SQLite's `user_version`."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage import players
from bot.storage.backup import back_up
from bot.storage.connection import Connection, NewerDatabase, NoDatabase, SqliteConnection, read_only

log = logging.getLogger(__name__)

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))


async def checked_version(connection: Connection) -> int:
    version = await connection.number("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise NewerDatabase(version, len(MIGRATIONS))
    return version


async def refuse_if_newer(path: Path) -> None:
    """Refuses a database of a newer format.

    It looks through a read-only connection, so that it stays as it is.
    """
    with suppress(NoDatabase):
        async with read_only(path) as untouched:
            await checked_version(untouched)


async def migrate(connection: Connection, path: Path) -> None:
    """Upgrades the database to the present format.

    Each migration is one transaction, and an existing database is copied first.
    """
    version = await checked_version(connection)
    if 0 < version < len(MIGRATIONS):
        copy = path.with_name(f"{path.stem}.format-{version}{path.suffix}")
        await back_up(connection, copy)
        log.info("Upgrading the database. The old one is kept as %s", copy)
    await apply_migrations(connection, version)


async def apply_migrations(connection: Connection, version: int) -> None:
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        steps = migration.read_text(encoding="utf-8")
        await connection.script(f"BEGIN IMMEDIATE;\n{steps}\nPRAGMA user_version = {number};\nCOMMIT;")
    await players.assign_missing_names(connection)


@asynccontextmanager
async def in_present_format(path: Path) -> AsyncIterator[Connection]:
    """Opens a database for reading, in the present format.

    An older database stays as it is, and is read through an upgraded copy.
    """
    async with read_only(path) as original:
        version = await checked_version(original)
        if not version:
            raise NoDatabase(path)
        if version == len(MIGRATIONS):
            yield original
            return
        with TemporaryDirectory() as folder:
            copy = Path(folder) / path.name
            await back_up(original, copy)
            connection = await SqliteConnection.open(copy, writable=True)
            try:
                await apply_migrations(connection, version)
                yield connection
            finally:
                await connection.close()
