"""The same migrations as SQLite's. The number of the last one applied is a row of `facts`."""

import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.storage import installation, schema
from bot.storage.connection import Connection, NewerDatabase, NoDatabase, StorageUnavailable
from bot.storage.postgres.connection import connected
from bot.storage.postgres.locks import Lock
from bot.storage.url import DatabaseUrl

log = logging.getLogger(__name__)

FORMAT = "format"
_TYPES = {"BLOB": "BYTEA", "INTEGER": "BIGINT"}  # SQLite's integers have 64 bits


async def checked_version(db: Connection) -> int:
    if not await db.number("SELECT to_regclass('facts') IS NOT NULL"):
        return 0
    version = int(await installation.get(db, FORMAT) or 0)
    if version > len(schema.MIGRATIONS):
        raise NewerDatabase(version, len(schema.MIGRATIONS))
    return version


async def migrate(url: DatabaseUrl) -> None:
    """Upgrades the schema in one transaction.

    Of processes that start together one migrates, and the others wait for it.
    """
    async with connected(url, writable=True) as db:
        # A process that freezes here must not keep all others from starting.
        await db.script("SET idle_in_transaction_session_timeout = '30s'")
        await begin_changing(db)
        if (version := await checked_version(db)) < len(schema.MIGRATIONS):
            await shut_out_processes(db)
            await apply(db, version)
            log.info("Bringing the database from format %d to %d", version, len(schema.MIGRATIONS))
        await db.commit()


async def begin_changing(db: Connection) -> None:
    await db.run("BEGIN")
    await db.run("SELECT pg_advisory_xact_lock(?, 0)", Lock.SCHEMA)


async def shut_out_processes(db: Connection) -> None:
    """Keeps other processes from starting until the transaction ends, or raises if one is running."""
    if not await db.number("SELECT pg_try_advisory_xact_lock(?, 0)", Lock.RUNNING):
        raise StorageUnavailable("other processes are using it, and must all be stopped first")


async def apply(db: Connection, version: int) -> None:
    for migration in schema.MIGRATIONS[version:]:
        steps = migration.read_text(encoding="utf-8")
        await db.script(re.sub(rf"\b({'|'.join(_TYPES)})\b", lambda found: _TYPES[found[0]], steps))
    await installation.put(db, FORMAT, str(len(schema.MIGRATIONS)))


@asynccontextmanager
async def read_only(url: DatabaseUrl) -> AsyncIterator[Connection]:
    """Opens the database for reading, which is safe beside running processes."""
    async with connected(url, writable=False) as db:
        if not (version := await checked_version(db)):
            raise NoDatabase(url)
        if version < len(schema.MIGRATIONS):
            raise StorageUnavailable("it has an older format, until this release of the bot has run on it")
        yield db
