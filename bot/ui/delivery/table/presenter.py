"""Keeps a channel and its players up to date with one table, and tells its clock what they can see."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.poker.odds import chances
from bot.sessions.background import Background, Job
from bot.sessions.calls import subscribers
from bot.sessions.feed import EventFeed, Feed, Ping
from bot.storage import deliveries, settings, tables
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.database import Database
from bot.storage.deliveries import Delivery, LobbyDelivery
from bot.table.decisions import Decision
from bot.table.seats import Player
from bot.table.status import Ending
from bot.table.views import TableView
from bot.table.waits import Wait, WaitKind
from bot.ui.delivery.events.lobbies import LobbyPresenter
from bot.ui.delivery.fallbacks import announce
from bot.ui.delivery.table.dms import DmBar, Dms
from bot.ui.delivery.table.fault_notice import FaultNotice
from bot.ui.delivery.table.panel_writer import PanelWriter
from bot.ui.delivery.table.pings import Pings
from bot.ui.delivery.table.seats import ChannelSeats, Seats
from bot.ui.delivery.table.sent_messages import SentMessages
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, Transport, nonce_for
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.table.panel import words_at
from bot.ui.screens.table.recap import recap_screen

log = logging.getLogger(__name__)

# A panel that has waited this long for the budget goes ahead of the DMs that only repeat a seat.
OVERDUE_SECONDS = 18


def _street_of(view: TableView) -> tuple[int, int]:
    return view.hand_number, view.hand.street if view.hand else 0


class Presenter:
    def __init__(self, sent: SentMessages, seats: ChannelSeats, dm_bar: DmBar, *, resumed: bool) -> None:
        self.table, self.record = sent.table, sent.record
        self.member, self.forget_member = sent.member, sent.forget_member
        self.panel = PanelWriter(sent, self, seats.overloaded, resumed=resumed)
        self._sent, self._seats = sent, seats
        self._dms = Dms(sent, seats, dm_bar)
        self._pings = Pings(sent, seats, self._dms)
        self._showing = Job(sent.background, self._show, self._cannot_show)
        self._fault_notice = FaultNotice(sent)
        self._refused_since: float | None = None
        self._haste = Priority.SPECTATORS  # of a panel that the players already see in their seats
        self._panel_due_since: float | None = None
        self._buried_on: tuple[int, int] | None = None  # the hand and street
        self._chances: tuple[Decision, asyncio.Future[dict[int, float]]] | None = None

    @property
    def is_locked_out(self) -> bool:
        return self._refused_since is not None

    @property
    def panel_id(self) -> int | None:
        return self.panel.message_id

    def panel_awaited_until(self) -> float:
        if self.panel_id:
            return 0
        background = self._sent.background
        self._panel_due_since = self._panel_due_since or background.clock.now()
        return self._panel_due_since + background.delays.panel_grace

    def update(self) -> None:
        view = self.table.view
        if not view.closed:
            self._seats.source = self
        if self._buried_on and view.running and self._buried_on != _street_of(view):
            if self._buried_on[0] == view.hand_number:
                self.panel.move_to_bottom()
            self._buried_on = None
        self._seats.update()
        self._show_soon()
        self._dms.update()
        self._pings.update()

    def redraw(self) -> None:
        self._hasten(Priority.TABLE)
        self.update()
        self._sent.delete_later()

    def remind(self, wait: Wait, late: bool) -> None:
        if late and self.panel.is_behind:  # they may have dismissed their seat
            self._hasten(Priority.TABLE)
        self._sent.background.spawn(self._remind(wait, late))

    def ping(self, player_id: int, why: Ping, channel_id: int, rival: Player | None = None) -> None:
        self._sent.background.spawn(self._pings.try_ping(player_id, f"ping-{why}", channel_id, rival))

    def announce_fault(self) -> None:
        self._fault_notice.tell()

    def _cannot_show(self) -> None:
        self.table.unseen()
        self.table.failed()
        self.announce_fault()

    def token_offered(self) -> None:
        """Notes that a token can edit the panel. A limit on the bot's own requests does not hold for it."""
        self._showing.end_wait()

    def seat_lost(self) -> None:
        self.panel.reconsider()
        self._dms.update()

    async def takes_pings_offer(self, player_id: int, left: TableView) -> bool:
        with suppress(StorageUnavailable):
            user_id = (await self.member(player_id)).user_id or 0
            return await subscribers.take_offer_after_a_game(self._sent.db, left, user_id, player_id)
        return False

    def move_to_bottom(self) -> None:
        self.panel.move_to_bottom()
        self._show_soon()

    def note_chat(self, message_id: int) -> None:
        """Notes that someone else's message is the newest.

        If it lies below the panel, that moves at the next street.
        """
        if self.panel_id and message_id > self.panel_id:
            self._buried_on = self._buried_on or _street_of(self.table.view)

    async def chances(self, view: TableView) -> Mapping[int, float]:
        """Each player's chance in a run-out, worked out once a street for the panel and every seat."""
        if not (view.hand and view.wait and view.wait.kind is WaitKind.RUN_OUT):
            return {}
        if self._chances is None or self._chances[0] != view.decision:
            self._chances = (
                view.decision,
                asyncio.get_running_loop().run_in_executor(None, chances, view.hand),
            )
        return await asyncio.shield(self._chances[1])

    def _show_soon(self) -> None:
        self._showing.trigger()
        self.panel.reconsider()

    def _hasten(self, priority: Priority) -> None:
        self._haste = min(self._haste, priority)
        self.panel.reconsider()

    def panel_priority(self) -> Priority:
        view = self.table.view
        if not (view.on_turn and view.wait and view.wait.kind is WaitKind.TURN):
            return Priority.TABLE
        if not self._seats.is_live(view.on_turn.id):
            return Priority.PROMPT
        return Priority.TABLE if self.panel_id is None else self._haste

    def stop(self) -> None:
        for part in (self._showing, self.panel, self._dms, self._sent, self._fault_notice):
            part.stop()
        self._seats.let_go()

    async def _remind(self, wait: Wait, late: bool) -> None:
        try:
            with suppress(StorageUnavailable):
                await self._pings.send(wait, late=late)
        except DeliveryError as failure:
            # Only an outage restarts the clock. A channel may refuse the ping and still show the panel.
            if late and failure.cause.is_temporary and wait == self.table.view.wait:
                self.table.unseen()
                self.redraw()

    async def _show(self) -> None:
        overdue = self._sent.background.clock.call_later(
            OVERDUE_SECONDS, partial(self._hasten, Priority.OVERDUE)
        )
        try:
            await self.panel.wait_for_budget()
        finally:
            overdue.cancel()
        view, old_panel, self._haste = self.table.view, self.panel_id, Priority.SPECTATORS
        self._showing.satisfied()
        try:
            await self.panel.draw(view)
            if view.closed:
                await self._post_recap(view)
        except StorageUnavailable:
            self.table.unseen()
            raise
        except DeliveryError as failure:
            self.table.unseen()
            if not self._is_permanent(failure.cause, view):
                raise
            if not view.closed:
                log.warning("Closing table %d: its channel is out of reach (%s)", view.id, failure)
            self.table.unreachable()
        else:
            self._refused_since = self._panel_due_since = None
            self.table.seen(view)
        finally:
            # All must move under a new panel. Otherwise there is only a clock that may have started afresh.
            self._seats.update(everyone=self.panel_id != old_panel)

    async def _post_recap(self, view: TableView) -> None:
        sent = self._sent
        if view.recap.hands and not (view.tournament or view.night_id):
            await sent.post(recap_screen(view), nonce_for("recap", view.id), Priority.TABLE)
        await sent.delete_now()

    def _is_permanent(self, cause: Cause, view: TableView) -> bool:
        """Whether a failure means that the channel is lost for good.

        However long an outage lasts, a table waits for it to end.
        """
        if cause.is_temporary:
            return False
        background = self._sent.background
        now = background.clock.now()
        self._refused_since = self._refused_since or now
        replaceable = view.tournament and view.tournament.lobby_channel_id != view.place.channel_id
        patience = background.delays.thread_lockout if replaceable else background.delays.lockout
        locked_out = now - self._refused_since >= patience
        return cause is Cause.CHANNEL_GONE or locked_out or view.ending is Ending.UNREACHABLE


