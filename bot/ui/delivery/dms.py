"""Sending hole cards by DM. What is owed follows from the hand and from the record of what was sent."""

import asyncio
from contextlib import suppress

from bot.poker.rules import SEVENTH, THIRD
from bot.sessions.background import Job
from bot.storage import players
from bot.storage.connection import StorageUnavailable
from bot.storage.players import Member
from bot.table.views import PrivateView
from bot.ui.delivery.sent_messages import SentMessages
from bot.ui.delivery.transport import DeliveryError, Priority, SendEphemeral, nonce_for
from bot.ui.delivery.yielding import yield_to_clicks
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.own_cards import hole_card_dm
from bot.ui.screens.panel import channel_words
from bot.ui.text.words import Words, language_of


def _dm_due(view: PrivateView) -> tuple[int, int]:
    return view.table.hand_number, SEVENTH if len(view.own.cards) == SEVENTH else THIRD


class HoleCardDms:
    def __init__(self, sent: SentMessages) -> None:
        self._sent, self._table, self._db = sent, sent.table, sent.db
        self._ephemeral_senders: dict[int, SendEphemeral] = {}
        self._channel_opened_for: set[int] = set()
        self._sending = Job(self._sent.background, self._send_owed)

    def offer_token(self, player_id: int, send_ephemeral: SendEphemeral) -> None:
        self._ephemeral_senders[player_id] = send_ephemeral

    def update(self) -> None:
        seated = {seat.player.id for seat in self._table.view.seats if seat.player.level is None}
        self._ephemeral_senders = {
            key: each for key, each in self._ephemeral_senders.items() if key in seated
        }
        if newcomers := seated - self._channel_opened_for:
            self._sent.background.spawn(self._open_channels(newcomers))
        self._channel_opened_for = seated
        if self._owed():
            self._sending.trigger()

    def stop(self) -> None:
        self._sending.stop()

    def _owed(self) -> dict[int, PrivateView]:
        table, sent = self._table.view, self._sent.record.cards_sent
        seats = table.hand.live if table.hand else ()
        people = (table.players[seat].id for seat in seats if table.players[seat].level is None)
        views = {player_id: view for player_id in people if (view := self._table.private_view(player_id))}
        return {key: view for key, view in views.items() if sent.get(key) != _dm_due(view)}

    async def _members(self, player_ids: set[int]) -> list[Member]:
        found = await players.by_id(self._db.lookups, self._table.view.place.guild_id, player_ids)
        return list(found.values())

    async def _open_channels(self, player_ids: set[int]) -> None:
        """Ahead of the deal, so that the first cards need one request each. A failure is made up then."""
        with suppress(DeliveryError, StorageUnavailable):
            for member in await self._members(player_ids):
                if member.user_id and not member.dms_closed and not self._owed():
                    await self._channel(member, member.user_id, Priority.COSMETIC)

    async def _channel(self, member: Member, user_id: int, priority: Priority) -> int:
        if member.dm_channel_id:
            return member.dm_channel_id
        channel_id = await self._sent.transport.open_dm(user_id, priority)
        with suppress(StorageUnavailable):
            await self._db.transaction(lambda db: players.update(db, member, dm_channel_id=channel_id))
        return channel_id

    async def _send_owed(self) -> None:
        owed, record = self._owed(), self._sent.record
        members = await self._members(set(owed)) if owed else []
        results = await asyncio.gather(
            *(self._send(each, owed[each.player_id]) for each in members), return_exceptions=True
        )
        dealt_in = {player.id for player in self._table.view.players}
        record.cards_sent = {key: dm for key, dm in record.cards_sent.items() if key in dealt_in}
        if members:
            self._sent.save()
        for result in results:
            if isinstance(result, BaseException):
                raise result

    async def _send(self, member: Member, view: PrivateView) -> None:
        if member.user_id and not member.dms_closed:
            await yield_to_clicks()
            dm = hole_card_dm(Words(language_of(member.locale)), view)
            nonce = nonce_for("cards", view.table.id, member.player_id, _dm_due(view))
            try:
                channel_id = await self._channel(member, member.user_id, Priority.HOLE_CARDS)
                await self._sent.transport.post(channel_id, dm, nonce, Priority.HOLE_CARDS)
            except DeliveryError as failure:
                if failure.cause.is_temporary:
                    raise
                await self._give_up(member, member.user_id)
        self._sent.record.cards_sent[member.player_id] = _dm_due(view)

    async def _give_up(self, member: Member, user_id: int) -> None:
        """Remembered, since refused requests count towards a ban of the bot's address."""
        await self._db.transaction(lambda db: players.update(db, member, dms_closed=True, dm_channel_id=None))
        if send_ephemeral := self._ephemeral_senders.get(member.player_id):
            with suppress(DeliveryError):
                return await send_ephemeral(PlainMessage(Words(language_of(member.locale))("dms-closed")))
        view = self._table.view
        note = PlainMessage(f"<@{user_id}> {channel_words(view)('dms-closed')}", ping=user_id)
        with suppress(DeliveryError):
            nonce = nonce_for("dms-closed", view.id, view.hand_number, member.player_id)
            await self._sent.transport.post(self._sent.channel_id, note, nonce, Priority.PROMPT)
        return None
