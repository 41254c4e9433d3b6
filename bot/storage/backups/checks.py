"""Whether a database file is whole, whether its books add up, and whose it is."""

import hashlib
import sqlite3
from enum import StrEnum
from pathlib import Path

from bot.storage import installation
from bot.storage.audit import Audit, audit
from bot.storage.connection import Connection, EmptyDatabase, NoDatabase, StorageUnavailable, read_only
from bot.storage.players import FINGERPRINT_KEY


class Loss(StrEnum):
    MISSING = "missing"
    EMPTY = "empty"
    DAMAGED = "damaged"


class DamagedFile(Exception):
    """SQLite finds fault with the file's pages. The message is its own."""


class UnsoundLedger(Exception):
    """The file is whole, but its balances do not add up."""


async def loss_of(database: Path) -> Loss | None:
    """What has become of a database, or None if it is whole."""
    try:
        async with read_only(database) as db:
            await _check_pages(db, "quick_check")
            return None if await db.number("PRAGMA user_version") else Loss.EMPTY
    except NoDatabase:
        return Loss.MISSING
    except EmptyDatabase:
        return Loss.EMPTY
    except DamagedFile:
        return Loss.DAMAGED


async def check_pages(db: Connection) -> None:
    await _check_pages(db, "integrity_check")


async def _check_pages(db: Connection, pragma: str) -> None:
    try:
        ((verdict,),) = await db.run(f"PRAGMA {pragma}(1)")
    except StorageUnavailable as error:
        code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise DamagedFile(verdict.splitlines()[-1])


async def check_ledger(db: Connection) -> Audit:
    """Audits a copy. A damaged record is let through, or one old hand would stop all backups for good."""
    found = await audit(db)
    if found.discrepancies:
        raise UnsoundLedger("the ledger does not add up")
    return found


async def series_of(db: Connection) -> str:
    """A short name that a database shares with all its copies, and with no other bot's."""
    key = await installation.get(db, FINGERPRINT_KEY) or ""
    return hashlib.sha256(f"backups:{key}".encode()).hexdigest()[:8]
