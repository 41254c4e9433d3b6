"""Telling the application's owner of troubles, in at most one DM a day."""

import logging
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from bot.sessions.background import Background, Job
from bot.sessions.troubles import EventMissed, StorageTrouble
from bot.storage import installation, players
from bot.storage.connection import StorageUnavailable
from bot.storage.database import Database
from bot.ui.delivery.transport import DeliveryError, Priority, Transport, nonce_for
from bot.ui.screens.admin.health import owner_alert
from bot.ui.text.words import Words, language_of

log = logging.getLogger(__name__)

_DAY = 24 * 3600
SECONDS_TO_GATHER = 10  # so that the troubles of one start share a DM
_TOLD_AT = "owner_told_at"


class OwnerAlerts:
    def __init__(
        self,
        transport: Transport,
        db: Database,
        background: Background,
        owner_id: Callable[[], int | None],
        data_dir: Path,
    ) -> None:
        self._transport, self._db, self._clock, self._owner_id = transport, db, background.clock, owner_id
        # A full disk refuses a row, but still takes an empty file. Its time is that of the DM.
        self._marker = data_dir / "owner-told"
        self._troubles: Sequence[StorageTrouble] = ()
        self._missed: list[EventMissed] = []
        self._told_at = 0.0
        self.telling = Job(background, self._tell)

    def set_troubles(self, troubles: Sequence[StorageTrouble]) -> None:
        """Notes what is wrong now. What has come right before the owner could be told is dropped."""
        self._troubles = troubles
        if troubles:
            self.telling.trigger_in(SECONDS_TO_GATHER)

    def note_missed(self, event: EventMissed) -> None:
        self._missed.append(event)
        self.telling.trigger_in(SECONDS_TO_GATHER)

    async def _tell(self) -> None:
        owner_id, missed, now = self._owner_id(), list(self._missed), self._clock.now()
        if not (owner_id and (self._troubles or missed)):
            return
        # A time far ahead was noted by a wrong clock, and must not silence the bot.
        if waits := [at + _DAY - now for at in await self._times_told() if abs(now - at) < _DAY]:
            self.telling.trigger_in(max(waits))
            return
        words = Words()
        with suppress(StorageUnavailable):  # which may be the very trouble
            words = Words(language_of(await players.locale_of(self._db.lookups, owner_id)))
        alert, nonce = owner_alert(words, self._troubles, missed), nonce_for("alert", owner_id, now // _DAY)
        try:
            channel_id = await self._transport.open_dm(owner_id, Priority.SPECTATORS)
            await self._transport.post(channel_id, alert, nonce, Priority.SPECTATORS)
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
            log.warning("Cannot send the owner a DM (%s). It would have said: %s", failure, alert.text)
        del self._missed[: len(missed)]
        await self._note_told(now)

    async def _times_told(self) -> list[float]:
        times = [self._told_at]
        with suppress(StorageUnavailable):
            times.append(float(await installation.get(self._db.lookups, _TOLD_AT) or 0))
        with suppress(OSError):
            times.append(self._marker.stat().st_mtime)
        return times

    async def _note_told(self, now: float) -> None:
        self._told_at = now
        try:
            await self._db.transaction(partial(installation.put, name=_TOLD_AT, value=str(now)))
        except StorageUnavailable:
            with suppress(OSError):
                self._marker.touch()
                os.utime(self._marker, (now, now))
