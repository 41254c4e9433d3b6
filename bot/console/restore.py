"""`stud-dealer restore`, and refusing to start afresh where there is something to restore."""

import asyncio
import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.console.setup import explaining_database, read_config, sole_use_of
from bot.console.wording import WORDS, Failure
from bot.sessions.erasing_again import erase_again
from bot.storage.backups import restoring
from bot.storage.backups.checks import DamagedFile, Loss, UnsoundLedger, loss_of
from bot.storage.backups.files import Copy, Folders, Kind, in_series
from bot.storage.backups.making import scratch_file
from bot.storage.connection import BadStatement, ConstraintViolated, NewerDatabase, NoDatabase


def restore(file: Path | None) -> int:
    settings = read_config()
    if settings.database_url:
        raise Failure("restore-postgres")
    folders = Folders(settings.data_dir, settings.backup_dir)
    if file is None:
        print(_listing(folders))
        return 0
    backup = _find(file, folders)
    with sole_use_of(folders.data, refusal="restore-while-running"), explaining_database(folders.database):
        asyncio.run(_restore(backup, folders))
    return 0


def _find(file: Path, folders: Folders) -> Path:
    """The file that was named. The name of a listed one is enough."""
    named = Path(str(file).strip(" \"'")).expanduser()
    for path in (file, named, folders.backups / named, folders.default / named, folders.data / named):
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises in a folder that may not be read
            if folders.database.exists() and path.samefile(folders.database):
                raise Failure("restore-itself", path=path)
            return path
    raise Failure("restore-no-file", path=file)


async def _restore(backup: Path, folders: Folders) -> None:
    others = [folders.database, *(each.path for each in _copies(folders))]
    with _explaining(backup), scratch_file(folders) as staged:
        found = await restoring.stage(backup, staged)
        erased = await erase_again(staged, [each for each in others if each != backup])
        aside = await restoring.swap_in(staged, folders, time.time())
    said = [
        WORDS("restored", file=str(backup), path=str(folders.database)),
        WORDS("audit-clean", hands=found.hands, accounts=found.accounts, transfers=found.transfers),
        WORDS("audit-damaged", count=len(found.damaged)) if found.damaged else "",
        WORDS("restored-forgotten", count=len(erased.players)) if erased.players else "",
        WORDS("restored-erased", count=len(erased.erased_servers)) if erased.erased_servers else "",
        WORDS("restored-aside", path=str(aside)) if aside else "",
        WORDS("restored-start"),
    ]
    print(*filter(None, said), sep="\n")


@contextmanager
def _explaining(backup: Path) -> Iterator[None]:
    try:
        yield
    except DamagedFile as error:
        raise Failure("restore-damaged", path=backup, cause=error) from None
    except (NoDatabase, BadStatement, ConstraintViolated):
        raise Failure("restore-not-ours", path=backup) from None
    except UnsoundLedger:
        raise Failure("restore-unsound", path=backup) from None
    except NewerDatabase as error:
        raise Failure("restore-newer", path=backup, found=error.found, supported=error.supported) from None
    except restoring.InUse as path:
        raise Failure("restore-in-use", path=path) from None
    except OSError as error:
        raise Failure("restore-failed", path=error.filename or backup, cause=error.strerror) from None


def _copies(folders: Folders) -> list[Copy]:
    try:
        return folders.copies()
    except OSError as error:
        raise Failure("backups-unreadable", path=error.filename, cause=error.strerror) from None


def _newest_first(copies: list[Copy]) -> list[Copy]:
    """Backups, with each bot's together, and then the other copies."""
    series = dict.fromkeys(each.series for each in reversed(copies) if each.kind is Kind.BACKUP)
    backups = [each for name in series for each in reversed(in_series(copies, name))]
    return backups + [each for each in reversed(copies) if each.kind is not Kind.BACKUP]


def _listing(folders: Folders) -> str:
    if not (copies := _newest_first(_copies(folders))):
        return WORDS("backups-none", path=str(folders.backups))
    rows = [WORDS("backups-row", when=_when(each), kind=each.kind, path=str(each.path)) for each in copies]
    return "\n".join([*rows, "", _advice(copies)])


def _advice(copies: list[Copy]) -> str:
    if len({each.series for each in copies if each.series}) > 1:
        return WORDS("backups-of-several", when=_when(copies[0]), path=str(copies[0].path))
    path = str(copies[0].path)
    quoted = subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
    return WORDS("backups-newest", when=_when(copies[0]), file=quoted)


def _when(copy: Copy) -> str:
    return datetime.fromtimestamp(copy.made_at, UTC).strftime("%Y-%m-%d %H:%M UTC")


async def refuse_if_lost(folders: Folders) -> None:
    """Refuses to start if the database is missing or damaged, and there are or may be backups."""
    if not (loss := await loss_of(folders.database)):
        return
    if copies := _newest_first(_copies(folders)):
        raise Failure("database-lost", path=folders.database, loss=loss, advice=_advice(copies))
    if loss is Loss.MISSING and not folders.backups.parent.is_dir():
        raise Failure("backups-away", path=folders.database, folder=folders.backups)
