"""Sending hole cards by DM. What is owed follows from the hand and from the record of what was sent."""

import asyncio
from contextlib import suppress

from bot.poker.rules import SEVENTH, THIRD
from bot.sessions.background import Chore
from bot.storage import players
from bot.storage.connection import StorageUnavailable
from bot.storage.players import Member
from bot.table.views import PrivateView
from bot.ui.delivery.sent_messages import Outbox
from bot.ui.delivery.transport import Undelivered, Urgency, Whisper, nonce_for
from bot.ui.delivery.yielding import give_way
from bot.ui.screens.message import Note
from bot.ui.screens.own_cards import hole_card_letter
from bot.ui.screens.panel import channel_words
from bot.ui.text.words import Words, language_of


def _letter_for(view: PrivateView) -> tuple[int, int]:
    return view.table.hand_number, SEVENTH if len(view.own.cards) == SEVENTH else THIRD


class HoleCards:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox, self._session, self._db = outbox, outbox.session, outbox.session.services.db
        self._whispers: dict[int, Whisper] = {}
        self._greeted: set[int] = set()
        self._sending = Chore(self._session.services.background, self._send_owed)

    def lend(self, player_id: int, whisper: Whisper) -> None:
        self._whispers[player_id] = whisper

    def update(self) -> None:
        seated = {seat.player.id for seat in self._session.view.seats if seat.player.level is None}
        self._whispers = {key: each for key, each in self._whispers.items() if key in seated}
        if newcomers := seated - self._greeted:
            self._session.services.background.spawn(self._open_channels(newcomers))
        self._greeted = seated
        if self._owed():
            self._sending.poke()

    def stop(self) -> None:
        self._sending.stop()

    def _owed(self) -> dict[int, PrivateView]:
        table, sent = self._session.view, self._outbox.record.cards_sent
        seats = table.hand.live if table.hand else ()
        people = (table.players[seat].id for seat in seats if table.players[seat].level is None)
        views = {player_id: view for player_id in people if (view := self._session.private_view(player_id))}
        return {key: view for key, view in views.items() if sent.get(key) != _letter_for(view)}

    async def _members(self, player_ids: set[int]) -> list[Member]:
        found = await players.by_id(self._db.lookups, self._session.view.place.guild_id, player_ids)
        return list(found.values())

    async def _open_channels(self, player_ids: set[int]) -> None:
        """Ahead of the deal, so that the first cards need one request each. A failure is made up then."""
        with suppress(Undelivered, StorageUnavailable):
            for member in await self._members(player_ids):
                if member.user_id and not member.dms_closed and not self._owed():
                    await self._channel(member, member.user_id, Urgency.COSMETIC)

    async def _channel(self, member: Member, user_id: int, urgency: Urgency) -> int:
        if member.dm_channel_id:
            return member.dm_channel_id
        channel_id = await self._outbox.courier.open_dm(user_id, urgency)
        with suppress(StorageUnavailable):
            await self._db.transaction(lambda db: players.update(db, member, dm_channel_id=channel_id))
        return channel_id

    async def _send_owed(self) -> None:
        owed, record = self._owed(), self._outbox.record
        members = await self._members(set(owed)) if owed else []
        results = await asyncio.gather(
            *(self._send(each, owed[each.player_id]) for each in members), return_exceptions=True
        )
        dealt_in = {player.id for player in self._session.view.players}
        record.cards_sent = {key: letter for key, letter in record.cards_sent.items() if key in dealt_in}
        if members:
            self._outbox.save()
        for result in results:
            if isinstance(result, BaseException):
                raise result

    async def _send(self, member: Member, view: PrivateView) -> None:
        if member.user_id and not member.dms_closed:
            await give_way()
            letter = hole_card_letter(Words(language_of(member.locale)), view)
            nonce = nonce_for("cards", view.table.id, member.player_id, _letter_for(view))
            try:
                channel_id = await self._channel(member, member.user_id, Urgency.HOLE_CARDS)
                await self._outbox.courier.post(channel_id, letter, nonce, Urgency.HOLE_CARDS)
            except Undelivered as failure:
                if failure.trouble.passes:
                    raise
                await self._give_up(member, member.user_id)
        self._outbox.record.cards_sent[member.player_id] = _letter_for(view)

    async def _give_up(self, member: Member, user_id: int) -> None:
        """Remembered, since refused requests count towards a ban of the bot's address."""
        await self._db.transaction(lambda db: players.update(db, member, dms_closed=True, dm_channel_id=None))
        if whisper := self._whispers.get(member.player_id):
            with suppress(Undelivered):
                return await whisper(Note(Words(language_of(member.locale))("dms-closed")))
        view = self._session.view
        note = Note(f"<@{user_id}> {channel_words(view)('dms-closed')}", ping=user_id)
        with suppress(Undelivered):
            nonce = nonce_for("dms-closed", view.id, view.hand_number, member.player_id)
            await self._outbox.courier.post(self._outbox.channel_id, note, nonce, Urgency.PROMPT)
        return None
