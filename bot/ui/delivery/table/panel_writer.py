"""The only writer of a table's panel.

It waits for the bot's budget and then draws the newest view, so that several actions can share one edit. It
cannot drop a result, since the wait for the next hand starts only once the result has been seen.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.poker.refusal import Refusal
from bot.sessions.background import Job
from bot.table.decisions import Decision
from bot.table.views import TableView
from bot.ui.delivery.drawing_queue import turn_to_draw
from bot.ui.delivery.fallbacks import SECONDS_WITHOUT_UPLOADS, edit_or_post_again, with_or_without_upload
from bot.ui.delivery.reservation import Reservation
from bot.ui.delivery.table.sent_messages import SentMessages
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, Token, nonce_for
from bot.ui.screens.message import Screen
from bot.ui.screens.table.panel import panel, past_panel
from bot.ui.text.refusals import DiscordReason

SECONDS_BETWEEN_MOVES = 5


class PanelSource(Protocol):
    def panel_priority(self) -> Priority: ...

    def token_offered(self) -> None: ...

    async def chances(self, view: TableView) -> Mapping[int, float]: ...


class PanelWriter:
    def __init__(
        self,
        sent: SentMessages,
        source: PanelSource,
        overloaded: Callable[[], bool],
        *,
        resumed: bool,
    ) -> None:
        self._sent, self._table, self._record = sent, sent.table, sent.record
        self._source, self._overloaded = source, overloaded
        self._chances: Mapping[int, float] = {}  # for the view that is being drawn
        self._just_tapped = False
        self._token: tuple[int, Token] | None = None  # with the message that it was clicked on
        self._reservation = Reservation(sent.transport.reserve)
        self._reserved = False
        self._drawn: TableView | None = None
        self._past: tuple[int, TableView] | None = None  # the last hand's panel, while it has buttons
        self._tidying = Job(sent.background, self._remove_buttons)
        self._invalid: TableView | None = None  # Discord would only reject it again
        self._uploads_from = 0.0
        self._resumed_at = sent.table.view.decision if resumed else None
        self._repost = False
        self._moved_at = 0.0
        self.still_from = 0.0  # a moment after its latest change
        self._restarted_for: Decision | None = None
        # A post that failed, or that was cut off by a crash, may have gone through after all.
        self._may_have_posted = resumed

    @property
    def message_id(self) -> int | None:
        """The panel's id, or None while a new panel is due."""
        record = self._record
        due = record.panel_hand != self._table.view.hand_number or record.moving or self._repost
        return None if due else record.panel_id

    @property
    def is_behind(self) -> bool:
        return self._drawn != self._table.view

    def offer_token(self, message_id: int, token: Token) -> None:
        if message_id == self._record.panel_id:
            self._token, self._just_tapped = (message_id, token), True
            self.reconsider()
            self._source.token_offered()

    def reconsider(self) -> None:
        self._reservation.reconsider()

    def stop(self) -> None:
        self._tidying.stop()

    def claim_move(self) -> None:
        """Refuses to move the panel again so soon.

        Each move takes the buttons from under the player on turn, so their rate is limited.
        """
        now = self._sent.background.clock.now()
        if 0 <= now - self._moved_at < SECONDS_BETWEEN_MOVES:
            raise Refusal(DiscordReason.JUST_MOVED, seconds=SECONDS_BETWEEN_MOVES)
        self._moved_at = now

    def move_to_bottom(self) -> None:
        self._record.moving = True

    async def wait_for_budget(self) -> None:
        """Waits for the budget of the panel's next edit.

        A new panel waits once it is drawn instead, or many tables that start together would bunch up.
        """
        self._reserved = await self._reservation.wait(self._edit_priority)
        self._just_tapped = False

    def _edit_priority(self) -> Priority | None:
        """How urgent the panel's edit is.

        A tap's token costs no budget, but in an overload only the edit that answers it goes at once.
        """
        if not self.message_id:
            return None
        priority = self._source.panel_priority()
        shed = priority >= Priority.SPECTATORS and self._overloaded() and not self._just_tapped
        return priority if shed or not self._token_for(self.message_id) else None

    def _still_to_wait(self) -> Priority | None:
        """The priority to wait at, or None for the one request that has been reserved."""
        reserved, self._reserved = self._reserved, False
        return None if reserved else min(self._source.panel_priority(), Priority.TABLE)

    def _token_for(self, message_id: int | None) -> Token | None:
        if self._token is None or self._token[0] != message_id:
            return None
        return self._token[1] if self._sent.background.clock.now() < self._token[1].expires_at else None

    async def draw(self, view: TableView) -> None:
        """Writes the panel, and returns once the channel shows this view."""
        if view == self._invalid:
            raise DeliveryError(Cause.INVALID)
        self._chances = await self._source.chances(view)
        if not self._reserved:  # reserved requests are spaced already, and another wait could bunch them
            # The seats wait for a new panel, the one on turn too.
            priority = (
                min(self._source.panel_priority(), Priority.HOLE_CARDS)
                if self.message_id
                else Priority.PROMPT
            )
            await turn_to_draw(priority)
        drawn = self._screen(view, pictures=self._record.pictures)
        self._note_change(view)
        try:
            _, sent = await with_or_without_upload(
                partial(self._show, view), drawn, lambda _: self._screen(view, pictures=False)
            )
        except DeliveryError as failure:
            self._invalid = view if failure.cause is Cause.INVALID else None
            raise
        if sent is not drawn:
            self.allow_pictures(False)
            self._uploads_from = self._sent.background.clock.now() + SECONDS_WITHOUT_UPLOADS
        self._note_change(view)
        self._drawn = view

    def _note_change(self, view: TableView) -> None:
        if view != self._drawn or not self.message_id:
            background = self._sent.background
            self.still_from = background.clock.now() + background.delays.steady

    def allow_pictures(self, allowed: bool) -> None:
        allowed = allowed and self._sent.background.clock.now() >= self._uploads_from
        if allowed != self._record.pictures:
            self._record.pictures = allowed
            self._sent.save()

    async def _show(self, view: TableView, drawn: Screen) -> None:
        record = self._record
        if not record.panel_id or record.panel_hand != view.hand_number or self._repost:
            return await self._post(view, drawn)
        if tried_to_move := record.moving:
            try:
                return await self._post(view, drawn)
            except DeliveryError as failure:
                if failure.cause is not Cause.REFUSED:
                    raise
        await edit_or_post_again(self._edit(record.panel_id, drawn), partial(self._replace, view, drawn))
        if tried_to_move and record.moving:
            # This channel takes edits but no new message, so the panel stays where it is.
            record.moving = False
            self._sent.save()
        return None

    async def _edit(self, message_id: int, drawn: Screen) -> None:
        if not await self._edited_by_token(message_id, drawn):
            await self._sent.transport.edit(self._sent.channel_id, message_id, drawn, self._still_to_wait())

    async def _replace(self, view: TableView, drawn: Screen, cause: Cause) -> None:
        self._repost = True
        # A frozen panel can still be read, and a thread's creator could stall by freezing it repeatedly.
        if cause is not Cause.MESSAGE_FROZEN or view.decision != self._restarted_for:
            self._restarted_for = view.decision if cause is Cause.MESSAGE_FROZEN else self._restarted_for
            self._table.unseen()
        await self._post(view, self._screen(view, pictures=drawn.picture is not None))

    def _screen(self, view: TableView, *, pictures: bool) -> Screen:
        ends_at, resumed = self._table.ends_at(), view.decision == self._resumed_at
        return panel(view, ends_at=ends_at, pictures=pictures, chances=self._chances, resumed=resumed)

    async def _edited_by_token(self, message_id: int, drawn: Screen) -> bool:
        token = self._token_for(message_id)
        if token is None:
            return False
        try:
            await token.edit(None, drawn)
        except DeliveryError as failure:
            if self._token == (message_id, token):
                self._token = None
            if failure.cause is Cause.NO_ANSWER:
                raise
            return False
        return True

    async def _post(self, view: TableView, drawn: Screen) -> None:
        record, sent = self._record, self._sent
        old_id, old_hand = record.panel_id, record.panel_hand
        if old_id and old_hand == view.hand_number:
            # Saved first, or a restart would go back to the old panel and leave a dead one below it.
            record.moving = True
            await sent.save_now()
        may_be_a_copy, self._may_have_posted = self._may_have_posted, True
        # Whichever hand it shows, a panel has one successor, so a post that lands late adds no second one.
        nonce = nonce_for("panel", view.id, old_id)
        message_id = await sent.post(drawn, nonce, self._still_to_wait())
        self._may_have_posted = self._repost = record.moving = False
        record.panel_id, record.panel_hand = message_id, view.hand_number
        sent.save()
        if old_id and old_hand in (0, view.hand_number):
            sent.discard(old_id)
        elif old_id and self._drawn:
            self._past = old_id, self._drawn
            self._tidying.trigger()
        if may_be_a_copy:
            await self._show(view, drawn)

    async def _remove_buttons(self) -> None:
        """Takes the buttons and countdown off a result. They do no harm if this fails, or is overtaken."""
        by_token = self._past is not None and self._token_for(self._past[0]) is not None
        if self._past and not by_token:
            await self._sent.transport.reserve(Priority.TIDYING)
        past, self._past = self._past, None
        if past is None:
            return
        (message_id, view), sent = past, self._sent
        drawn = past_panel(view, pictures=self._record.pictures)
        with suppress(DeliveryError):
            if not await self._edited_by_token(message_id, drawn):
                still_to_wait = Priority.TIDYING if by_token else None
                await sent.transport.edit(sent.channel_id, message_id, drawn, still_to_wait)
