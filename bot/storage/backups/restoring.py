"""Putting a backup in place of the database. After each step, the old one or the new is there, whole."""

from contextlib import suppress
from pathlib import Path

from bot.storage.audit import Audit
from bot.storage.backup import copy_whole, rename_durably
from bot.storage.backups.checks import check_ledger, check_pages
from bot.storage.backups.files import Folders, delete_sidecars, has_log, sidecar
from bot.storage.connection import NoDatabase, SqliteConnection, StorageUnavailable
from bot.storage.schema import apply_migrations, checked_version


class InUse(Exception):
    """Another program has the database open."""


async def stage(backup: Path, staged: Path) -> Audit:
    """Copies a backup, checks the copy and upgrades it. The backup itself is never opened as a database."""
    _copy_with_log(backup, staged)
    db = await SqliteConnection.open(staged, writable=True)
    try:
        await check_pages(db, staged)
        if not (version := await checked_version(db)):
            raise NoDatabase(backup)
        await apply_migrations(db, version)
        return await check_ledger(db)
    finally:
        await db.close()


async def swap_in(staged: Path, folders: Folders, now: float) -> Path | None:
    """Makes the staged copy the database. Returns where the one before it is kept, if there was one."""
    aside = None
    if folders.database.exists():
        aside = folders.for_replaced(now)
        # It is copied and not moved, so that there is no moment without a database.
        _copy_with_log(folders.database, aside)
        await _fold_in_log(folders.database)
    delete_sidecars(folders.database)
    rename_durably(staged, folders.database)
    return aside


def _copy_with_log(source: Path, target: Path) -> None:
    """Copies a database with its write-ahead log, which after a crash holds the latest play."""
    if has_log(source):
        copy_whole(sidecar(source, "wal"), sidecar(target, "wal"))
    copy_whole(source, target)


async def _fold_in_log(database: Path) -> None:
    """Moves the write-ahead log into the file, so that deleting it loses nothing."""
    with suppress(StorageUnavailable):  # It is damaged, and has been set aside as it was.
        db = await SqliteConnection.open(database, writable=True)
        try:
            if await db.number("PRAGMA wal_checkpoint(TRUNCATE)"):
                raise InUse(database)
        finally:
            await db.close()
