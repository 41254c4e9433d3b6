"""How the bot itself is doing: its version and backups for admins, and its troubles for its owner."""

from collections.abc import Sequence

from bot import __version__
from bot.sessions.backups import Backups
from bot.sessions.troubles import BackupFailed, DiskNearlyFull, EventMissed, StorageTrouble
from bot.ui.screens.message import PlainMessage
from bot.ui.text.markup import bold, clip, dotted, escape, from_now, lines, small
from bot.ui.text.words import Words

_LONGEST_DETAIL = 200


def health_lines(words: Words, backups: Backups | None, *, on_postgres: bool) -> str:
    """What `/dealer check` says. Any server's admins read it, so it names no folder and no cause."""
    last = _last_backup(words, backups.last_at) if backups else ""
    return lines(
        f"⚠️ {words('health-backup-failed')}" if backups and backups.failure else "",
        small(dotted(f"stud-dealer {__version__}", words("health-postgres") if on_postgres else last)),
    )


def owner_alert(
    words: Words, troubles: Sequence[StorageTrouble], missed: Sequence[EventMissed]
) -> PlainMessage:
    told = [_trouble(words, each) for each in troubles]
    if missed:
        first = min(each.starts_at for each in missed)
        told.append(words("alert-missed", count=len(missed), when=f"<t:{first}:f>"))
    return PlainMessage(
        lines(bold(words("alert-title")), *(f"⚠️ {each}" for each in told), small(words("alert-why")))
    )


def _trouble(words: Words, trouble: StorageTrouble) -> str:
    folder = escape(clip(str(trouble.folder), _LONGEST_DETAIL))
    match trouble:
        case BackupFailed(cause=cause, last_at=last_at):
            failed = words("alert-backup", folder=folder, cause=escape(clip(cause, _LONGEST_DETAIL)))
            return lines(failed, _last_backup(words, last_at))
        case DiskNearlyFull(free_bytes=free):
            return words("alert-disk", folder=folder, megabytes=free // 1_000_000)


def _last_backup(words: Words, moment: float | None) -> str:
    return words("health-no-backup") if moment is None else words("health-last-backup", when=from_now(moment))
