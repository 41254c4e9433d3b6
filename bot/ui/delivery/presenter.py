"""Keeps a channel and its players up to date with one table, and tells its clock what they can see."""

import logging
from contextlib import suppress

from bot.poker.refusal import Refusal
from bot.sessions.background import Chore
from bot.sessions.session import Session
from bot.storage.connection import StorageUnavailable
from bot.table.requests import Abandon
from bot.table.status import Ending
from bot.table.views import TableView
from bot.table.waits import Alarm
from bot.ui.delivery.dms import HoleCards
from bot.ui.delivery.panel_writer import PanelWriter
from bot.ui.delivery.pings import Reminder
from bot.ui.delivery.sent_messages import Outbox
from bot.ui.delivery.transport import Courier, Trouble, Undelivered, Urgency, nonce_for
from bot.ui.screens.recap import recap_screen

log = logging.getLogger(__name__)


class Presenter:
    def __init__(self, session: Session, courier: Courier) -> None:
        self._session = session
        self._outbox = Outbox(session, courier)
        self.panel = PanelWriter(self._outbox)
        self.hole_cards = HoleCards(self._outbox)
        self._reminder = Reminder(self._outbox)
        self._showing = Chore(session.services.background, self._show)
        self._refused_since: float | None = None

    @property
    def is_locked_out(self) -> bool:
        return self._refused_since is not None

    def update(self) -> None:
        self._showing.poke()
        self.hole_cards.update()
        self._reminder.update()

    def redraw(self) -> None:
        self.update()
        self._outbox.tidy()

    def remind(self, alarm: Alarm) -> None:
        self._session.services.background.spawn(self._remind(alarm))

    def move_to_bottom(self) -> None:
        self.panel.move_to_bottom()
        self._showing.poke()

    def allow_pictures(self, allowed: bool) -> None:
        if allowed != self._outbox.record.pictures:
            self._outbox.record.pictures = allowed
            self._outbox.save()

    def stop(self) -> None:
        for part in (self._showing, self.hole_cards, self._outbox):
            part.stop()

    async def _remind(self, alarm: Alarm) -> None:
        try:
            with suppress(StorageUnavailable):
                await self._reminder.send(alarm)
        except Undelivered as failure:
            # Only an outage restarts the clock. A channel may refuse the ping and still show the panel.
            if failure.trouble.passes and alarm == self._session.view.alarm:
                self._session.countdown.unseen()
                self.redraw()

    async def _show(self) -> None:
        session = self._session
        view = session.view
        try:
            await self.panel.draw(view)
            if view.closed:
                await self._say_goodbye(view)
        except StorageUnavailable:
            session.countdown.unseen()
            raise
        except Undelivered as failure:
            session.countdown.unseen()
            if not self._is_for_good(failure.trouble, view):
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
            session.countdown.seen(view.alarm)

    async def _say_goodbye(self, view: TableView) -> None:
        outbox = self._outbox
        if view.recap.hands:
            await outbox.courier.post(
                outbox.channel_id, recap_screen(view), nonce_for("recap", view.id), Urgency.PROMPT
            )
        await outbox.sweep()

    def _is_for_good(self, trouble: Trouble, view: TableView) -> bool:
        """However long an outage lasts, a table waits for it to end."""
        if trouble.passes:
            return False
        services = self._session.services
        now = services.clock.now()
        self._refused_since = self._refused_since or now
        locked_out = now - self._refused_since >= services.pace.lockout
        return trouble is Trouble.CHANNEL_GONE or locked_out or view.ending is Ending.UNREACHABLE
