"""Opening a second table, in a thread, for those who wait for a seat."""

from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.sessions.table import second_table
from bot.sessions.table.session import TableSession
from bot.storage import players
from bot.table.reasons import TableReason
from bot.table.views import TableView
from bot.ui.controls.table import OpenSecondTable
from bot.ui.delivery.transport import Cause
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.message import PlainMessage, Remark
from bot.ui.screens.table.panel import channel_words
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog
from cogs.table import threads


class SecondTable(Cog):
    async def cog_load(self) -> None:
        self._splitting: set[int] = set()  # tables, so that two taps open one thread

    @handles
    async def _tapped(self, reply: Reply, tap: OpenSecondTable) -> Remark:
        first, rights = self.table(reply, tap.table_id), await self.rights(reply)
        if not (first.view.find(rights.player_id) or rights.is_host):
            raise Refusal(TableReason.NOT_SEATED)
        second_table.check_wanted(self.registry, first.view)
        if tap.table_id in self._splitting:
            return Remark(reply.words("lobby-opening"), receipt=True)
        self._splitting.add(tap.table_id)
        try:
            with self.limited(reply, Activity.NEW_TABLE):
                second = await self._open(reply, first)
        finally:
            self._splitting.discard(tap.table_id)
        moved = await players.by_id(self.lookups, reply.guild_id, [seat.player.id for seat in second.seats])
        users, there = tuple(each.user_id for each in moved.values() if each.user_id), second.place.channel_id
        text = channel_words(first.view)("second-table-open", channel=f"<#{there}>")
        ping = PlainMessage(lines(text, " ".join(f"<@{each}>" for each in users)), pings=users)
        await threads.ping(reply, there if reply.place.private else reply.channel_id, ping)
        return Remark(reply.words("second-table-open", channel=f"<#{there}>"), receipt=True, elsewhere=True)

    async def _open(self, reply: Reply, first: TableSession) -> TableView:
        place = replace(first.view.place, private=reply.place.private)
        beside = sum(
            each.view.place.root_id == place.root_id for each in self.registry.sessions(place.guild_id)
        )
        planned = threads.thread_beside(place, channel_words(first.view)("table-number", number=beside + 1))

        def why_not(cause: Cause) -> Refusal:
            why = "later" if cause.is_temporary else "private" if place.private else "never"
            return Refusal(DiscordReason.NO_THREAD, why=why)

        async with threads.opened(reply, planned, why_not) as thread:
            return await second_table.move_waiting(self.registry, first, thread, new_id=reply.interaction.id)
