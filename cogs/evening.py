"""Finding a table, opening a second one, and signing up for a cash night."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.client import StudBot
from bot.event.reasons import EventReason
from bot.event.requests import Cancel, Withdraw
from bot.poker.refusal import Refusal
from bot.sessions.events.night_session import NightSession
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.limits import Activity
from bot.sessions.table import second_table
from bot.sessions.table.session import TableSession
from bot.storage import admin_log, players
from bot.table.reasons import TableReason
from bot.table.views import TableView
from bot.tournament.reasons import TournamentReason
from bot.ui.delivery.transport import DeliveryError, Priority, nonce_for, post_once
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import in_private_thread, is_host
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.events.cash_night import night_name, signed_up, tables_screen, why_called_off
from bot.ui.screens.message import PlainMessage, Remark
from bot.ui.screens.table.panel import channel_words
from bot.ui.text.markup import bold, escape, lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action, check_table


class Evening(Cog):
    async def cog_load(self) -> None:
        self._splitting: set[int] = set()  # tables, so that two taps open one thread
        self.bot.router.handlers |= {
            Verb.TABLES: lambda reply, named: self._list(reply, int(named[0])),
            Verb.SECOND_TABLE: self.tapped(self._second_table),
            Verb.SIGN_UP: self._sign_up,
            Verb.SIGN_OFF: self._sign_off,
            Verb.CALL_OFF: self._call_off,
            Verb.MY_SEAT: self.tapped(self._my_seat),
        }

    @slash("tables", defer=False)
    async def tables(self, interaction: discord.Interaction) -> None:
        await self._list(reply_to(interaction), 0)

    async def _list(self, reply: Reply, page: int) -> None:
        reader = await reader_of(self.db.lookups, reply.interaction)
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
        await reply.show(tables_screen(reply.words, tables, events, page))

    async def _second_table(self, reply: Reply, named: list[str]) -> Remark:
        first = self.registry.at(reply.channel_id)
        check_table(first, named[0])
        if not (
            first.view.find(await self.player_id(reply) or 0) or is_host(reply, await self.policy(reply))
        ):
            raise Refusal(TableReason.NOT_SEATED)
        second_table.check_wanted(self.registry, first.view)
        if first.view.id in self._splitting:
            return Remark(reply.words("lobby-opening"), receipt=True)
        self._splitting.add(first.view.id)
        try:
            with self.limited(reply, Activity.NEW_TABLE):
                second = await self._open_second(reply, first)
        finally:
            self._splitting.discard(first.view.id)
        await self._ping(first.view, second, private=in_private_thread(reply))
        return Remark(reply.words("second-table-open", channel=f"<#{second.place.channel_id}>"), receipt=True)

    async def _open_second(self, reply: Reply, first: TableSession) -> TableView:
        place, transport = first.view.place, self.bot.transport
        number = 1 + sum(
            each.view.place.root_id == place.root_id for each in self.registry.sessions(place.guild_id)
        )
        name = channel_words(first.view)("table-number", number=number)
        private = in_private_thread(reply)
        try:
            thread_id = await transport.open_thread(place.root_id, name, private=private)
        except DeliveryError as failure:
            why = "later" if failure.cause.is_temporary else "private" if private else "never"
            raise Refusal(DiscordReason.NO_THREAD, why=why) from None
        thread = replace(place, channel_id=thread_id, parent_id=place.root_id, channel_name=name)
        try:
            return await second_table.move_waiting(self.registry, first, thread, new_id=reply.interaction.id)
        except Refusal:
            with suppress(DeliveryError):
                await transport.archive_thread(thread_id)
            raise

    async def _ping(self, first: TableView, second: TableView, *, private: bool) -> None:
        """Tried once. The panel and their seats say it too. A mention lets them into a private thread."""
        members = await players.by_id(
            self.db.lookups, first.place.guild_id, [seat.player.id for seat in second.seats]
        )
        users = tuple(each.user_id for each in members.values() if each.user_id)
        opened = channel_words(first)("second-table-open", channel=f"<#{second.place.channel_id}>")
        message = PlainMessage(lines(opened, " ".join(f"<@{each}>" for each in users)), pings=users)
        with suppress(DeliveryError):
            await post_once(
                self.bot.transport,
                (second if private else first).place.channel_id,
                message,
                nonce_for("second", second.id),
                Priority.TABLE,
            )

    def _night(self, reply: Reply, named: list[str]) -> NightSession:
        night = self.registry.events.get(int(named[0]))
        if isinstance(night, NightSession) and night.place.guild_id == reply.guild_id:
            return night
        raise Refusal(EventReason.NIGHT_OVER)

    async def _sign_up(self, reply: Reply, named: list[str]) -> None:
        night = self._night(reply, named)
        wallet = await night.sign_up(reply.discord_user)
        answer = signed_up(reply.words, night.view.event, wallet, self.registry.clock.now())
        await self.bot.confirmations.show(reply, answer)

    async def _sign_off(self, reply: Reply, named: list[str]) -> None:
        view = await self._night(reply, named).submit(Withdraw(await self.player_id(reply) or 0))
        await reply.send(reply.words("signed-off", name=bold(escape(night_name(reply.words, view.event)))))

    async def _call_off(self, reply: Reply, named: list[str]) -> None:
        await self.require_host(reply)
        night, words = self._night(reply, named), reply.words
        name = bold(escape(night_name(words, night.view.event)))

        async def call_off(answer: Reply) -> str:
            await self.require_host(answer)
            done = admin_action(answer, "host night", channel=f"<#{night.place.channel_id}>", cancelled=True)
            now = self.registry.clock.now()
            view = await night.submit(Cancel(), also=lambda db: admin_log.write(db, done, now))
            return f"{name}: {why_called_off(words, view.event)}"

        question = words("ask-call-off", name=name, count=len(night.view.player_ids))
        series = words("ends-the-series") if night.view.event.terms.schedule.weekly else ""
        await self.bot.confirmations.ask(
            reply, lines(question, series), words("button-do-call-off"), call_off
        )

    async def _my_seat(self, reply: Reply, named: list[str]) -> Remark:
        """A seat can only be shown in its table's own channel."""
        player_id, event_id = await self.player_id(reply) or 0, int(named[0])
        of_a_tournament = isinstance(self.registry.events.get(event_id), TournamentSession)
        views = (session.view for session in self.registry.sessions(reply.guild_id))
        channel_ids = [
            view.place.channel_id
            for view in views
            if view.find(player_id)
            and (view.tournament.id == event_id if view.tournament else not of_a_tournament)
            and view.place.root_id == reply.place.root_id
        ]
        if not channel_ids:
            raise Refusal(TournamentReason.NO_SEAT_THERE)
        if reply.channel_id not in channel_ids:
            raise Refusal(TournamentReason.TABLE_ELSEWHERE, channel=f"<#{channel_ids[0]}>")
        return Remark()


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Evening(bot))
