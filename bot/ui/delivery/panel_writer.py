"""The only writer of a table's panel.

It draws the newest view and drops older ones. It cannot drop a result, since the wait for the next hand
starts only once the result has been seen.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from bot.poker.odds import chances
from bot.poker.refusal import Refusal
from bot.table.decisions import Decision
from bot.table.views import TableView
from bot.table.waits import WaitKind
from bot.ui.delivery.sent_messages import SentMessages
from bot.ui.delivery.transport import Cause, DeliveryError, EditByToken, Priority, nonce_for
from bot.ui.delivery.yielding import yield_to_clicks
from bot.ui.screens.message import Screen
from bot.ui.screens.panel import panel, past_panel
from bot.ui.text.refusals import DiscordReason

TOKEN_SECONDS = 14 * 60
SECONDS_BETWEEN_MOVES = 5
# After NO_ANSWER the edit may still land on top of a newer one, so that message cannot be trusted again.
_NEEDS_NEW_MESSAGE = (Cause.MESSAGE_GONE, Cause.MESSAGE_FROZEN, Cause.NO_ANSWER)


@dataclass(frozen=True, slots=True)
class Token:
    message_id: int
    edit: EditByToken
    expires_at: float


class PanelWriter:
    def __init__(self, sent: SentMessages, *, resumed: bool) -> None:
        self._sent, self._table, self._record = sent, sent.table, sent.record
        self._token: Token | None = None
        self._drawn: TableView | None = None
        self._repost = False
        self._moved_at = 0.0
        self._restarted_for: Decision | None = None
        # A post that failed, or that was cut off by a crash, may have gone through after all.
        self._may_have_posted = resumed

    def offer_token(self, message_id: int, edit: EditByToken) -> None:
        if message_id == self._record.panel_id:
            self._token = Token(message_id, edit, self._sent.background.clock.now() + TOKEN_SECONDS)
            self._sent.transport.offer_token(message_id, edit)

    def claim_move(self) -> None:
        """Each move takes the buttons from under the player on turn, so their rate is limited."""
        now = self._sent.background.clock.now()
        if 0 <= now - self._moved_at < SECONDS_BETWEEN_MOVES:
            raise Refusal(DiscordReason.JUST_MOVED, seconds=SECONDS_BETWEEN_MOVES)
        self._moved_at = now

    def move_to_bottom(self) -> None:
        self._record.moving = True

    async def draw(self, view: TableView) -> None:
        """Returns once the channel shows this view."""
        try:
            await self._draw(view, pictures=self._record.pictures)
        except DeliveryError as failure:
            if failure.cause is not Cause.REFUSED or not (self._record.pictures and view.hand):
                raise
            await self._draw(view, pictures=False)
            self._record.pictures = False
            self._sent.save()
        self._drawn = view

    async def _draw(self, view: TableView, *, pictures: bool) -> None:
        record = self._record
        if not record.panel_id or record.panel_hand != view.hand_number or self._repost:
            return await self._post(view, pictures)
        if tried_to_move := record.moving:
            try:
                return await self._post(view, pictures)
            except DeliveryError as failure:
                if failure.cause is not Cause.REFUSED:
                    raise
        try:
            await self._edit(record.panel_id, await self._screen(view, pictures), self._token)
        except DeliveryError as failure:
            if failure.cause not in _NEEDS_NEW_MESSAGE:
                raise
            self._repost = True
            self._restart_clock(view.decision, failure.cause)
            return await self._post(view, pictures)
        if tried_to_move:
            # This channel takes edits but no new message, so the panel stays where it is.
            record.moving = False
            self._sent.save()
        return None

    def _restart_clock(self, decision: Decision, cause: Cause) -> None:
        """A frozen panel can still be read, and a thread's creator could stall by freezing it repeatedly."""
        if cause is Cause.MESSAGE_FROZEN:
            if decision == self._restarted_for:
                return
            self._restarted_for = decision
        self._table.unseen()

    async def _screen(self, view: TableView, pictures: bool) -> Screen:
        running_out = view.hand and view.wait and view.wait.kind is WaitKind.RUN_OUT
        odds = await asyncio.to_thread(chances, view.hand) if view.hand and running_out else {}
        await yield_to_clicks()
        return panel(view, ends_at=self._table.ends_at(), pictures=pictures, chances=odds)

    async def _edit(
        self, message_id: int, drawn: Screen, token: Token | None, priority: Priority = Priority.PROMPT
    ) -> None:
        if token and token.message_id == message_id and self._sent.background.clock.now() < token.expires_at:
            try:
                return await token.edit(drawn)
            except DeliveryError as failure:
                if self._token is token:
                    self._token = None
                if failure.cause is Cause.NO_ANSWER:
                    raise
        return await self._sent.transport.edit(self._sent.channel_id, message_id, drawn, priority)

    async def _post(self, view: TableView, pictures: bool) -> None:
        record, sent = self._record, self._sent
        old_id, old_hand = record.panel_id, record.panel_hand
        if old_id and old_hand == view.hand_number:
            # Saved first, or a restart would go back to the old panel and leave a dead one below it.
            record.moving = True
            await sent.save_now()
        drawn = await self._screen(view, pictures)
        may_be_a_copy, self._may_have_posted = self._may_have_posted, True
        # Whichever hand it shows, a panel has one successor, so a post that lands late adds no second one.
        nonce = nonce_for("panel", view.id, old_id)
        message_id = await sent.transport.post(sent.channel_id, drawn, nonce, Priority.PROMPT)
        self._may_have_posted = self._repost = record.moving = False
        record.panel_id, record.panel_hand = message_id, view.hand_number
        sent.save()
        if old_id and old_hand in (0, view.hand_number):
            sent.discard(old_id)
        elif old_id and self._drawn:
            self._sent.background.spawn(self._remove_buttons(old_id, self._drawn, self._token))
        if may_be_a_copy:
            await self._draw(view, pictures=pictures)

    async def _remove_buttons(self, message_id: int, view: TableView, token: Token | None) -> None:
        """Take the buttons and countdown off a result. They do no harm if this fails."""
        with suppress(DeliveryError):
            await self._edit(
                message_id, past_panel(view, pictures=self._record.pictures), token, Priority.COSMETIC
            )
