"""A cash night's open tables: the moves between them, and a host's word to them all."""

from contextlib import suppress
from dataclasses import replace

from bot.cash_night.merging import could_be_spared, destination
from bot.cash_night.seating import due_move
from bot.poker.refusal import Refusal
from bot.sessions.protocols import Tables
from bot.sessions.table.session import TableSession, tell_each
from bot.table.requests import FollowNight, MoveIn, MoveOut, Request, StayBehind
from bot.table.seats import Seat
from bot.table.views import TableView

SECONDS_ALONE = 30  # before a player is moved, in which a rival who lost their stack may buy in again


class NightTables:
    def __init__(self, registry: Tables, guild_id: int, night_id: int) -> None:
        self._registry, self._guild_id, self._night_id = registry, guild_id, night_id
        self._alone: tuple[int, float] | None = None  # the player who is next to be moved, and when

    def sessions(self) -> list[TableSession]:
        everywhere = self._registry.sessions(self._guild_id)
        return [each for each in everywhere if each.view.night_id == self._night_id and not each.view.closed]

    def views(self) -> tuple[TableView, ...]:
        return tuple(each.view for each in self.sessions())

    async def tell_all(self, request: Request) -> None:
        await tell_each(self.sessions(), request)

    async def arrange(self) -> float | None:
        """Makes the moves between the night's tables that are due, and returns the seconds until another is.

        It holds the server's lock, so that nobody takes a seat that is being moved to.
        """
        async with self._registry.guild_lock(self._guild_id):
            for session in self.sessions():
                for seat in session.view.seats + session.view.waiting:
                    with suppress(Refusal):
                        await self._move_if_due(session, seat.player.id)
            seconds = await self._bring_together()
            for session in self.sessions():
                spared = could_be_spared(session.view, self.views())
                if spared != session.view.could_be_spared:
                    with suppress(Refusal):
                        await session.submit(FollowNight(self._night_id, spared))
            return seconds

    async def _bring_together(self) -> float | None:
        """Moves one player who has no game to where there is one. That change brings the next look."""
        move, now, alone = due_move(self.views()), self._registry.clock.now(), self._alone
        self._alone = None
        if move is None:
            return None
        player_id = move.seat.player.id
        if move.leaves_a_chair:
            self._alone = alone if alone and alone[0] == player_id else (player_id, now + SECONDS_ALONE)
            if now < self._alone[1]:
                return self._alone[1] - now
        with suppress(Refusal):
            await self._move(self._registry.at(move.source.place.channel_id), move.seat, move.target)
        return None

    async def _move_if_due(self, session: TableSession, player_id: int) -> None:
        view, seat = session.view, session.view.find(player_id)
        if seat is None or not seat.moving or (view.running and seat.player in view.players):
            return
        target = destination(view, self.views())
        if target is None or target.find(player_id):
            await session.submit(StayBehind(player_id))
            return
        await self._move(session, seat, target)

    async def _move(self, session: TableSession, seat: Seat, target: TableView) -> None:
        other, arriving = self._registry.at(target.place.channel_id), replace(seat, moving=True)
        await session.submit_with(MoveOut((seat,), target.place.channel_id), other, MoveIn((arriving,)))
        other.ping(seat.player.id, "arrived", target.place.channel_id)
