"""The only writer of one person's seat in one channel. It uses their tokens, never the bot's."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from bot.sessions.background import Background, Job
from bot.sessions.clock import Timer
from bot.sessions.feed import Feed
from bot.table.views import TableView
from bot.ui.delivery.drawing_queue import turn_to_draw
from bot.ui.delivery.reservation import Reservation
from bot.ui.delivery.seat_message import SeatMessage
from bot.ui.delivery.transport import SECONDS_WITHOUT_UPLOADS, Cause, DeliveryError, Priority, Token
from bot.ui.screens.message import Remark, Screen, with_picture
from bot.ui.screens.seat import SeatContent, lapsed_call, seat_screen, without_a_seat
from bot.ui.text.words import Words

_READING_SECONDS = 5
# A seat moves to a newer token while its own can still delete it.
_RENEW_SECONDS = 5 * 60
_CLOCK_TOLERANCE_SECONDS = 2


class SeatSource(Protocol):
    """What a seat needs from the presenter of its channel's table."""

    @property
    def table(self) -> Feed: ...

    @property
    def panel_id(self) -> int | None:
        """None while a new panel is on its way."""

    async def chances(self, view: TableView) -> Mapping[int, float]: ...

    def seat_lost(self) -> None:
        """Someone no longer has a live seat, and so needs the panel and DMs."""


class Channel(Protocol):
    @property
    def source(self) -> SeatSource | None: ...

    def may_write(self, *, needed: bool) -> bool: ...

    def forget(self, writer: "SeatWriter") -> None: ...


@dataclass(frozen=True, slots=True)
class Contact:
    """What one interaction gives a seat."""

    token: Token
    words: Words
    pictures: bool
    player_id: int | None


class _Due(NamedTuple):
    """A write that would change the seat."""

    content: SeatContent | None
    ends_at: float
    panel_id: int | None
    move: bool
    needed: bool  # even on a busy bot


