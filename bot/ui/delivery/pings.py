"""Pings, which need messages of their own, since an edit notifies nobody."""

from contextlib import suppress

from bot.storage import players
from bot.storage.connection import StorageUnavailable
from bot.table.decisions import Decision
from bot.table.waits import Alarm
from bot.ui.delivery.sent_messages import Outbox
from bot.ui.delivery.transport import Undelivered, Urgency, nonce_for
from bot.ui.screens.message import Note
from bot.ui.screens.panel import channel_words


class Reminder:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox, self._session = outbox, outbox.session
        self._sent_for: Alarm | None = None
        self._waiting = {seat.player.id for seat in outbox.session.view.waiting}

    async def send(self, alarm: Alarm) -> None:
        """The one ping for a slow player. It is removed once they have acted."""
        view, outbox = self._session.view, self._outbox
        player = view.on_turn
        if player is None or alarm != view.alarm or alarm == self._sent_for:
            return
        message_id = await self._ping(player.id, "ping-turn", alarm.decision)
        self._remove()
        self._sent_for, outbox.record.reminder_id = alarm, message_id
        outbox.save()
        self.update()

    def update(self) -> None:
        view = self._session.view
        if view.alarm != self._sent_for:
            self._remove()
        for seat in view.seats:
            if seat.player.id in self._waiting:
                self._session.services.background.spawn(self._call_to_seat(seat.player.id))
        self._waiting = {seat.player.id for seat in view.waiting}

    async def _call_to_seat(self, player_id: int) -> None:
        """Tried once. The panel says it too."""
        with suppress(Undelivered, StorageUnavailable):
            await self._ping(player_id, "ping-seat", self._session.view.decision)

    async def _ping(self, player_id: int, key: str, moment: Decision) -> int:
        view, outbox = self._session.view, self._outbox
        members = await players.by_id(self._session.services.db.lookups, view.place.guild_id, [player_id])
        user_id = members[player_id].user_id
        note = Note(channel_words(view)(key, mention=f"<@{user_id}>"), ping=user_id)
        return await outbox.courier.post(
            outbox.channel_id, note, nonce_for(key, player_id, moment), Urgency.PROMPT
        )

    def _remove(self) -> None:
        record = self._outbox.record
        if message_id := record.reminder_id:
            record.reminder_id = None
            self._outbox.discard(message_id)