class Presenters:
    """The presenter of each table. They own the delivery records, of which sessions know nothing."""

    def __init__(
        self,
        transport: Transport,
        db: Database,
        background: Background,
        overloaded: Callable[[], bool] = bool,
    ) -> None:
        self._transport, self._db, self._background = transport, db, background
        self.seats = Seats(background, overloaded)
        self._dm_bar = DmBar(background.clock)
        self._saved: dict[int, Delivery] = {}
        self._saved_lobbies: dict[int, LobbyDelivery] = {}
        # A presenter lasts as long as its session holds on to it.
        self._by_table: WeakValueDictionary[int, Presenter] = WeakValueDictionary()

    async def load(self) -> None:
        """Reads the delivery records, which must happen before the sessions are recovered."""
        self._saved = await deliveries.load_all(self._db.lookups)
        self._saved_lobbies = await deliveries.load_lobbies(self._db.lookups)

    def subscribe_lobby(self, event: EventFeed) -> LobbyPresenter:
        record = self._saved_lobbies.pop(event.view.event.id, None) or LobbyDelivery()
        return LobbyPresenter(event, record, self._transport, self._db, self._background)

    def subscribe(self, table: Feed) -> Presenter:
        saved = self._saved.pop(table.view.id, None)
        sent = SentMessages(table, saved or Delivery(), self._transport, self._db, self._background)
        seats = self.seats.in_channel(sent.channel_id)
        presenter = self._by_table[table.view.id] = Presenter(
            sent, seats, self._dm_bar, resumed=saved is not None
        )
        return presenter

    def of(self, view: TableView) -> Presenter:
        return self._by_table[view.id]

    async def announce_set_aside(self, locales: Mapping[int, str]) -> None:
        """Tells the channel of each table that could not be read after a restart. `locales` is by server."""
        for table_id, place in await tables.unannounced(self._db.lookups):
            if place.guild_id in locales:
                place = replace(place, locale=locales[place.guild_id])
                words = words_at(place, (await settings.load(self._db.lookups, place.guild_id)).at(place))
                message, nonce = PlainMessage(words("set-aside")), nonce_for("set-aside", table_id)
                await announce(self._transport, place.channel_id, message, nonce, Priority.TABLE)
                await self._db.transaction(partial(tables.mark_announced, table_id=table_id))

    def forget_member(self, guild_id: int, player_id: int) -> None:
        for presenter in self._by_table.values():
            if presenter.table.view.place.guild_id == guild_id:
                presenter.forget_member(player_id)

    async def save(self) -> None:
        """Saves the delivery records before the process ends.

        A message that was just sent would otherwise be sent again after the restart.
        """
        records = {table_id: presenter.record for table_id, presenter in self._by_table.items()}

        async def save_all(db: Connection) -> None:
            for table_id, record in records.items():
                await deliveries.save(db, table_id, record)

        with suppress(StorageUnavailable):
            await self._db.transaction(save_all)
