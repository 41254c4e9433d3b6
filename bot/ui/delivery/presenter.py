"""Keeps a channel and its players up to date with one table, and tells its clock what they can see."""

import logging
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.sessions.background import Background, Job
from bot.sessions.feed import Feed
from bot.storage import deliveries
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.database import Database
from bot.storage.deliveries import Delivery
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
    def __init__(self, sent: SentMessages, *, resumed: bool) -> None:
        self._sent, self._table = sent, sent.table
        self.panel = PanelWriter(sent, resumed=resumed)
        self.dms = HoleCardDms(self._sent)
        self._pings = Pings(self._sent)
        self._showing = Job(sent.background, self._show)
        self._refused_since: float | None = None

    @property
    def record(self) -> Delivery:
        return self._sent.record

    @property
    def is_locked_out(self) -> bool:
        return self._refused_since is not None

    def update(self) -> None:
        self._showing.trigger()
        self.dms.update()
        self._pings.update()

    def redraw(self) -> None:
        self.update()
        self._sent.delete_later()

    def remind(self, wait: Wait) -> None:
        self._sent.background.spawn(self._remind(wait))

    def move_to_bottom(self) -> None:
        self.panel.move_to_bottom()
        self._showing.trigger()

    def allow_pictures(self, allowed: bool) -> None:
        if allowed != self._sent.record.pictures:
            self._sent.record.pictures = allowed
            self._sent.save()

    def stop(self) -> None:
        for part in (self._showing, self.dms, self._sent):
            part.stop()

    async def _remind(self, wait: Wait) -> None:
        try:
            with suppress(StorageUnavailable):
                await self._pings.send(wait)
        except DeliveryError as failure:
            # Only an outage restarts the clock. A channel may refuse the ping and still show the panel.
            if failure.cause.is_temporary and wait == self._table.view.wait:
                self._table.unseen()
                self.redraw()

    async def _show(self) -> None:
        view = self._table.view
        try:
            await self.panel.draw(view)
            if view.closed:
                await self._post_recap(view)
        except StorageUnavailable:
            self._table.unseen()
            raise
        except DeliveryError as failure:
            self._table.unseen()
            if not self._is_permanent(failure.cause, view):
                raise
            if not view.closed:
                log.warning("Closing table %d: its channel is out of reach (%s)", view.id, failure)
            self._table.unreachable()
        else:
            self._refused_since = None
            self._table.seen(view)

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
        background = self._sent.background
        now = background.clock.now()
        self._refused_since = self._refused_since or now
        locked_out = now - self._refused_since >= background.delays.lockout
        return cause is Cause.CHANNEL_GONE or locked_out or view.ending is Ending.UNREACHABLE


class Presenters:
    """The presenter of each table. They own the delivery records, of which sessions know nothing."""

    def __init__(self, transport: Transport, db: Database, background: Background) -> None:
        self._transport, self._db, self._background = transport, db, background
        self._saved: dict[int, Delivery] = {}
        # A presenter lasts as long as its session holds on to it.
        self._by_table: WeakValueDictionary[int, Presenter] = WeakValueDictionary()

    async def load(self) -> None:
        """Before the sessions are recovered."""
        self._saved = await deliveries.load_all(self._db.lookups)

    def subscribe(self, table: Feed) -> Presenter:
        saved = self._saved.pop(table.view.id, None)
        sent = SentMessages(table, saved or Delivery(), self._transport, self._db, self._background)
        presenter = self._by_table[table.view.id] = Presenter(sent, resumed=saved is not None)
        return presenter

    def of(self, view: TableView) -> Presenter:
        return self._by_table[view.id]

    async def save(self) -> None:
        """Before the process ends, or a message that was just sent would be sent again after the restart."""
        records = {table_id: presenter.record for table_id, presenter in self._by_table.items()}

        async def save_all(db: Connection) -> None:
            for table_id, record in records.items():
                await deliveries.save(db, table_id, record)

        with suppress(StorageUnavailable):
            await self._db.transaction(save_all)
