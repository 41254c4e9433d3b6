"""`/host`: running this channel's table or tournament."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.admin import administration, hosting
from bot.sessions.events import tournaments
from bot.sessions.events.night_session import NightSession, open_night_at
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.reasons import ServerReason
from bot.sessions.table.session import TableSession
from bot.storage import players
from bot.table import configuring
from bot.table.configuring import MAX_CLOCK, MIN_CLOCK, StakesOptions, choose_stakes
from bot.table.reasons import TableReason
from bot.table.requests import Choose, Close, Leave, SetPause, Void
from bot.table.settings import Overrides, given
from bot.table.status import Pause
from bot.table.views import TableView
from bot.tournament import requests as ask
from bot.tournament.reasons import TournamentReason
from bot.ui.interactions.questions import Answer, Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import Chips, ChipsOrZero, Reason, choices, slash
from bot.ui.screens.admin.host_questions import Asked, question, receipt
from bot.ui.screens.events.lobby import bold_name, manage_button
from bot.ui.screens.help.rulebook import dealt_next
from bot.ui.screens.message import screen
from bot.ui.text.markup import lines, mentions, safe_name
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action, asking_if_dearer
from cogs.events.manage_event import ask_to_close_night, close_night
from cogs.events.targets import Command, resolve
from cogs.events.tournament_host import as_host, ask_to_remove
from cogs.game_option import lineup_meant, suggest_games

Target = TableSession | TournamentSession


class Host(Cog):
    @slash("host pause")
    async def pause(self, reply: Reply, everywhere: bool = False) -> Answer:
        return await (self._pause_all if everywhere else self._set_pause)(reply, "pause", Pause.HOST)

    @slash("host resume")
    async def resume(self, reply: Reply, everywhere: bool = False) -> Answer:
        return await (self._pause_all if everywhere else self._set_pause)(reply, "resume", None)

    async def _pause_all(self, reply: Reply, command: str, pause: Pause | None) -> Answer:
        done = admin_action(reply, f"host {command}", everywhere=True)
        changed = await administration.pause_everywhere(self.registry, done, paused=pause is not None)
        if not changed:
            raise Refusal(ServerReason.ALREADY_DONE)
        return reply.words(f"done-{command}-everywhere", channels=mentions(changed, 50))

    async def _set_pause(self, reply: Reply, command: str, pause: Pause | None) -> Answer:
        def check(each: Target) -> None:
            hosting.check_pause(each, self._own_table_here(reply, each), pausing=pause is not None)

        async def carry_out(asker: Reply, each: Target) -> str:
            # Through its table if that is here, since that also ends the table's pause for a fault.
            if table := self._own_table_here(asker, each):
                await self._submit(asker, table, command, SetPause(pause))
            elif isinstance(each, TournamentSession):
                await as_host(self, asker, each, f"host {command}", ask.SetPaused(pause is not None))
            if isinstance(each, TableSession):
                return asker.words(f"done-{command}")
            state = "pause" if each.tournament.paused else "resume"
            return asker.words(f"done-{state}-tournament", name=bold_name(asker.words, each.tournament))

        return await resolve(reply, Command(command, carry_out, check), await self._targets(reply))

    @slash("host set")
    @app_commands.autocomplete(game=suggest_games)
    @app_commands.choices(structure=choices("choice-structure", Structure))
    async def set_(
        self,
        reply: Reply,
        small_bet: Chips | None = None,
        ante: ChipsOrZero | None = None,
        buy_in: Chips | None = None,
        game: str | None = None,
        structure: str | None = None,
        seconds: Range[int, MIN_CLOCK, MAX_CLOCK] | None = None,
    ) -> Answer:
        session, stakes = self.table(reply), given({"small_bet": small_bet, "ante": ante, "buy_in": buy_in})
        lineup = await lineup_meant(reply.interaction, game)
        options = stakes | given({"game": lineup, "structure": structure, "seconds": seconds})
        if not options:
            raise Refusal(DiscordReason.NOTHING_CHOSEN)
        chosen = replace(
            choose_stakes(session.view.settings, StakesOptions(**stakes)) if stakes else Overrides(),
            lineup=lineup,
            structure=Structure(structure) if structure else None,
            clock=seconds,
        )
        done = admin_action(reply, "host set", None, **options, channel=reply.channel_mention)

        async def change(answer: Reply) -> Answer:
            await hosting.at_table(session, await self.rights(answer), done, Choose(chosen))
            told = answer.words("done-set", now=dealt_next(answer.words, session.view))
            if night := self._night_with_more_tables(session):
                return screen(
                    lines(told, answer.words("set-only-here")), (manage_button(answer.words, night.id),)
                )
            return told

        configuring.check(changed := session.view.settings.under(chosen))
        return await asking_if_dearer(reply, [(session.view, changed)], change)

    @slash("host kick")
    async def kick(self, reply: Reply, player: discord.User, reason: Reason | None = None) -> Answer:
        here, target = await self._targets(reply), await self.person(reply, player)
        member = await players.find(self.lookups, target.guild_id, target.user_id)
        player_id, name = member.player_id if member else 0, safe_name(reply.words, target.name)

        def check(each: Target) -> None:
            if isinstance(each, TournamentSession) and not each.tournament.is_in(player_id):
                raise Refusal(TournamentReason.TARGET_NOT_ENTERED)
            if isinstance(each, TableSession) and not each.view.find(player_id):
                raise Refusal(TableReason.TARGET_NOT_SEATED)

        async def ask_to_kick(asker: Reply, each: Target) -> Question:
            if isinstance(each, TableSession):
                return await self._ask(asker, each, "kick", Leave(player_id, kicked=True), reason, name)
            return await ask_to_remove(self, asker, each, player_id, name, reason)

        return await resolve(reply, Command("kick", ask_to_kick, check), here)

    @slash("host close")
    async def close(self, reply: Reply) -> Answer:
        if not self.registry.find(reply.channel_id) and (
            tonight := open_night_at(self.registry, reply.place, None)
        ):
            return ask_to_close_night(reply, tonight)
        here, table = await self._targets(reply), self.registry.find(reply.channel_id)
        if table and table.view.tournament and table.view.format.traits.practice:
            await as_host(
                self, reply, self.tournament(reply, table.view.tournament.id), "host close", ask.FinishEarly()
            )
            return reply.words("closed-tournament-over")
        if not (table and table in here):
            raise Refusal(TournamentReason.CANNOT_CLOSE)
        asked = await self._ask(reply, table, "close", Close())
        if not isinstance(night := self.registry.events.get(table.view.night_id or 0), NightSession):
            return asked
        every = {reply.words("button-close-night"): partial(close_night, night)}
        if len(night.view.tables) > 1:
            return replace(asked, answers={**asked.answers, **every})
        return ask_to_close_night(reply, night)

    @slash("host void")
    async def void(self, reply: Reply, reason: Reason | None = None) -> Question:
        session = self.table(reply)
        if not session.view.running:
            raise Refusal(TableReason.NO_HAND)
        return await self._ask(reply, session, "void", Void(session.view.hand_number), reason)

    def _night_with_more_tables(self, table: TableSession) -> NightSession | None:
        night = self.registry.events.get(table.view.night_id or 0)
        return night if isinstance(night, NightSession) and len(night.view.tables) > 1 else None

    async def _targets(self, reply: Reply) -> list[Target]:
        """All that a host's command here may mean. A tournament's table stands for its tournament."""
        table = self.registry.find(reply.channel_id)
        here = tournaments.meant_at(self.registry, reply.place, await self.player_id(reply) or 0)
        if table and table.view.tournament:
            return list(dict.fromkeys((self.tournament(reply, table.view.tournament.id), *here)))
        return [self.table(reply), *here] if table or not here else [*here]

    def _own_table_here(self, reply: Reply, target: Target) -> TableSession | None:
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
        reason: str | None = None,
        name: str = "",
    ) -> Question:
        async def carry_out(answer: Reply) -> str:
            return receipt(
                answer.words, await self._submit(answer, session, command, request, reason), request, name
            )

        hosting.check_table(session, await self.rights(reply), request)
        asked = question(reply.words, session.view, request, name)
        return are_you_sure(asked, reply.words(f"button-do-{command}"), carry_out)

    async def _submit(
        self,
        reply: Reply,
        session: TableSession,
        command: str,
        request: Asked | SetPause,
        reason: str | None = None,
    ) -> TableView:
        view = session.view
        hand = view.hand_number if view.running and not view.format.traits.practice else None
        done = admin_action(
            reply, f"host {command}", reason, channel=f"<#{view.place.channel_id}>", hand=hand
        )
        return await hosting.at_table(session, await self.rights(reply), done, request)
