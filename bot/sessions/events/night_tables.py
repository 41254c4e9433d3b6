"""A cash night's open tables: offering and making moves between them, and a host's word to them all."""

from contextlib import suppress

from bot.cash_night.merging import could_be_spared, destination
from bot.poker.refusal import Refusal
from bot.sessions.protocols import Tables
from bot.sessions.table.session import TableSession, tell_each
from bot.table.requests import FollowNight, MoveIn, MoveOut, Request, StayBehind


class NightTables:
    def __init__(self, registry: Tables, guild_id: int, night_id: int) -> None:
        self._registry, self._guild_id, self._night_id = registry, guild_id, night_id

    def sessions(self) -> list[TableSession]:
        everywhere = self._registry.sessions(self._guild_id)
        return [each for each in everywhere if each.view.night_id == self._night_id and not each.view.closed]

    async def tell_all(self, request: Request) -> None:
        await tell_each(self.sessions(), request)

    async def arrange(self) -> None:
        """Makes the moves between the night's tables that are due.

        It holds the server's lock, so that nobody takes a seat that is being moved to.
        """
        async with self._registry.guild_lock(self._guild_id):
            for session in self.sessions():
                for seat in session.view.seats + session.view.waiting:
                    with suppress(Refusal):
                        await self._move_if_due(session, seat.player.id)
            for session in self.sessions():
                spared = could_be_spared(session.view, [each.view for each in self.sessions()])
                if spared != session.view.could_be_spared:
                    with suppress(Refusal):
                        await session.submit(FollowNight(self._night_id, spared))

    async def _move_if_due(self, session: TableSession, player_id: int) -> None:
        view, seat = session.view, session.view.find(player_id)
        if seat is None or not seat.moving or (view.running and seat.player in view.players):
            return
        target = destination(view, [each.view for each in self.sessions()])
        if target is None or target.find(player_id):
            await session.submit(StayBehind(player_id))
            return
        other = self._registry.at(target.place.channel_id)
        await session.submit_with(MoveOut((seat,), target.place.channel_id), other, MoveIn((seat,)))
        other.ping(player_id, "arrived", target.place.channel_id)
