"""The list of backups, the one to restore, and refusing to start afresh where there is one."""

import os
from datetime import UTC, datetime

from bot import program
from bot.console.wording import WORDS, Failure
from bot.storage.backups.checks import Loss, can_be_restored, loss_of
from bot.storage.backups.files import Copy, Folders, Kind, in_series


def copies_of(folders: Folders) -> list[Copy]:
    try:
        return folders.copies()
    except OSError as error:
        raise Failure("backups-unreadable", path=error.filename, cause=error.strerror) from None


def _newest_first(copies: list[Copy]) -> list[Copy]:
    """Backups, with each bot's together, and then the other copies."""
    series = dict.fromkeys(each.series for each in reversed(copies) if each.kind is Kind.BACKUP)
    backups = [each for name in series for each in reversed(in_series(copies, name))]
    return backups + [each for each in reversed(copies) if each.kind is not Kind.BACKUP]


def why_out_of_sight(folders: Folders) -> str:
    """Says what is wrong with BACKUP_DIR, if it is set and is no folder."""
    if not folders.chosen or os.path.isdir(folders.chosen):  # noqa: PTH112 - Path.is_dir can raise
        return ""
    key = "backup-dir-is-file" if os.path.isfile(folders.chosen) else "backup-dir-away"  # noqa: PTH113
    return WORDS(key, folder=str(folders.chosen))


async def listing(folders: Folders) -> str:
    if not (copies := _newest_first(copies_of(folders))):
        return why_out_of_sight(folders) or WORDS("backups-none", path=str(folders.backups))
    rows = [WORDS("backups-row", when=_when(each), kind=each.kind, path=str(each.path)) for each in copies]
    return "\n".join([*rows, "", await _advice(copies, folders)])


async def _advice(copies: list[Copy], folders: Folders) -> str:
    """Names the newest copy that `restore` would take, and the newer ones that it would not."""
    said = [why_out_of_sight(folders)]
    is_of_several = len({each.series for each in copies if each.series}) > 1
    for copy in copies:
        if await can_be_restored(copy.path):
            key = "backups-of-several" if is_of_several else "backups-newest"
            file = program.quoted(copy.path)
            said.append(WORDS(key, when=_when(copy), file=file, program=program.as_typed()))
            break
        said.append(WORDS("backups-unfit", path=str(copy.path)))
    else:
        said.append(WORDS("backups-none-fit", program=program.as_typed()))
    return "\n".join(filter(None, said))


def _when(copy: Copy) -> str:
    return datetime.fromtimestamp(copy.made_at, UTC).strftime("%Y-%m-%d %H:%M UTC")


async def refuse_if_lost(folders: Folders) -> None:
    """Refuses to start if the database is missing or damaged, and there are or may be backups."""
    if not (loss := await loss_of(folders.database)):
        return
    if copies := _newest_first(copies_of(folders)):
        advice = await _advice(copies, folders)
        raise Failure("database-lost", path=folders.database, loss=loss, advice=advice, asked=folders.asked)
    is_first_use = loss is Loss.MISSING and folders.backups.parent.is_dir() and not folders.backups.exists()
    if not is_first_use and (why := why_out_of_sight(folders)):
        raise Failure("backups-away", path=folders.database, loss=loss, why=why)
