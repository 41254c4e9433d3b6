"""Where copies of the database lie, and what their names say."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from bot.storage.connection import FILE_NAME

_TIME, _TIME_PATTERN = "%Y-%m-%d-%H%M%S", r"(?P<time>\d{4}-\d\d-\d\d-\d{6})Z"
_BACKUP = re.compile(rf"stud-dealer-{_TIME_PATTERN}-(?P<series>[0-9a-f]{{8}})-(?P<number>\d{{1,9}})\.sqlite3")
_REPLACED = re.compile(rf"stud-dealer\.replaced-{_TIME_PATTERN}\.sqlite3")
_BEFORE_UPGRADE = re.compile(r"stud-dealer\.format-\d+\.sqlite3")


class Kind(StrEnum):
    BACKUP = "backup"
    BEFORE_UPGRADE = "before-upgrade"
    REPLACED = "replaced"  # by a restore


@dataclass(frozen=True, slots=True)
class Copy:
    path: Path
    kind: Kind
    made_at: float
    series: str = ""  # tells one bot's backups from another's in a shared folder
    number: int = 0  # orders a series, which a wrong clock could not


@dataclass(frozen=True, slots=True)
class Folders:
    data: Path
    chosen: Path | None = None  # BACKUP_DIR

    @property
    def database(self) -> Path:
        return self.data / FILE_NAME

    @property
    def default(self) -> Path:
        return self.data / "backups"

    @property
    def backups(self) -> Path:
        return self.chosen or self.default

    @property
    def scratch(self) -> Path:
        """Where a copy is checked before it counts. Whatever a crash leaves here is worthless."""
        return self.data / "unfinished-copy"

    @property
    def asked(self) -> Path:
        """Where a backup is left for the next start to restore."""
        return self.data / "restore-at-start.sqlite3"

    def for_backup(self, now: float, series: str, number: int) -> Path:
        return self.backups / f"stud-dealer-{_stamp(now)}Z-{series}-{number}.sqlite3"

    def for_replaced(self, now: float) -> Path:
        path = self.data / f"stud-dealer.replaced-{_stamp(now)}Z.sqlite3"
        return self.for_replaced(now + 1) if path.exists() else path

    def copies(self) -> list[Copy]:
        """Every copy in the data folder and the backup folders, oldest first. Other files are left out."""
        # By name, since one folder can have two paths, and the newest must not pass for its own elder.
        places = (self.data, self.default, self.backups)
        by_name = {each.path.name: each for place in places for each in copies_in(place)}
        return sorted(by_name.values(), key=lambda each: (each.made_at, each.number))


def copies_in(folder: Path) -> list[Copy]:
    try:
        paths = list(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    return list(filter(None, map(_copy_at, paths)))


def _copy_at(path: Path) -> Copy | None:
    with suppress(ValueError, FileNotFoundError):
        if found := _BACKUP.fullmatch(path.name):
            return Copy(path, Kind.BACKUP, _moment(found["time"]), found["series"], int(found["number"]))
        if found := _REPLACED.fullmatch(path.name):
            return Copy(path, Kind.REPLACED, _moment(found["time"]))
        if _BEFORE_UPGRADE.fullmatch(path.name):
            return Copy(path, Kind.BEFORE_UPGRADE, path.stat().st_mtime)
    return None


def in_series(copies: list[Copy], series: str) -> list[Copy]:
    """One bot's backups, in the order in which they were made."""
    return sorted((each for each in copies if each.series == series), key=lambda each: each.number)


def sidecar(database: Path, ending: str) -> Path:
    return database.with_name(f"{database.name}-{ending}")


def has_log(database: Path) -> bool:
    """Whether a write-ahead log beside a database holds pages, which its own file may lack."""
    log = sidecar(database, "wal")
    return log.is_file() and log.stat().st_size > 0


def delete_sidecars(database: Path) -> None:
    """Deletes SQLite's own files beside a database, which it would apply to any other of that name."""
    for ending in ("wal", "shm", "journal"):
        sidecar(database, ending).unlink(missing_ok=True)


def _stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime(_TIME)


def _moment(stamp: str) -> float:
    return datetime.strptime(stamp, _TIME).replace(tzinfo=UTC).timestamp()
