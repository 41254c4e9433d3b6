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
from bot.table.waits import Wait
from bot.ui.delivery.sent_messages import Outbox
from bot.ui.delivery.transport import EditByToken, Trouble, Undelivered, Urgency, nonce_for
from bot.ui.delivery.yielding import give_way
from bot.ui.screens.message import Screen
from bot.ui.screens.panel import panel, past_panel
from bot.ui.text.refusals import Unable

TOKEN_SECONDS = 14 * 60
SECONDS_BETWEEN_MOVES = 5
# After NO_ANSWER the edit may still land on top of a newer one, so that message cannot be trusted again.
_NEEDS_NEW_MESSAGE = (Trouble.MESSAGE_GONE, Trouble.MESSAGE_FROZEN, Trouble.NO_ANSWER)


@dataclass(frozen=True, slots=True)
class Token:
    message_id: int
    edit: EditByToken
    expires_at: float


class PanelWriter:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox, self._session, self._record = outbox, outbox.session, outbox.record
        self._token: Token | None = None
        self._drawn: TableView | None = None
        self._repost = False
        self._moved_at = 0.0
        self._thawed_for: Decision | None = None
        # A post that failed, or that was cut off by a crash, may have gone through after all.
        self._may_have_posted = outbox.session.resumed

    def lend(self, message_id: int, edit: EditByToken) -> None:
        if message_id == self._record.panel_id:
            self._token = Token(message_id, edit, self._session.services.clock.now() + TOKEN_SECONDS)
            self._outbox.courier.offer_token(message_id, edit)

    def claim_move(self) -> None:
        """Each move takes the buttons from under the player on turn, so they are rationed."""
        now = self._session.services.clock.now()
        if 0 <= now - self._moved_at < SECONDS_BETWEEN_MOVES:
            raise Refusal(Unable.JUST_MOVED, seconds=SECONDS_BETWEEN_MOVES)
        self._moved_at = now

    def move_to_bottom(self) -> None:
        self._record.moving = True

    async def draw(self, view: TableView) -> None:
        """Returns once the channel shows this view."""
        try:
            await self._draw(view, pictures=self._record.pictures)
        except Undelivered as failure:
            if failure.trouble is not Trouble.REFUSED or not (self._record.pictures and view.hand):
                raise
            await self._draw(view, pictures=False)
            self._record.pictures = False
            self._outbox.save()
        self._drawn = view

    async def _draw(self, view: TableView, *, pictures: bool) -> None:
        record = self._record
        if not record.panel_id or record.panel_hand != view.hand_number or self._repost:
            return await self._post(view, pictures)
        if tried_to_move := record.moving:
            try:
                return await self._post(view, pictures)
            except Undelivered as failure:
                if failure.trouble is not Trouble.REFUSED:
                    raise
        try:
            await self._edit(record.panel_id, await self._screen(view, pictures), self._token)
        except Undelivered as failure:
            if failure.trouble not in _NEEDS_NEW_MESSAGE:
                raise
            self._repost = True
            self._restart_clock(view.decision, failure.trouble)
            return await self._post(view, pictures)
        if tried_to_move:
            # This channel takes edits but no new message, so the panel stays where it is.
            record.moving = False
            self._outbox.save()
        return None

    def _restart_clock(self, decision: Decision, trouble: Trouble) -> None:
        """A frozen panel can still be read, and a thread's creator can freeze it at will: once is enough."""
        if trouble is Trouble.MESSAGE_FROZEN:
            if decision == self._thawed_for:
                return
            self._thawed_for = decision
        self._session.countdown.unseen()

    async def _screen(self, view: TableView, pictures: bool) -> Screen:
        running_out = view.hand and view.alarm and view.alarm.wait is Wait.RUN_OUT
        odds = await asyncio.to_thread(chances, view.hand) if view.hand and running_out else {}
        await give_way()
        return panel(view, ends_at=self._session.countdown.ends_at(), pictures=pictures, chances=odds)

    async def _edit(
        self, message_id: int, drawn: Screen, token: Token | None, urgency: Urgency = Urgency.PROMPT
    ) -> None:
        if token and token.message_id == message_id and self._session.services.clock.now() < token.expires_at:
            try:
                return await token.edit(drawn)
            except Undelivered as failure:
                if self._token is token:
                    self._token = None
                if failure.trouble is Trouble.NO_ANSWER:
                    raise
        return await self._outbox.courier.edit(self._outbox.channel_id, message_id, drawn, urgency)

    async def _post(self, view: TableView, pictures: bool) -> None:
        record, outbox = self._record, self._outbox
        old_id, old_hand = record.panel_id, record.panel_hand
        if old_id and old_hand == view.hand_number:
            # Saved first, or a restart would go back to the old panel and leave a dead one below it.
            record.moving = True
            await self._session.save_delivery()
        drawn = await self._screen(view, pictures)
        may_be_a_copy, self._may_have_posted = self._may_have_posted, True
        # Whichever hand it shows, a panel has one successor, so a post that lands late adds no second one.
        nonce = nonce_for("panel", view.id, old_id)
        message_id = await outbox.courier.post(outbox.channel_id, drawn, nonce, Urgency.PROMPT)
        self._may_have_posted = self._repost = record.moving = False
        record.panel_id, record.panel_hand = message_id, view.hand_number
        outbox.save()
        if old_id and old_hand in (0, view.hand_number):
            outbox.discard(old_id)
        elif old_id and self._drawn:
            self._session.services.background.spawn(self._retire(old_id, self._drawn, self._token))
        if may_be_a_copy:
            await self._draw(view, pictures=pictures)

    async def _retire(self, message_id: int, view: TableView, token: Token | None) -> None:
        """Take the buttons and countdown off a result. They do no harm if this fails."""
        with suppress(Undelivered):
            await self._edit(
                message_id, past_panel(view, pictures=self._record.pictures), token, Urgency.COSMETIC
            )