class SeatWriter:
    def __init__(self, channel: Channel, background: Background) -> None:
        self.player_id: int | None = None
        self._channel, self._background = channel, background
        self._writing = Job(background, self._write)
        self._reservation = Reservation(turn_to_draw, self._priority)
        self._token: Token | None = None
        self._words, self._pictures = Words(), True
        self._uploads_from = 0.0
        self._message: SeatMessage | None = None
        self._to_delete: list[SeatMessage] = []
        self._answering = 0
        self._answered = False  # the seat must be shown, whatever it holds
        self._wants_bottom = False
        self._buried = False
        self._under_panel: int | None = None
        self._remark, self._remark_at = Remark(), 0.0
        self._remark_moment: Hashable = None
        self._content: SeatContent | None = None  # as last shown
        self._picture_is_behind = False
        self._ends_at = 0.0
        self._expiry: Timer | None = None
        self._grace: Timer | None = None
        self._grace_over = False

    @property
    def is_live(self) -> bool:
        return self._message is not None

    @contextmanager
    def answering(self) -> Iterator[None]:
        """Holds the seat still, so that a request and its remark show in one edit."""
        self._answering += 1
        try:
            yield
        finally:
            self._answering -= 1
            self._writing.trigger()

    def answer_command(self, contact: Contact, remark: Remark, placeholder_id: int) -> None:
        """The command's own placeholder becomes the seat."""
        self._replace(SeatMessage(placeholder_id, [(contact.token, None)], placeholder=True))
        self._answer(contact, remark)

    def answer_private_tap(
        self, contact: Contact, remark: Remark, clicked_id: int, *, editable: bool
    ) -> None:
        handle, message = (contact.token, None), self._message
        if message and message.id == clicked_id:
            message.handles.append(handle)
        elif message is None and editable:
            self._message = SeatMessage(clicked_id, [handle])
        else:
            self._to_delete.append(SeatMessage(clicked_id, [handle]))
            self._wants_bottom = True
        self._answer(contact, remark)

    def answer_public_tap(self, contact: Contact, remark: Remark, *, anew: bool) -> None:
        """`anew` if the answer must be seen, since the old seat may have been dismissed."""
        self._wants_bottom |= anew
        self._answer(contact, remark)

    def renew(self, contact: Contact, *, buried: bool) -> None:
        """After an interaction that was answered elsewhere."""
        self._take(contact)
        self._buried |= buried
        self._answered |= self._message is None
        self._writing.trigger()

    def tell(self, remark: Remark) -> None:
        self._answered = True
        self._say(remark, self._current())
        self.update()

    def update(self) -> None:
        self._reservation.reconsider()
        self._writing.trigger()

    def _answer(self, contact: Contact, remark: Remark) -> None:
        self._take(contact)
        self.tell(remark)

    def _say(self, remark: Remark, content: SeatContent | None) -> None:
        self._remark, self._remark_at = remark, self._background.clock.now()
        self._remark_moment = content and content.moment

    def _take(self, contact: Contact) -> None:
        self._token, self._words = contact.token, contact.words
        self._pictures = contact.pictures and self._background.clock.now() >= self._uploads_from
        self.player_id = contact.player_id
        self._watch_expiry()

    def _replace(self, new: SeatMessage | None) -> None:
        if self._message:
            self._to_delete.append(self._message)
        self._message, self._buried, self._wants_bottom = new, False, False

    def _watch_expiry(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        if first := self._message or self._token:
            clock = self._background.clock
            self._expiry = clock.call_later(first.expires_at - clock.now(), self._expire)

    def _expire(self) -> None:
        """The last chance to delete the message. Left there, it would go stale beside the next one."""
        message, token = self._message, self._token
        if message and token and token.expires_at > message.expires_at:
            self._wants_bottom = self._answered = True
        else:
            self._replace(None)
            self._token = None
            self._tell_lost()
        self._writing.trigger()

    def _tell_lost(self) -> None:
        if source := self._channel.source:
            source.seat_lost()

    def _current(self) -> SeatContent | None:
        source = self._channel.source
        if source is None or self.player_id is None:
            return None
        view = source.table.view
        seat = view.find(self.player_id)
        return SeatContent(view, seat, source.table.private_view(self.player_id)) if seat else None

    async def _write(self) -> None:
        if self._answering:
            return
        try:
            await self._show()
        finally:
            await self._delete_old()
        if not (self._token or self._message or self._answering):
            self._channel.forget(self)

    def _priority(self) -> Priority | None:
        """An answer does not queue, since Discord is waiting for it."""
        source = self._channel.source
        on_turn = source.table.view.on_turn if source else None
        if self._answered:
            return None
        return Priority.PROMPT if on_turn and on_turn.id == self.player_id else Priority.HOLE_CARDS

    def _due(self) -> _Due | None:
        source, content = self._channel.source, self._current()
        changed = (content and content.moment) != (self._content and self._content.moment)
        if changed and not self._answered and source and content and self._waits_for_panel(source):
            return None
        panel_id = source.panel_id if source else None
        move = self._must_move(content, panel_id, changed=changed)
        ends_at = self._clock_for(content)
        my_turn = content is not None and content.my_turn
        needed = self._answered or move or changed or (my_turn and ends_at != self._ends_at)
        if not (move or self._message) or not (needed or (content and content.private)):
            return None
        if not (needed or self._picture_is_behind or content != self._content):
            return None
        return _Due(content, ends_at, panel_id, move, needed)

    async def _show(self) -> None:
        due = self._due()
        if due is None or not self._channel.may_write(needed=due.needed):
            return
        await self._reservation.wait()
        if self._answering or (due := self._due()) is None:
            return
        source, (content, ends_at, panel_id, move, _) = self._channel.source, due
        answered, self._answered = self._answered, False
        newest = await self._screen(content, ends_at, answered=answered)
        drawn = self._without_an_upload(newest, content) if answered and not move else newest
        try:
            await (self._post(drawn, panel_id) if move else self._edit(drawn))
        except DeliveryError as failure:
            self._answered |= answered
            self._after(failure, drawn, posting=move, panel_id=panel_id)
            return
        self._content, self._ends_at, self._picture_is_behind = content, ends_at, drawn != newest
        if source and content and content.my_turn:
            source.table.seen(content.table, publicly=False)
        if self._picture_is_behind or self._must_move(content, panel_id, changed=False):
            self._writing.trigger()

    def _without_an_upload(self, newest: Screen, content: SeatContent | None) -> Screen:
        """A tap's first answer cannot upload, so its words go ahead of a picture that has no new card."""
        shown, old = self._content, self._message.picture_kept_by(self._token) if self._message else None
        same_cards = content and shown and content.cards_dealt == shown.cards_dealt and not content.my_turn
        return with_picture(newest, old) if old and same_cards else newest

    def _waits_for_panel(self, source: SeatSource) -> bool:
        """A seat belongs under its panel, but a slow panel must not hold it up."""
        if source.panel_id is not None or self._grace_over:
            if self._grace:
                self._grace.cancel()
            self._grace, self._grace_over = None, source.panel_id is None
            return False

        def stop_waiting() -> None:
            self._grace, self._grace_over = None, True
            self._writing.trigger()

        background = self._background
        self._grace = self._grace or background.clock.call_later(background.delays.panel_grace, stop_waiting)
        return True

    def _must_move(self, content: SeatContent | None, panel_id: int | None, *, changed: bool) -> bool:
        message, token = self._message, self._token
        # Discord would take a follow-up as an edit of the placeholder, so that is filled first.
        if token is None or (message and message.placeholder):
            return False
        if self._wants_bottom or (self._answered and message is None) or (message and message.in_doubt):
            return True
        if content is None:
            return False
        if changed and content.my_turn and (self._buried or message is None):
            return True
        soon = min(token.expires_at, self._background.clock.now() + _RENEW_SECONDS)
        if message and message.expires_at < soon:
            return True
        return panel_id not in (None, self._under_panel) and not (message and message.id > (panel_id or 0))

    def _clock_for(self, content: SeatContent | None) -> float:
        """A clock that starts a moment after it was shown is not worth another edit."""
        source, shown = self._channel.source, self._content
        ends_at = source.table.ends_at() if source else 0
        same_wait = content and shown and content.table.wait == shown.table.wait
        return (
            self._ends_at
            if same_wait and abs(ends_at - self._ends_at) < _CLOCK_TOLERANCE_SECONDS
            else ends_at
        )

    async def _screen(self, content: SeatContent | None, ends_at: float, *, answered: bool) -> Screen:
        source, words, shown = self._channel.source, self._words, self._content
        recent = self._background.clock.now() - self._remark_at < _READING_SECONDS
        new_hand = content and shown and content.table.hand_number != shown.table.hand_number
        overtaken = new_hand or (content and content.my_turn) or (shown and not content)
        still_true = self._remark.receipt or not (self._remark.buttons or overtaken)
        if (content and content.moment) != self._remark_moment and not (recent and still_true):
            # An answer is shown once even if it was overtaken, but never its buttons.
            self._say(Remark(self._remark.text if answered else ""), content)
        if content is None or source is None:
            view = source.table.view if source else None
            over = view is None or (view.closed and shown is None)
            return without_a_seat(words, None if over else view, self.player_id, self._remark)
        if shown and not answered and (lapsed := lapsed_call(words, shown.private, content.private)):
            self._say(lapsed, content)
        remark, chances = self._remark, await source.chances(content.table)
        return seat_screen(words, content, remark, ends_at=ends_at, pictures=self._pictures, chances=chances)

    async def _post(self, drawn: Screen, panel_id: int | None) -> None:
        token, old = self._token, self._message
        if token is None:
            return
        self._wants_bottom = False
        try:
            message_id = await token.send(drawn)
        except DeliveryError as failure:
            if failure.cause is not Cause.TOKEN_EXPIRED or not self._fall_back(self._message, token):
                raise
            await self._post(drawn, panel_id)
            return
        new = SeatMessage(message_id, [(token, message_id)], shown=drawn)
        self._under_panel = panel_id
        if self._message is old or self._message is None:
            self._replace(new)
            self._watch_expiry()
        else:
            self._to_delete.append(new)  # a command's answer has taken its place meanwhile

    async def _edit(self, drawn: Screen) -> None:
        if (message := self._message) is None:
            return
        try:
            await message.edit(drawn, partial(self._fall_back, message))
        except DeliveryError as failure:
            if not failure.cause.is_temporary and not self._may_do_without_picture(failure, drawn):
                self._message = None if self._message is message else self._message
            raise

    def _fall_back(self, message: SeatMessage | None, dead: Token) -> bool:
        other = message.token if message and message.drop(dead) else None
        if self._token is dead:
            self._token = other
        if other:
            self._watch_expiry()
        return other is not None

    def _may_do_without_picture(self, failure: DeliveryError, drawn: Screen) -> bool:
        return drawn.picture is not None and failure.cause.may_be_the_upload

    def _after(self, failure: DeliveryError, drawn: Screen, *, posting: bool, panel_id: int | None) -> None:
        if self._may_do_without_picture(failure, drawn):
            self._uploads_from = self._background.clock.now() + SECONDS_WITHOUT_UPLOADS
            self._pictures, self._wants_bottom = False, self._wants_bottom or posting
        elif failure.cause is Cause.RATE_LIMITED:
            self._wants_bottom |= posting
            raise failure
        elif posting:
            # It may have arrived, and a follow-up has no nonce, so another try could leave two seats.
            self._under_panel, self._buried, self._token = panel_id, False, None
        elif failure.cause.is_temporary:
            raise failure
        if self._message is None:
            self._tell_lost()
        self._writing.trigger()

    async def _delete_old(self) -> None:
        for message in list(self._to_delete):
            await message.delete()
            self._to_delete.remove(message)
