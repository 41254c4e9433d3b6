"""Pings, which need messages of their own, since an edit notifies nobody."""

from contextlib import suppress

from bot.storage.connection import StorageUnavailable
from bot.storage.players import TurnPing
from bot.table.decisions import Decision
from bot.table.seats import SECONDS_TO_COME_BACK, Player
from bot.table.waits import Wait
from bot.ui.delivery.table.dms import Dms
from bot.ui.delivery.table.seats import ChannelSeats
from bot.ui.delivery.table.sent_messages import SentMessages
from bot.ui.delivery.transport import DeliveryError, Priority, nonce_for
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.table.invitations import after_practice_buttons
from bot.ui.screens.table.panel import channel_words
from bot.ui.text.markup import bold, lines, player_name

_SHORT_PAUSE_SECONDS = 30  # after a shorter one, the players are still looking


class Pings:
    def __init__(self, sent: SentMessages, seats: ChannelSeats, dms: Dms) -> None:
        self._seats, self._dms = seats, dms
        self._sent, self._table = sent, sent.table
        self._sent_for: Decision | None = None
        self._warned: tuple[int, ...] = ()
        self._vote_told = 0
        self._paused_at: float | None = 0 if sent.table.view.pause else None
        self._asked_again = sent.table.view.asked_again
        self._waiting = {seat.player.id for seat in sent.table.view.waiting}

    async def send(self, wait: Wait, *, late: bool) -> None:
        """Sends the one ping of a turn, when its player wants it.

        It goes by DM, since a message in the channel moves every seat. One that has to go there is removed
        once they have acted.
        """
        view, sent = self._table.view, self._sent
        if view.on_turn is None or wait != view.wait or wait.decision == self._sent_for:
            return
        member = await sent.member(view.on_turn.id)
        if member.turn_ping is not (TurnPing.LATE if late else TurnPing.AT_ONCE):
            return
        if await self._dms.ping_turn(member, wait.decision):
            self._sent_for = wait.decision
            return
        message_id = await self._ping(member.player_id, "ping-turn", wait.decision)
        if message_id != sent.record.reminder_id:
            self._remove()
        self._sent_for, sent.record.reminder_id = wait.decision, message_id
        sent.save()
        self.update()

    def update(self) -> None:
        view = self._table.view
        if view.decision != self._sent_for or view.pause:
            self._remove()
        for seat in view.seats:
            if seat.player.id in self._waiting:
                self._sent.background.spawn(self.try_ping(seat.player.id, "ping-seat"))
        for player_id in set(view.seats_at_risk) - set(self._warned):
            self._sent.background.spawn(self.try_ping(player_id, "ping-idle"))
        self._warned = view.seats_at_risk
        self._follow_pause()
        if (
            asked := [each for each in view.asked_again if each not in self._asked_again]
        ) and not view.ending:
            words = channel_words(view)
            told = words("ping-stakes-rose", stakes=stakes_line(words, view.next_rules))
            self._sent.background.spawn(self._tell(asked, told, "stakes"))
        self._asked_again = view.asked_again
        vote = view.tournament.vote if view.tournament else None
        if vote and vote.number != self._vote_told:
            for seat in view.seats:
                if not seat.playing and seat.player.id not in vote.agreed:  # the others are looking
                    self._sent.background.spawn(self.try_ping(seat.player.id, "ping-vote"))
        self._vote_told = vote.number if vote else 0  # one that opens again after a pause is told again
        self._waiting = {seat.player.id for seat in view.waiting}

    def _follow_pause(self) -> None:
        view, now, paused_at = self._table.view, self._sent.background.clock.now(), self._paused_at
        self._paused_at = (now if paused_at is None else paused_at) if view.pause else None
        awaited = [seat.player.id for seat in view.seats if seat.back_from_pause]
        if awaited and not view.pause and paused_at is not None and now - paused_at >= _SHORT_PAUSE_SECONDS:
            told = channel_words(view)("ping-resumed", minutes=SECONDS_TO_COME_BACK // 60)
            self._sent.background.spawn(self._tell(awaited, told, ("resumed", paused_at)))

    async def _tell(self, player_ids: list[int], told: str, about: object) -> None:
        """Tries once to ping several players."""
        sent = self._sent
        with suppress(DeliveryError, StorageUnavailable):
            users = tuple([(await sent.member(each)).user_id or 0 for each in player_ids])
            note = PlainMessage(lines(told, " ".join(f"<@{each}>" for each in users)), pings=users)
            await sent.post(note, nonce_for(about, self._table.view.decision, note.text), Priority.PROMPT)

    async def try_ping(
        self, player_id: int, key: str, channel_id: int = 0, rival: Player | None = None
    ) -> None:
        """Tries once to ping a player. The panel says it too."""
        with suppress(DeliveryError, StorageUnavailable):
            await self._ping(player_id, key, self._table.view.decision, channel_id, rival)

    async def _ping(
        self, player_id: int, key: str, moment: Decision, channel_id: int = 0, rival: Player | None = None
    ) -> int:
        view, sent = self._table.view, self._sent
        user_id = (await sent.member(player_id)).user_id
        minutes = round(sent.background.delays.idle_seat / 60)
        words = channel_words(view)
        name = bold(player_name(words, rival)) if rival else ""
        text = words(key, mention=f"<@{user_id}>", minutes=minutes, channel=f"<#{channel_id}>", name=name)
        buttons = after_practice_buttons(words) if key == "ping-practice-closed" else ()
        note = PlainMessage(text, buttons=buttons, pings=(user_id or 0,))
        return await sent.post(note, nonce_for(key, player_id, moment, rival), Priority.PROMPT)

    def _remove(self) -> None:
        record = self._sent.record
        if message_id := record.reminder_id:
            record.reminder_id = None
            self._sent.background.spawn(self._delete(message_id))

    async def _delete(self, message_id: int) -> None:
        """Deletes a ping while the seats are ready to move. If that fails, it is tried again later."""
        sent = self._sent
        async with self._seats.moving():
            sent.record.to_delete.append(message_id)
            sent.save()
            with suppress(DeliveryError):
                await sent.delete_now()
        sent.delete_later()
