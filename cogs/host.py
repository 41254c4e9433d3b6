"""`/host`: running this channel's table, and the evening."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.cash_night.state import NightTerms
from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.admin import administration, hosting
from bot.sessions.events import tournaments
from bot.sessions.events.night_session import NightSession
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.reasons import ServerReason
from bot.sessions.table.session import TableSession
from bot.storage import players
from bot.storage.admin_log import AdminAction
from bot.table import configuring
from bot.table.configuring import MAX_CLOCK, MIN_CLOCK, StakesOptions, choose_stakes
from bot.table.reasons import TableReason
from bot.table.requests import Choose, Close, Leave, SetPause, Void
from bot.table.settings import Lineup, Overrides, given
from bot.table.status import Pause
from bot.tournament import requests as ask
from bot.tournament.reasons import TournamentReason
from bot.ui.interactions.confirmations import Answer, Question
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import Chips, ChipsOrZero, Reason, choices, slash, worded
from bot.ui.screens.admin.host_questions import Asked, higher_stakes_question, question, receipt
from bot.ui.screens.events.lobby import bold_name, manage_button
from bot.ui.screens.help.rulebook import dealt_next
from bot.ui.screens.message import Style, screen
from bot.ui.text.markup import lines, mentions, safe_name
from bot.ui.text.refusals import DiscordReason
from cogs import directing
from cogs.base import Cog, admin_action
from cogs.directing import Director
from cogs.managing import close_night
from cogs.new_events import open_night
from cogs.scheduling import EventName, StartTime, cleaned_name
from cogs.targets import Command, resolve


class Host(Cog, commands.GroupCog, group_name="host", group_description=worded("command-host")):
    @slash("host pause")
    async def pause(self, interaction: discord.Interaction, everywhere: bool = False) -> None:
        await (self._pause_all if everywhere else self._set_pause)(reply_to(interaction), "pause", Pause.HOST)

    @slash("host resume")
    async def resume(self, interaction: discord.Interaction, everywhere: bool = False) -> None:
        await (self._pause_all if everywhere else self._set_pause)(reply_to(interaction), "resume", None)

    @slash("host set")
    @app_commands.choices(game=choices("game", Lineup), structure=choices("choice-structure", Structure))
    async def set_(
        self,
        interaction: discord.Interaction,
        small_bet: Chips | None = None,
        ante: ChipsOrZero | None = None,
        buy_in: Chips | None = None,
        game: str | None = None,
        structure: str | None = None,
        seconds: Range[int, MIN_CLOCK, MAX_CLOCK] | None = None,
    ) -> None:
        reply, stakes = reply_to(interaction), given({"small_bet": small_bet, "ante": ante, "buy_in": buy_in})
        session, options = (
            await self._table(reply),
            stakes | given({"game": game, "structure": structure, "seconds": seconds}),
        )
        if not options:
            raise Refusal(DiscordReason.NOTHING_CHOSEN)
        chosen = replace(
            choose_stakes(session.view.settings, StakesOptions(**stakes)) if stakes else Overrides(),
            lineup=Lineup(game) if game else None,
            structure=Structure(structure) if structure else None,
            clock=seconds,
        )
        done = admin_action(reply, "host set", None, **options, channel=f"<#{reply.channel_id}>")

        async def change(answer: Reply) -> Answer:
            await hosting.at_table(session, await self.rights(answer), done, Choose(chosen))
            told = answer.words("done-set", now=dealt_next(answer.words, session.view))
            if night := self._night_with_more_tables(session):
                manage = manage_button(answer.words, night.id)
                return screen(lines(told, answer.words("set-only-here")), (manage,))
            return told

        configuring.check(settings := session.view.settings.under(chosen))
        if asked := higher_stakes_question(reply.words, [(session.view, settings)]):
            await self.bot.confirmations.ask(reply, asked, reply.words("button-do-raise-stakes"), change)
        else:
            await self.bot.confirmations.send(reply, await change(reply))

    @slash("host night")
    async def night(
        self,
        interaction: discord.Interaction,
        starts: StartTime,
        name: EventName | None = None,
        weekly: bool = False,
    ) -> None:
        await open_night(self, reply_to(interaction), NightTerms(cleaned_name(name)), starts, weekly=weekly)

    async def _pause_all(self, reply: Reply, command: str, pause: Pause | None) -> None:
        await self.require_host(reply)
        done = admin_action(reply, f"host {command}", everywhere=True)
        changed = await administration.pause_everywhere(self.registry, done, paused=pause is not None)
        if not changed:
            raise Refusal(ServerReason.ALREADY_DONE)
        await reply.send(reply.words(f"done-{command}-everywhere", channels=mentions(changed, 50)))

    @slash("host kick")
    async def kick(
        self, interaction: discord.Interaction, player: discord.User, reason: Reason | None = None
    ) -> None:
        reply = reply_to(interaction)
        here, target = await self._tables_and_tournaments(reply), await self.person(reply, player)
        member = await players.find(self.db.lookups, target.guild_id, target.user_id)
        player_id, name = member.player_id if member else 0, safe_name(reply.words, target.name)

        def check(each: TableSession | TournamentSession) -> None:
            if isinstance(each, TournamentSession) and not each.tournament.is_in(player_id):
                raise Refusal(TournamentReason.TARGET_NOT_ENTERED)
            if isinstance(each, TableSession) and not each.view.find(player_id):
                raise Refusal(TableReason.TARGET_NOT_SEATED)

        async def ask_to_remove(asker: Reply, each: TableSession | TournamentSession) -> Question:
            if isinstance(each, TableSession):
                return await self._ask(asker, each, "kick", Leave(player_id, kicked=True), reason, name)
            director = await Director.of(self, asker)
            return await directing.remove(director, each, player_id=player_id, name=name, reason=reason)

        await self.bot.confirmations.send(
            reply, await resolve(reply, Command("kick", ask_to_remove, check), here)
        )

    @slash("host close")
    async def close(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        here, table = await self._tables_and_tournaments(reply), self.registry.find(reply.channel_id)
        if table and table.view.tournament and table.view.format.traits.practice:
            practice = tournaments.with_id(self.registry, reply.guild_id, table.view.tournament.id)
            await self._direct(reply, practice, "close", ask.FinishEarly())
            await reply.send(reply.words("closed-tournament-over"))
        elif table and table in here:
            asked = await self._ask(reply, table, "close", Close(), None)
            if night := self._night_with_more_tables(table):
                every = {reply.words("button-close-night"): partial(close_night, self, night)}
                asked = replace(asked, answers={**asked.answers, **every})
            await self.bot.confirmations.send(reply, asked)
        else:
            raise Refusal(TournamentReason.CANNOT_CLOSE)

    @slash("host void")
    async def void(self, interaction: discord.Interaction, reason: Reason | None = None) -> None:
        reply = reply_to(interaction)
        session = await self._table(reply)
        if not session.view.running:
            raise Refusal(TableReason.NO_HAND)
        asked = await self._ask(reply, session, "void", Void(session.view.hand_number), reason)
        await self.bot.confirmations.send(reply, asked)

    def _night_with_more_tables(self, table: TableSession) -> NightSession | None:
        night = self.registry.events.get(table.view.night_id or 0)
        return night if isinstance(night, NightSession) and len(night.view.tables) > 1 else None

    async def _table(self, reply: Reply) -> TableSession:
        await self.require_host(reply)
        return self.registry.at(reply.channel_id)

    async def _tables_and_tournaments(self, reply: Reply) -> list[TableSession | TournamentSession]:
        """All that a host's command here may mean. A tournament's table stands for its tournament."""
        await self.require_host(reply)
        table = self.registry.find(reply.channel_id)
        here = tournaments.meant_at(self.registry, reply.place, await self.player_id(reply) or 0)
        if table and table.view.tournament:
            own = tournaments.with_id(self.registry, reply.guild_id, table.view.tournament.id)
            return list(dict.fromkeys((own, *here)))
        return [self.registry.at(reply.channel_id), *here] if table or not here else [*here]

    async def _direct(
        self, reply: Reply, tournament: TournamentSession, command: str, request: ask.Request
    ) -> None:
        await (await Director.of(self, reply)).submit(tournament, f"host {command}", request)

    async def _set_pause(self, reply: Reply, command: str, pause: Pause | None) -> None:
        def check(each: TableSession | TournamentSession) -> None:
            if isinstance(each, TournamentSession) and not each.view.is_running:
                raise Refusal(TournamentReason.NOT_STARTED)
            table = self._own_table_here(reply, each)
            paused = bool(table and table.view.pause) or (
                isinstance(each, TournamentSession) and each.tournament.paused
            )
            if not (paused or pause):
                raise Refusal(TableReason.NOT_PAUSED)
            if pause and (each.view.pause if isinstance(each, TableSession) else each.tournament.paused):
                raise Refusal(TableReason.ALREADY_PAUSED)

        async def carry_out(asker: Reply, each: TableSession | TournamentSession) -> str:
            await self.require_host(asker)
            # Through its table if that is here, since that also ends the table's pause for a fault.
            if table := self._own_table_here(asker, each):
                done = _admin_action(asker, table, command, None)
                await hosting.at_table(table, await self.rights(asker), done, SetPause(pause))
            elif isinstance(each, TournamentSession):
                await self._direct(asker, each, command, ask.SetPaused(pause is not None))
            if isinstance(each, TableSession):
                return asker.words(f"done-{command}")
            state = "pause" if each.tournament.paused else "resume"
            return asker.words(f"done-{state}-tournament", name=bold_name(asker.words, each.tournament))

        here = await self._tables_and_tournaments(reply)
        await self.bot.confirmations.send(
            reply, await resolve(reply, Command(command, carry_out, check), here)
        )

    def _own_table_here(self, reply: Reply, target: TableSession | TournamentSession) -> TableSession | None:
        if isinstance(target, TableSession):
            return target
        table = self.registry.find(reply.channel_id)
        return table if table and table.view.tournament and table.view.tournament.id == target.id else None

    async def _ask(
        self,
        reply: Reply,
        session: TableSession,
        command: str,
        request: Asked,
        reason: str | None,
        name: str = "",
    ) -> Question:
        async def carry_out(answer: Reply) -> str:
            done = _admin_action(answer, session, command, reason)
            after = await hosting.at_table(session, await self.rights(answer), done, request)
            return receipt(answer.words, after, request, name)

        hosting.check_table(session, await self.rights(reply), request)
        asked = question(reply.words, session.view, request, name)
        return Question(asked, {reply.words(f"button-do-{command}"): carry_out}, Style.DANGER)


def _admin_action(reply: Reply, session: TableSession, command: str, reason: str | None) -> AdminAction:
    view = session.view
    hand = view.hand_number if view.running and not view.format.traits.practice else None
    return admin_action(reply, f"host {command}", reason, channel=f"<#{view.place.channel_id}>", hand=hand)


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Host(bot))
