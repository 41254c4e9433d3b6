"""Direct messages: hole cards, the turn ping, and word that a player is sat out or has lost their seat.

The cards that are owed follow from the hand and from the record of what was sent.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.poker.cards import Face
from bot.sessions.background import Job
from bot.sessions.clock import Clock
from bot.storage import players
from bot.storage.connection import StorageUnavailable
from bot.storage.players import CardsByDm, Member
from bot.table.decisions import Decision
from bot.table.status import News
from bot.table.views import PrivateView
from bot.ui.delivery.drawing_queue import turn_to_draw
from bot.ui.delivery.fallbacks import with_or_without_upload
from bot.ui.delivery.reservation import Reservation
from bot.ui.delivery.table.seats import ChannelSeats
from bot.ui.delivery.table.sent_messages import SentMessages
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, nonce_for, post_once
from bot.ui.screens.message import PlainMessage, Remark
from bot.ui.screens.table.own_cards import hole_card_dm
from bot.ui.screens.table.panel import channel_words
from bot.ui.text.words import Words, language_of

log = logging.getLogger(__name__)

_WORTH_TELLING = (News.SAT_OUT, News.KICKED, News.MISSED_TOO_MANY, News.GAVE_WAY)
_BARRED_SECONDS = 3600


def _dm_due(view: PrivateView) -> tuple[int, int]:
    """The hand, and how many cards the player held once their latest hole card's street was dealt."""
    hand = view.own.hand
    hole = [held for held, face in enumerate(hand.seats[view.own.seat].faces, 1) if face is Face.DOWN]
    return view.table.hand_number, max(hand.rules.game.traits.first_street, *hole[-1:], 0)


