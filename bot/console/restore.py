"""`stud-dealer restore`, and the restore at a start, for a host that has no terminal."""

import asyncio
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.console.backup_list import copies_of, listing, why_out_of_sight
from bot.console.setup import doubts_about, explaining_database, read_config, sole_use_of
from bot.console.wording import WORDS, Failure
from bot.console.wrong_folder import refuse_wrong_folder
from bot.sessions.erasing_again import erase_again
from bot.storage.backups import restoring
from bot.storage.backups.checks import DamagedFile, UnsoundLedger
from bot.storage.backups.files import Folders, delete_sidecars
from bot.storage.backups.making import scratch_file
from bot.storage.connection import BadStatement, ConstraintViolated, NewerDatabase, NoDatabase


def restore(file: Path | None) -> int:
    settings = read_config()
    if settings.database_url:
        raise Failure("restore-postgres")
    for doubt in doubts_about(settings):
        print(doubt)
    refuse_wrong_folder(settings, file)
    folders = Folders(settings.data_dir, settings.backup_dir)
    if file is None:
        print(asyncio.run(listing(folders)))
        return 0
    backup, is_new = _find(file, folders), not os.path.isdir(folders.data)  # noqa: PTH112
    with sole_use_of(folders.data, refusal="restore-while-running"), explaining_database(folders.database):
        asyncio.run(_restore(backup, folders))
    print(WORDS("restored-anew", path=str(folders.data)) if is_new else WORDS("restored-start"))
    return 0


async def restore_if_asked(folders: Folders) -> None:
    """Restores the file that was left for it, and deletes that, so that the next start keeps later play."""
    if not folders.asked.is_file():
        return
    try:
        await _restore(folders.asked, folders)
    except Failure as why:
        raise Failure("restore-at-start-refused", why=why, path=folders.asked) from None
    try:
        delete_sidecars(folders.asked)
        folders.asked.unlink()
    except OSError as error:
        raise Failure("restore-at-start-stays", path=folders.asked, cause=error.strerror) from None


def _find(file: Path, folders: Folders) -> Path:
    """The file that was named. The name of a listed one is enough."""
    named = Path(str(file).strip(" \"'")).expanduser()
    paths = (file, named, folders.backups / named, folders.default / named, folders.data / named)
    for path in filter(os.path.isfile, paths):  # Path.is_file raises in a folder that may not be read
        if folders.database.exists() and path.samefile(folders.database):
            raise Failure("restore-itself", path=path)
        return path
    if any(map(os.path.isdir, paths)):
        raise Failure("restore-folder", path=file)
    if why := why_out_of_sight(folders):
        raise Failure("restore-no-file-in-sight", path=file, why=why)
    raise Failure("restore-no-file", path=file)


async def _restore(backup: Path, folders: Folders) -> None:
    others = [folders.database, *(each.path for each in copies_of(folders))]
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
    ]
    print(*filter(None, said), sep="\n", flush=True)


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
