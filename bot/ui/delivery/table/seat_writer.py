"""The only writer of one person's seat in one channel. It uses their tokens, never the bot's."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Protocol

from bot.sessions.background import Background, Job
from bot.sessions.clock import Timer
from bot.sessions.feed import Feed
from bot.table.views import TableView
from bot.ui.delivery.drawing_queue import turn_to_draw
from bot.ui.delivery.fallbacks import SECONDS_WITHOUT_UPLOADS, with_or_without_upload
from bot.ui.delivery.reservation import Reservation
from bot.ui.delivery.table import seat_state as state
from bot.ui.delivery.table.seat_decision import Edit, Post, Situation, draft, next_write, wakes_at
from bot.ui.delivery.table.seat_state import Contact, Handle, SeatDelivery, SeatMessage
from bot.ui.delivery.transport import Cause, DeliveryError, Priority
from bot.ui.screens.message import Remark, Screen
from bot.ui.screens.table.seat import SeatContent, has_moved
from bot.ui.screens.table.seat_remarks import Said


class SeatSource(Protocol):
    """What a seat needs from the presenter of its channel's table."""

    @property
    def table(self) -> Feed: ...

    @property
    def panel_id(self) -> int | None: ...

    def panel_awaited_until(self) -> float: ...

    async def chances(self, view: TableView) -> Mapping[int, float]: ...

    async def takes_pings_offer(self, player_id: int, left: TableView) -> bool:
        """Whether to offer the pings for later games to someone whose seat has gone. It is true only once."""

    def seat_lost(self) -> None:
        """Notes that someone no longer has a live seat, and so needs the panel and DMs."""


class Channel(Protocol):
    @property
    def source(self) -> SeatSource | None: ...

    def may_write(self, *, needed: bool) -> bool: ...

    def report_fault(self) -> None: ...

    def forget(self, writer: "SeatWriter") -> None: ...


