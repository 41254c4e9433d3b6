"""Whether a database file is whole, whether its books add up, and whose it is."""

import hashlib
import sqlite3
from enum import StrEnum
from pathlib import Path

from bot.storage import installation
from bot.storage.audit import Audit, audit
from bot.storage.backups.files import has_log
from bot.storage.connection import (
    BadStatement,
    Connection,
    ConstraintViolated,
    EmptyDatabase,
    NewerDatabase,
    NoDatabase,
    StorageUnavailable,
    read_only,
)
from bot.storage.players import FINGERPRINT_KEY
from bot.storage.schema import in_present_format


class Loss(StrEnum):
    MISSING = "missing"
    EMPTY = "empty"
    DAMAGED = "damaged"


class DamagedFile(Exception):
    """The file's pages are not all there, or SQLite finds fault with them. The message says how."""


class UnsoundLedger(Exception):
    """The file is whole, but its balances do not add up."""


_UNREADABLE = (OSError, NoDatabase, EmptyDatabase, StorageUnavailable, BadStatement, ConstraintViolated)


async def loss_of(database: Path) -> Loss | None:
    """What has become of a database, or None if it is whole."""
    try:
        async with read_only(database) as db:
            await check_pages(db, database, "quick_check")
            return None if await db.number("PRAGMA user_version") else Loss.EMPTY
    except NoDatabase:
        return Loss.MISSING
    except EmptyDatabase:
        return Loss.EMPTY
    except DamagedFile:
        return Loss.DAMAGED


async def can_be_restored(copy: Path) -> bool:
    try:
        async with read_only(copy) as db:
            await check_pages(db, copy)
        async with in_present_format(copy) as db:
            await check_ledger(db)
    except (*_UNREADABLE, DamagedFile, UnsoundLedger, NewerDatabase):
        return False
    return True


async def check_pages(db: Connection, file: Path, pragma: str = "integrity_check") -> None:
    try:
        ((verdict,),) = await db.run(f"PRAGMA {pragma}(1)")
    except StorageUnavailable as error:
        code = getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise DamagedFile(verdict.splitlines()[-1])
    # SQLite reads the missing end of a last page as zeros, which its own check may not notice.
    stated = await db.number("PRAGMA page_count") * await db.number("PRAGMA page_size")
    if (lacking := stated - file.stat().st_size) > 0 and not has_log(file):  # noqa: ASYNC240
        raise DamagedFile(f"it is cut short by {lacking:,} of {stated:,} bytes")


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
