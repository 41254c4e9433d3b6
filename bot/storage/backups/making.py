"""Making one backup, and deleting unwanted copies. Both block for as long as the disk takes."""

import asyncio
import errno
import filecmp
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot import program
from bot.storage.backup import back_up, copy_whole, rename_durably
from bot.storage.backups import expiry
from bot.storage.backups.checks import check_ledger, check_pages
from bot.storage.backups.files import Copy, Folders, Kind, delete_sidecars, in_series, sidecar
from bot.storage.connection import FILE_NAME, read_only

log = logging.getLogger(__name__)

# A backup never takes the last of the disk, which play needs.
_BYTES_LEFT_FOR_PLAY = 20_000_000
_LITTLE_ROOM = 100_000_000


def make_backup(folders: Folders, series: str, now: float) -> Copy:
    """Backs up the database, unless the newest backup is the same. Returns the newest."""
    _create_folder(folders)
    for unfinished in folders.backups.glob(f"stud-dealer-*-{series}-*.sqlite3.partial"):
        unfinished.unlink()
    newest = next(reversed(in_series(folders.copies(), series)), None)
    with scratch_file(folders) as snapshot:
        _require_room(folders.data, _size_of(folders.database))
        asyncio.run(_take(folders.database, snapshot))
        if newest and newest.path.parent == folders.backups and _are_alike(snapshot, newest.path):
            return newest
        asyncio.run(_check(snapshot))
        number = newest.number + 1 if newest else 1
        target = folders.for_backup(now, series, number)
        if folders.backups.stat().st_dev == folders.data.stat().st_dev and not folders.chosen:
            rename_durably(snapshot, target)
        else:
            _copy(snapshot, target)
    log.info("Backed up to %s", target)
    return Copy(target, Kind.BACKUP, now, series, number)


def _create_folder(folders: Folders) -> None:
    try:
        # Without its parents: a drive that is not there must not be replaced by a folder on this one.
        folders.backups.mkdir(mode=0o700, exist_ok=True)
    except FileExistsError as error:
        raise OSError(error.errno, "that is a file, so move it or name a folder in BACKUP_DIR") from None
    except (FileNotFoundError, NotADirectoryError) as error:
        step = "so connect its drive, create it or correct BACKUP_DIR"
        raise OSError(error.errno, f"there is no folder {folders.backups.parent}, {step}") from None


@contextmanager
def scratch_file(folders: Folders) -> Iterator[Path]:
    """A path for a copy in the making. Only the holder of the data folder's lock may use it."""
    shutil.rmtree(folders.scratch, ignore_errors=True)
    folders.scratch.mkdir(mode=0o700)
    try:
        yield folders.scratch / FILE_NAME
    finally:
        shutil.rmtree(folders.scratch, ignore_errors=True)


async def _take(database: Path, snapshot: Path) -> None:
    async with read_only(database) as db:
        await back_up(db, snapshot)


async def _check(snapshot: Path) -> None:
    async with read_only(snapshot) as db:
        await check_pages(db, snapshot)
        if damaged := (await check_ledger(db)).damaged:
            log.warning(
                "%d record(s) cannot be read. `%s audit` names them.", len(damaged), program.as_typed()
            )


def _copy(snapshot: Path, target: Path) -> None:
    _require_room(target.parent, snapshot.stat().st_size)
    copy_whole(snapshot, target)
    if not _are_alike(snapshot, target):
        target.unlink()
        raise OSError(errno.EIO, "the copy differs from what was written", str(target))


def _are_alike(one: Path, other: Path) -> bool:
    filecmp.clear_cache()
    return filecmp.cmp(one, other, shallow=False)


def _size_of(database: Path) -> int:
    return sum(each.stat().st_size for each in (database, sidecar(database, "wal")) if each.exists())


def _require_room(folder: Path, size: int) -> None:
    if shutil.disk_usage(folder).free < size + _BYTES_LEFT_FOR_PLAY:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder))


def nearly_full(folders: Folders) -> tuple[Path, int] | None:
    """A folder whose disk has little more room than a backup needs, with its free bytes."""
    for folder in filter(Path.is_dir, (folders.data, folders.backups)):
        if (free := shutil.disk_usage(folder).free) < _LITTLE_ROOM + 2 * _size_of(folders.database):
            return folder, free
    return None


def delete_unwanted(folders: Folders, series: str, now: float, *, only_too_old: bool) -> None:
    """Deletes copies by their age, but never the last that there is, nor another bot's in BACKUP_DIR."""
    copies = folders.copies()
    own = in_series(copies, series)
    private = (folders.data, folders.default)
    others = [each for each in copies if each.series != series and each.path.parent in private]
    for copy in expiry.unwanted(own, now):
        if expiry.is_too_old(copy, now) or not only_too_old:
            _delete(copy)
    for copy in others if own else others[:-1]:
        if expiry.is_too_old(copy, now):
            _delete(copy)
    _delete_unfinished(folders.data)


def _delete_unfinished(data: Path) -> None:
    """Deletes what an upgrade or a restore had half copied when it was killed."""
    for path in [*data.glob("stud-dealer.format-*"), *data.glob("stud-dealer.replaced-*")]:
        is_lone_log = (
            path.name.endswith("-wal") and not path.with_name(path.name.removesuffix("-wal")).exists()
        )
        if is_lone_log or path.suffix == ".partial":
            path.unlink()


def _delete(copy: Copy) -> None:
    try:
        delete_sidecars(copy.path)
        copy.path.unlink(missing_ok=True)
    except OSError as error:  # On Windows, a program that syncs or scans it may have it open.
        log.warning("Cannot delete %s yet: %s", copy.path, error.strerror)
