"""Keeps a channel and its players up to date with one table, and tells its clock what they can see."""

import logging
from contextlib import suppress

from bot.poker.refusal import Refusal
from bot.sessions.background import Job
from bot.sessions.session import Session
from bot.storage.connection import StorageUnavailable
from bot.table.requests import Abandon
from bot.table.status import Ending
from bot.table.views import TableView
from bot.table.waits import Wait
from bot.ui.delivery.dms import HoleCardDms
from bot.ui.delivery.panel_writer import PanelWriter
from bot.ui.delivery.pings import Pings
from bot.ui.delivery.sent_messages import SentMessages
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, Transport, nonce_for
from bot.ui.screens.recap import recap_screen

log = logging.getLogger(__name__)


class Presenter:
    def __init__(self, session: Session, transport: Transport) -> None:
        self._session = session
        self._sent = SentMessages(session, transport)
        self.panel = PanelWriter(self._sent)
        self.hole_cards = HoleCardDms(self._sent)
        self._pings = Pings(self._sent)
        self._showing = Job(session.services.background, self._show)
        self._refused_since: float | None = None

    @property
    def is_locked_out(self) -> bool:
        return self._refused_since is not None

    def update(self) -> None:
        self._showing.trigger()
        self.hole_cards.update()
        self._pings.update()

    def redraw(self) -> None:
        self.update()
        self._sent.delete_later()

    def remind(self, wait: Wait) -> None:
        self._session.services.background.spawn(self._remind(wait))

    def move_to_bottom(self) -> None:
        self.panel.move_to_bottom()
        self._showing.trigger()

    def allow_pictures(self, allowed: bool) -> None:
        if allowed != self._sent.record.pictures:
            self._sent.record.pictures = allowed
            self._sent.save()

    def stop(self) -> None:
        for part in (self._showing, self.hole_cards, self._sent):
            part.stop()

    async def _remind(self, wait: Wait) -> None:
        try:
            with suppress(StorageUnavailable):
                await self._pings.send(wait)
        except DeliveryError as failure:
            # Only an outage restarts the clock. A channel may refuse the ping and still show the panel.
            if failure.cause.is_temporary and wait == self._session.view.wait:
                self._session.countdown.unseen()
                self.redraw()

    async def _show(self) -> None:
        session = self._session
        view = session.view
        try:
            await self.panel.draw(view)
            if view.closed:
                await self._post_recap(view)
        except StorageUnavailable:
            session.countdown.unseen()
            raise
        except DeliveryError as failure:
            session.countdown.unseen()
            if not self._is_permanent(failure.cause, view):
                raise
            if not view.closed:
                log.warning("Closing table %d: its channel is out of reach (%s)", view.id, failure)
                with suppress(Refusal):
                    await session.submit(Abandon())
                return
        self._refused_since = None
        if view.closed:
            await session.retire()
        else:
            session.countdown.seen(view.wait)

    async def _post_recap(self, view: TableView) -> None:
        sent = self._sent
        if view.recap.hands:
            await sent.transport.post(
                sent.channel_id, recap_screen(view), nonce_for("recap", view.id), Priority.PROMPT
            )
        await sent.delete_now()

    def _is_permanent(self, cause: Cause, view: TableView) -> bool:
        """However long an outage lasts, a table waits for it to end."""
        if cause.is_temporary:
            return False
        services = self._session.services
        now = services.clock.now()
        self._refused_since = self._refused_since or now
        locked_out = now - self._refused_since >= services.delays.lockout
        return cause is Cause.CHANNEL_GONE or locked_out or view.ending is Ending.UNREACHABLE
