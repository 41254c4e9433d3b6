"""Finding a game: the list of a server's tables and events, and one's own seat in an event."""

from bot.poker.refusal import Refusal
from bot.sessions.events.tournament_session import TournamentSession
from bot.tournament.reasons import TournamentReason
from bot.ui.controls.events import ListTables, MySeat
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.events.table_list import tables_screen
from bot.ui.screens.message import Remark, Screen
from cogs.base import Cog


class Finding(Cog):
    @slash("tables", defer=False)
    async def tables(self, reply: Reply) -> Screen:
        return await self._list(reply, ListTables(0))

    @handles
    async def _list(self, reply: Reply, tap: ListTables) -> Screen:
        reader = await reader_of(self.lookups, reply.interaction)
        views = (session.view for session in self.registry.sessions(reply.guild_id))
        tables = [
            each
            for each in views
            if each.format.traits.real_chips
            and not each.closed
            and reader.may_see_place(each.place, [seat.player.id for seat in each.seats + each.waiting])
        ]
        events = [
            each.view
            for each in self.registry.events_in(reply.guild_id)
            if not (each.view.is_over or each.view.event.terms.practice)
            and reader.may_see_place(each.place, each.view.player_ids)
        ]
        calls = [
            each.call
            for each in self.bot.calls.sessions(reply.guild_id)
            if not each.call.is_over and reader.may_see_place(each.call.place, each.call.player_ids)
        ]
        return tables_screen(reply.words, tables, calls, events, tap.page)

    @handles
    async def _my_seat(self, reply: Reply, tap: MySeat) -> Remark:
        """A seat can only be shown in its table's own channel."""
        player_id = await self.player_id(reply) or 0
        of_a_tournament = isinstance(self.registry.events.get(tap.event_id), TournamentSession)
        views = (session.view for session in self.registry.sessions(reply.guild_id))
        channel_ids = [
            view.place.channel_id
            for view in views
            if view.find(player_id)
            and (view.tournament.id == tap.event_id if view.tournament else not of_a_tournament)
            and view.place.root_id == reply.place.root_id
        ]
        if not channel_ids:
            raise Refusal(TournamentReason.NO_SEAT_THERE)
        if reply.channel_id not in channel_ids:
            raise Refusal(TournamentReason.TABLE_ELSEWHERE, channel=f"<#{channel_ids[0]}>")
        return Remark()
