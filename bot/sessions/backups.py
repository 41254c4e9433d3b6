"""Backing up at each start and each day, on a thread that play never waits for."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress

from bot.sessions.background import Background, Job
from bot.sessions.troubles import BackupFailed, DiskNearlyFull, StorageTrouble
from bot.storage import installation, players
from bot.storage.backups import making
from bot.storage.backups.checks import DamagedFile, UnsoundLedger, series_of
from bot.storage.backups.expiry import DAY, WEEK
from bot.storage.backups.files import Folders, in_series
from bot.storage.connection import BadStatement, NoDatabase, StorageUnavailable
from bot.storage.database import Database

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 600
_SECONDS_BEFORE_RETRY = 3600
_LONGEST_ROUND = 1800  # after which a folder is taken not to answer
_SECONDS_TO_FINISH = 2  # when the bot stops
_FAILURES = (OSError, StorageUnavailable, BadStatement, NoDatabase, DamagedFile, UnsoundLedger)


class Backups:
    def __init__(
        self,
        folders: Folders,
        db: Database,
        background: Background,
        report: Callable[[Sequence[StorageTrouble]], None],
    ) -> None:
        """Makes the job that backs up. After each look, `report` is given all that is wrong just then."""
        self._folders, self._db, self._clock, self._report = folders, db, background.clock, report
        self.last_at: float | None = None
        self.failure: BackupFailed | None = None
        self._tried_at: float | None = None
        self._looked_at: float | None = None
        self._round: asyncio.Future[DiskNearlyFull | None] | None = None
        self.checking = Job(background, self._check)

    async def stop(self) -> None:
        self.checking.stop()
        if self._round:
            await asyncio.wait([self._round], timeout=_SECONDS_TO_FINISH)

    async def _check(self) -> None:
        disk = None
        try:
            if self._round is None or self._round.done():
                series, now = await self._series(), self._clock.now()
                self._round = _on_own_thread(lambda: self._look_after(series, now))
            if (await asyncio.wait([self._round], timeout=_LONGEST_ROUND))[0]:
                disk = self._round.result()
            else:
                raise TimeoutError("the folder does not answer")
        except _FAILURES as error:
            self._note_failure(error)
        self._report([each for each in (self.failure, disk) if each])
        self.checking.trigger_in(SECONDS_BETWEEN_LOOKS)

    async def _series(self) -> str:
        if not await installation.get(self._db.lookups, players.FINGERPRINT_KEY):
            await self._db.transaction(players.fingerprint_key)
        return await series_of(self._db.lookups)

    def _look_after(self, series: str, now: float) -> DiskNearlyFull | None:
        """Backs up if that is due, deletes what is no longer wanted, and looks at the disks. It blocks."""
        if self._looked_at is None:
            with suppress(OSError):
                own = in_series(self._folders.copies(), series)
                self._looked_at = self.last_at = own[-1].made_at if own else None
        wait = _SECONDS_BEFORE_RETRY if self.failure else DAY
        if self._tried_at is None or not 0 <= now - self._tried_at < wait:
            self._tried_at = now
            try:
                self.last_at, self.failure = making.make_backup(self._folders, series, now).made_at, None
            except Exception as error:  # A fault of ours must reach the owner too.
                self._note_failure(error)
        # A clock that has leapt may be wrong. It has until the next look to be set right.
        if self._looked_at is None or now - self._looked_at < WEEK:
            with suppress(OSError):  # A folder that cannot be listed fails the backup too.
                making.delete_unwanted(self._folders, series, now, only_too_old=bool(self.failure))
        self._looked_at = now
        full = making.nearly_full(self._folders)
        return DiskNearlyFull(*full) if full else None

    def _note_failure(self, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or str(error)
        cause = "the database is gone" if isinstance(error, NoDatabase) else cause
        self.failure = BackupFailed(self._folders.backups, cause, self.last_at)
        fault = None if isinstance(error, _FAILURES) else error
        log.warning("Cannot back up to %s: %s", self._folders.backups, cause, exc_info=fault)


def _on_own_thread(work: Callable[[], DiskNearlyFull | None]) -> asyncio.Future[DiskNearlyFull | None]:
    """Runs work on a daemon thread. A pool's thread that hung on a folder would keep the bot from ending."""
    outcome: Future[DiskNearlyFull | None] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="backups", daemon=True).start()
    return asyncio.wrap_future(outcome)