class DmBar:
    """Whether Discord has barred the whole bot from new DMs. Going on would only make that worse."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._until = clock, 0.0

    @property
    def is_up(self) -> bool:
        return self._clock.now() < self._until

    def note(self, failure: DeliveryError) -> None:
        if failure.cause is Cause.DMS_BARRED and not self.is_up:
            self._until = self._clock.now() + _BARRED_SECONDS
            log.warning(
                "Discord has barred this bot from sending DMs: %s. None is sent for an hour, and players read"
                " their cards in their seats. Only an appeal to Discord lifts the bar.",
                failure,
            )


class Dms:
    def __init__(self, sent: SentMessages, seats: ChannelSeats, bar: DmBar) -> None:
        self._bar = bar
        self._sent, self._table, self._seats = sent, sent.table, seats
        self._sending: dict[int, Job] = {}  # by player, so that nobody's cards wait for another's
        self._reservations: dict[int, Reservation] = {}  # by player, while their cards wait for the budget
        self._channel_opened_for: set[int] = set()
        self._told = set(sent.table.view.notices)

    def update(self) -> None:
        view, background = self._table.view, self._sent.background
        seated = {seat.player.id for seat in view.seats if seat.player.level is None}
        if newcomers := seated - self._channel_opened_for:
            background.spawn(self._open_channels(newcomers))
        self._channel_opened_for = seated
        for player_id in filter(self._owed, (player.id for player in view.players if player.level is None)):
            if player_id not in self._sending:
                self._sending[player_id] = Job(
                    background, partial(self._send_owed, player_id), self._table.failed
                )
            self._sending[player_id].trigger()
        for reservation in self._reservations.values():
            reservation.reconsider()
        for notice in set(view.notices) - self._told:
            if notice.player and notice.news in _WORTH_TELLING:
                background.spawn(self._tell(notice.player.id, notice.news))
        self._told = set(view.notices)

    def stop(self) -> None:
        for job in self._sending.values():
            job.stop()

    async def ping_turn(self, member: Member, decision: Decision) -> bool:
        """Tells a player that it is their turn. False if their DMs are closed, or they want few of them."""
        if member.cards_by_dm is CardsByDm.WITHOUT_SEAT:
            return False
        words, channel = Words(language_of(member.locale)), f"<#{self._sent.channel_id}>"
        dm, nonce = PlainMessage(words("dm-turn", channel=channel)), nonce_for("dm-turn", decision)
        return await self._send(member, dm, nonce, Priority.PROMPT) is None

    def _owed(self, player_id: int) -> PrivateView | None:
        view = self._table.private_view(player_id)
        if view is None or view.own.hand.seats[view.own.seat].folded:
            return None
        return view if self._sent.record.cards_sent.get(player_id) != _dm_due(view) else None

    async def _open_channels(self, player_ids: set[int]) -> None:
        """Opens DM channels ahead of the deal, so that the first cards need one request each.

        A failure is made up then.
        """
        with suppress(DeliveryError, StorageUnavailable):
            for player_id in player_ids:
                member = await self._sent.member(player_id)
                wanted = (
                    not (member.dms_closed or self._bar.is_up)
                    and member.cards_by_dm is not CardsByDm.WITHOUT_SEAT
                )
                if member.user_id and wanted and not self._owed(player_id):
                    await self._channel(member, member.user_id, Priority.TIDYING)

    async def _channel(self, member: Member, user_id: int, priority: Priority) -> int:
        if member.dm_channel_id:
            return member.dm_channel_id
        try:
            channel_id = await self._sent.transport.open_dm(user_id, priority)
        except DeliveryError as failure:
            self._bar.note(failure)
            raise
        with suppress(StorageUnavailable):
            await self._save(member, dm_channel_id=channel_id)
        return channel_id

    async def _save(self, member: Member, **changes: int | None) -> None:
        await self._sent.db.transaction(lambda db: players.update(db, member, **changes))
        self._sent.forget_member(member.player_id)

    def _priority(self, member: Member) -> Priority | None:
        """How urgent this player's DM is, or None if no cards are to be sent."""
        view = self._owed(member.player_id)
        if view is None:
            return None
        if not self._seats.is_live(member.player_id):
            return Priority.PROMPT if view.my_turn else Priority.HOLE_CARDS
        # Not noted as sent, so that the cards still come if the seat is lost during this hand.
        return None if member.cards_by_dm is CardsByDm.WITHOUT_SEAT else Priority.SPECTATORS

    async def _reserve(self, member: Member) -> bool:
        """Waits for the budget of one DM. False if the post would not be the next request."""
        if not member.dm_channel_id or member.dms_closed or self._bar.is_up:
            return False
        reservation = self._reservations[member.player_id] = Reservation(self._sent.transport.reserve)
        try:
            return await reservation.wait(partial(self._priority, member))
        finally:
            del self._reservations[member.player_id]

    async def _send_owed(self, player_id: int) -> None:
        member = await self._sent.member(player_id)
        if not (reserved := await self._reserve(member)):
            await turn_to_draw(Priority.HOLE_CARDS)
        view, priority = self._owed(player_id), self._priority(member)
        if view is None or priority is None:
            return
        quiet = self._seats.is_live(player_id) and member.cards_by_dm is CardsByDm.QUIETLY
        dm = hole_card_dm(Words(language_of(member.locale)), view, quiet=quiet)
        nonce = nonce_for("cards", view.table.id, player_id, _dm_due(view))
        failed = await self._send(member, dm, nonce, priority, reserved=reserved)
        if failed is Cause.DMS_CLOSED and not member.dms_closed:
            await self._tell_closed(member)
        record, dealt_in = self._sent.record, {player.id for player in self._table.view.players}
        record.cards_sent = {key: due for key, due in record.cards_sent.items() if key in dealt_in}
        record.cards_sent[player_id] = _dm_due(view)
        self._sent.save()

    async def _send(
        self, member: Member, dm: PlainMessage, nonce: str, priority: Priority, *, reserved: bool = False
    ) -> Cause | None:
        """Sends a DM, or returns why it cannot be sent.

        Closed DMs are remembered, since refusals count towards a ban.
        """
        if member.user_id is None or member.dms_closed:
            return Cause.DMS_CLOSED
        if self._bar.is_up:
            return Cause.DMS_BARRED
        try:
            channel_id = await self._channel(member, member.user_id, priority)
            to_wait = iter((None if reserved else priority, priority))
            await with_or_without_upload(
                lambda each: post_once(self._sent.transport, channel_id, each, nonce, next(to_wait)), dm
            )
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
            self._bar.note(failure)
            if failure.cause is Cause.DMS_CLOSED:
                await self._save(member, dms_closed=True, dm_channel_id=None)
            elif failure.cause is Cause.CHANNEL_GONE and member.dm_channel_id:
                await self._save(member, dm_channel_id=None)
                return await self._send(replace(member, dm_channel_id=None), dm, nonce, priority)
            return failure.cause
        return None

    async def _tell_closed(self, member: Member) -> None:
        if member.user_id and self._seats.is_live(member.player_id):
            words = Words(language_of(member.locale))
            self._seats.of(member.user_id).tell(Remark(words("dms-closed"), receipt=True))
        else:
            await self._mention(member, "dms-closed")

    async def _tell(self, player_id: int, news: News) -> None:
        """Tries once to tell a player the news by DM.

        They are probably away, so the seat alone would not reach them.
        """
        view = self._table.view
        with suppress(DeliveryError, StorageUnavailable):
            member = await self._sent.member(player_id)
            words, nonce = Words(language_of(member.locale)), nonce_for(news, player_id, view.decision)
            back = words("own-back-to-table", channel=f"<#{view.place.channel_id}>")
            dm = PlainMessage(f"{words(f'told-{news}')}\n{back}")
            if await self._send(member, dm, nonce, Priority.SPECTATORS):
                await self._mention(member, f"told-{news}")

    async def _mention(self, member: Member, key: str) -> None:
        view = self._table.view
        message = PlainMessage(
            f"<@{member.user_id}> {channel_words(view)(key)}", pings=(member.user_id or 0,)
        )
        nonce = nonce_for(key, view.id, view.hand_number, member.player_id)
        if member.user_id:
            with suppress(DeliveryError):
                await self._sent.post(message, nonce, Priority.HOLE_CARDS)