class SeatWriter:
    """Carries out what `seat_decision` says, and keeps `seat_state` told of what happens."""

    def __init__(self, channel: Channel, background: Background) -> None:
        self.state = SeatDelivery()
        self._channel, self._background = channel, background
        self._writing = Job(background, self._write, channel.report_fault)
        self._deleting = Job(background, self._delete_stale)
        self._reservation = Reservation(turn_to_draw)
        self._answering = 0
        self._changed_at = 0.0
        self._greying: list[asyncio.Event] = []  # each is set once no risky button is live
        self._alarm: tuple[float, Timer] | None = None
        self._woken_for = 0.0  # a timer may fire a little early

    @property
    def player_id(self) -> int | None:
        return self.state.contact.player_id if self.state.contact else None

    @property
    def is_live(self) -> bool:
        return self.state.message is not None

    @property
    def still_from(self) -> float:
        """When the messages above this seat will have stood still for a moment, as far as it moves them."""
        changed_at = self._background.clock.now() if self.state.moves else self._changed_at
        return max(changed_at + self._background.delays.steady, self.state.still_from)

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Holds the seat still, so that a request and its remark show in one edit."""
        self._answering += 1
        try:
            yield
        finally:
            self._answering -= 1
            self._writing.trigger()

    @contextmanager
    def moving(self, greyed: asyncio.Event) -> Iterator[None]:
        """Greys out the seat's risky buttons until a moment after this, and sets `greyed` once that shows."""
        self.state = state.moving(self.state)
        self._greying.append(greyed)
        self.update()
        try:
            yield
        finally:
            self._greying.remove(greyed)
            self.state = state.moved(
                self.state, self._background.clock.now() + self._background.delays.steady
            )
            self.update()

    def answer_command(self, contact: Contact, remark: Remark, placeholder_id: int) -> None:
        self._answer(state.commanded(self.state, contact.token, placeholder_id), contact, remark)

    def answer_private_tap(
        self, contact: Contact, remark: Remark, clicked_id: int, *, editable: bool
    ) -> None:
        self._answer(state.tapped(self.state, contact.token, clicked_id, editable=editable), contact, remark)

    def answer_public_tap(self, contact: Contact, remark: Remark, *, anew: bool) -> None:
        """Answers a tap on a public message on the seat.

        It is posted `anew` if the answer must be seen, since the old seat may have been dismissed.
        """
        self._answer(replace(self.state, wants_bottom=self.state.wants_bottom or anew), contact, remark)

    def renew(self, contact: Contact, *, buried: bool) -> None:
        self.state = state.renewed(state.contacted(self.state, contact), buried=buried)
        self._writing.trigger()

    def tell(self, remark: Remark) -> None:
        table = self._situation()
        self.state = replace(self.state, said=Said(remark, table.now, table.content), owes_answer=True)
        self.update()

    def update(self) -> None:
        self._reservation.reconsider()
        self._writing.trigger()

    def _answer(self, seat: SeatDelivery, contact: Contact, remark: Remark) -> None:
        self.state = replace(state.contacted(seat, contact), offers_pings=False)
        self.tell(remark)

    def _situation(self) -> Situation:
        source, now = self._channel.source, max(self._background.clock.now(), self._woken_for)
        if source is None:
            return Situation(now)
        table, view = source.table, source.table.view
        seat = view.find(self.player_id) if self.player_id else None
        content = SeatContent(view, seat, table.private_view(seat.player.id)) if seat else None
        return Situation(now, view, content, table.ends_at(), source.panel_id, source.panel_awaited_until())

    def _priority(self) -> Priority | None:
        """How urgent the seat's next write is. An answer does not queue, since Discord is waiting for it."""
        if self.state.owes_answer:
            return None
        on_turn = self._channel.source.table.view.on_turn if self._channel.source else None
        return Priority.PROMPT if on_turn and on_turn.id == self.player_id else Priority.HOLE_CARDS

    @property
    def _is_held(self) -> bool:
        return bool(self._answering and not self.state.moves)

    async def _write(self) -> None:
        if self._is_held:
            return
        was_live, table = self.is_live, self._situation()
        self.state = state.aged(self.state, table.now)
        try:
            if (write := next_write(self.state, table)) and self._channel.may_write(needed=write.needed):
                await self._reservation.wait(self._priority)
                await self._carry_out()
        finally:
            self._set_alarm(table)
            if not (self.is_live and self.state.shown.spots.any_live_risk):
                for greyed in self._greying:
                    greyed.set()
            if was_live and not self.is_live and self._channel.source:
                self._channel.source.seat_lost()
            if self.state.stale or not (self.state.token or self.is_live):
                self._deleting.trigger()

    async def _carry_out(self) -> None:
        """Makes the write that is due.

        That is decided afresh, since the table may have moved on while the seat waited for its turn to draw.
        """
        source = self._channel.source
        self._writing.satisfied()
        await self._offer_pings_if_due()
        chances = await source.chances(view := source.table.view) if source else {}
        seat, table = self.state, self._situation()
        if self._is_held or (source and view != table.view) or not (write := next_write(seat, table)):
            return
        posts = isinstance(write, Post)
        draw = partial(draft, seat, table, chances, self._background.delays.steady, posts=posts)
        screen, said, shown = draw(pictures=table.now >= seat.uploads_from)
        self.state = state.writing(seat, said, posts=posts, panel_id=table.panel_id)
        changes = not seat.message or screen != seat.message.screen
        self._changed_at = table.now if changes else self._changed_at
        try:
            new, sent = await with_or_without_upload(
                partial(_send, write), screen, lambda _: draw(pictures=False).screen
            )
        except DeliveryError as failure:
            self._failed(write, failure, owed_answer=seat.owes_answer)
            return
        if sent is not screen:
            self.state = replace(self.state, uploads_from=table.now + SECONDS_WITHOUT_UPLOADS)
        took = max(self._background.clock.now() - table.now, 0)
        shown = replace(shown, spots=shown.spots.later(took))
        self._changed_at += took if changes else 0
        if isinstance(write, Edit):
            self.state = state.edited(self.state, write.message, sent, shown)
        else:
            message = SeatMessage(new, (Handle(write.token, new),), screen=sent)
            self.state = state.posted(self.state, message, seat.message, shown)
        if source and table.content and table.content.my_turn and not shown.spots.greyed_until:
            source.table.seen(table.content.table, publicly=False)
        if next_write(self.state, table):
            self._writing.trigger()

    async def _offer_pings_if_due(self) -> None:
        source, before, table = self._channel.source, self.state.shown.content, self._situation()
        if table.content and self.state.offers_pings:
            self.state = replace(self.state, offers_pings=False)
        if not (source and before and table.view and self.is_live) or table.content:
            return
        player = before.seat.player
        if not has_moved(table.view, player.id) and await source.takes_pings_offer(player.id, before.table):
            self.state = replace(self.state, offers_pings=True)

    def _failed(self, write: Post | Edit, failure: DeliveryError, *, owed_answer: bool) -> None:
        seat = replace(self.state, owes_answer=self.state.owes_answer or owed_answer)
        now = self._situation().now
        if isinstance(write, Post):
            self.state = state.post_failed(seat, write.token, failure, now)
        else:
            self.state = state.edit_failed(seat, write.message, failure, now)
            if failure.cause in (Cause.OUTAGE, Cause.NO_ANSWER):
                raise failure
        self._writing.trigger()

    def _set_alarm(self, table: Situation) -> None:
        at, clock = wakes_at(self.state, table), self._background.clock
        if self._alarm and self._alarm[0] != at:
            self._alarm[1].cancel()
            self._alarm = None
        if at and not self._alarm:
            self._alarm = at, clock.call_later(max(at - clock.now(), 0), partial(self._wake, at))

    def _wake(self, at: float) -> None:
        self._alarm, self._woken_for = None, at
        self._writing.trigger()

    async def _delete_stale(self) -> None:
        for old in self.state.stale:
            await _delete(old)
            self.state = state.deleted(self.state, old)
        if not (self.state.token or self.is_live or self.state.stale or self._answering):
            self._writing.stop()
            self._deleting.stop()
            self._channel.forget(self)


async def _send(write: Post | Edit, screen: Screen) -> int:
    """Sends the seat, and returns the id of the message that now holds it."""
    if isinstance(write, Post):
        return await write.token.send(screen)
    message = write.message
    if screen != message.screen:
        await message.handles[-1].token.edit(message.handles[-1].name, screen)
    return message.id


async def _delete(old: SeatMessage) -> None:
    """Deletes an old seat, and raises only if that is worth another try."""
    for token, name in reversed(old.handles):
        try:
            return await token.delete(name)
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
            if failure.cause is not Cause.TOKEN_EXPIRED:
                break
    return None
