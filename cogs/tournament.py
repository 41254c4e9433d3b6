"""`/tournament`, and the buttons of a lobby."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.poker.rules import MAX_PLAYERS, MIN_PLAYERS, Structure
from bot.sessions import tournaments
from bot.sessions.tournament_session import TournamentSession
from bot.storage import settings
from bot.table.settings import Lineup, given
from bot.tournament import requests as ask
from bot.tournament.entries import why_not_enter
from bot.tournament.reasons import TournamentReason
from bot.tournament.schedule import Schedule
from bot.tournament.state import MAX_ENTRANTS, MAX_LATE_LEVELS, MAX_MINUTES, MIN_MINUTES, Terms
from bot.ui.interactions import permissions
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler, reply_to
from bot.ui.interactions.slash import ChipsOrZero, choices, slash, worded
from bot.ui.screens import answers
from bot.ui.screens.lobby import name_of, standings_screen
from bot.ui.screens.message import Remark, Style
from bot.ui.text import times
from bot.ui.text.markup import bold, dotted, escape, lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action
from cogs.scheduling import EventName, StartTime, cleaned_name, schedule


class Tournaments(
    Cog, commands.GroupCog, group_name="tournament", group_description=worded("command-tournament")
):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.REGISTER: self._of_its_lobby(self._register),
            Verb.WITHDRAW: self._of_its_lobby(self._leave),
            Verb.START: self._of_its_lobby(self._ask_start),
            Verb.STANDINGS: self._standings_tapped,
            Verb.QUIT: self.tapped(self._quit_tapped),
        }

    def _named(self, reply: Reply, named: list[str]) -> TournamentSession:
        return tournaments.with_id(self.registry, reply.guild_id, int(named[0]))

    def _of_its_lobby(self, work: Callable[[Reply, TournamentSession], Awaitable[None]]) -> Handler:
        return lambda reply, named: work(reply, self._named(reply, named))

    def _here(self, interaction: discord.Interaction) -> tuple[Reply, TournamentSession]:
        reply = reply_to(interaction)
        return reply, tournaments.at(self.registry, reply.place)

    @slash("tournament create")
    @app_commands.choices(game=choices("game", Lineup), structure=choices("choice-structure", Structure))
    async def create(
        self,
        interaction: discord.Interaction,
        name: EventName | None = None,
        buy_in: ChipsOrZero | None = None,
        game: str | None = None,
        structure: str | None = None,
        starts: StartTime | None = None,
        seats: Range[int, MIN_PLAYERS, MAX_ENTRANTS] | None = None,
        minutes: Range[int, MIN_MINUTES, MAX_MINUTES] | None = None,
        weekly: bool = False,
        late_levels: Range[int, 0, MAX_LATE_LEVELS] | None = None,
        re_entry: bool | None = None,
        winner_takes_all: bool | None = None,
        added: ChipsOrZero | None = None,
    ) -> None:
        reply = reply_to(interaction)
        if starts or not (await self.policy(reply)).open_sit_and_gos:
            await self.require_host(reply)
        if added:
            permissions.require_admin(reply)
        await permissions.require_table_permissions(reply)
        usual = (await settings.load(self.db.lookups, reply.guild_id)).at(reply.place)
        plain = given(
            {"buy_in": buy_in, "minutes": minutes, "late_levels": late_levels, "re_entry": re_entry}
        )
        plain |= given({"winner_takes_all": winner_takes_all, "added": added})
        wanted, no_threads = (
            seats or (MAX_ENTRANTS if starts else MAX_PLAYERS),
            permissions.why_no_threads(reply),
        )
        terms = Terms(
            name=cleaned_name(name),
            lineup=Lineup(game or usual.lineup),
            structure=Structure(structure or usual.structure),
            seats=min(wanted, MAX_PLAYERS) if no_threads else wanted,
            threads=not no_threads,
            listed=permissions.may_list_events(reply),
            **plain,
        )

        async def create(answer: Reply, when: Schedule | None) -> str:
            at = when and f"<t:{when.starts_at}:f>"
            done = admin_action(
                answer, "tournament create", name, channel=f"<#{reply.channel_id}>", starts=at, **plain
            )
            await tournaments.create(
                self.registry, done, reply.place, replace(terms, schedule=when), new_id=interaction.id
            )
            one_table = no_threads and f"⚠️ {no_threads} {answer.words('one-table-only', seats=MAX_PLAYERS)}"
            return lines(answer.words("tournament-created"), one_table)

        if starts:
            await schedule(self, reply, starts, weekly, create)
        elif weekly:
            raise Refusal(TournamentReason.WEEKLY_NEEDS_A_TIME)
        else:
            await reply.send(await create(reply, None))

    @slash("tournament join")
    async def join(self, interaction: discord.Interaction) -> None:
        reply, nearest = self._here(interaction)
        player_id = await self.player_id(reply) or 0
        here = tournaments.all_at(self.registry, reply.place)
        # Repeating the command must not enter anyone for next week's as well.
        others = () if nearest.tournament.find(player_id) else here
        await self._register(
            reply, next((each for each in others if not why_not_enter(each.tournament, player_id)), nearest)
        )

    @slash("tournament leave")
    async def leave(self, interaction: discord.Interaction) -> None:
        reply, nearest = self._here(interaction)
        player_id, here = await self.player_id(reply) or 0, tournaments.all_at(self.registry, reply.place)
        await self._leave(reply, next((each for each in here if each.tournament.is_in(player_id)), nearest))

    @slash("tournament standings", defer=False)
    async def standings(self, interaction: discord.Interaction) -> None:
        reply, session = self._here(interaction)
        await reply.send(standings_screen(reply.words, session.view, await self.player_id(reply), 0))

    @slash("tournament start")
    async def start(self, interaction: discord.Interaction) -> None:
        reply, session = self._here(interaction)
        await reply.send(await self._direct(reply, session, "start", ask.Start()))

    @slash("tournament cancel")
    async def cancel(self, interaction: discord.Interaction) -> None:
        reply, session = self._here(interaction)
        if (open_to_them := await self._may_cancel(reply)) not in ([], [session]):
            await self._ask_which_to_cancel(reply, open_to_them)
        elif session.tournament.paid_out:
            raise Refusal(TournamentReason.PRIZE_PAID)
        else:
            await self._ask(reply, session, "cancel", ask.Cancel())

    async def _may_cancel(self, reply: Reply) -> list[TournamentSession]:
        found = []
        for session in tournaments.all_at(self.registry, reply.place):
            with suppress(Refusal):
                await self._check_may_direct(reply, session)
                if not (session.tournament.paid_out or session.tournament.terms.practice):
                    found.append(session)
        return found

    async def _ask_which_to_cancel(self, reply: Reply, sessions: list[TournamentSession]) -> None:
        words, offered = reply.words, {}
        for number, session in enumerate(sessions, 1):
            when = session.tournament.terms.schedule
            time = times.wall_time(words, when.starts_at, when.zone) if when else ""
            label = f"{number}. {dotted(time, name_of(words, session.tournament))}"
            offered[label] = partial(self._direct, session=session, command="cancel", request=ask.Cancel())
        await self.bot.confirmations.offer(reply, words("ask-which-to-cancel"), offered, Style.DANGER)

    @slash("tournament finish")
    async def finish(self, interaction: discord.Interaction) -> None:
        reply, session = self._here(interaction)
        if not session.view.is_running:
            raise Refusal(TournamentReason.NOT_STARTED)
        await self._ask(reply, session, "finish", ask.FinishEarly())

    async def _register(self, reply: Reply, session: TournamentSession) -> None:
        reply.player_id, wallet = await tournaments.enter(self.registry, session, reply.discord_user)
        await reply.send(answers.registered(reply.words, session.view, reply.player_id, wallet))

    async def _leave(self, reply: Reply, session: TournamentSession) -> None:
        player_id = await self.player_id(reply) or 0

        async def quit_(answer: Reply) -> str:
            await session.submit(ask.Quit(player_id))
            return answer.words("you-quit")

        if session.view.is_running and session.tournament.is_in(player_id):
            await self.bot.confirmations.ask(
                reply, reply.words("ask-quit"), reply.words("button-do-quit"), quit_
            )
        else:
            await session.submit(ask.Withdraw(player_id))
            await reply.send(reply.words("withdrawn", amount=session.tournament.terms.buy_in))

    async def _quit_tapped(self, reply: Reply, named: list[str]) -> Remark:
        await self._named(reply, named).submit(ask.Quit(await self.player_id(reply) or 0))
        return Remark(reply.words("you-quit"))

    async def _standings_tapped(self, reply: Reply, named: list[str]) -> None:
        view, turning = self._named(reply, named).view, bool(named[1:])
        shown = standings_screen(
            reply.words, view, await self.player_id(reply), int(named[1]) if turning else 0
        )
        await (reply.show(shown) if turning else reply.send(shown))

    async def _ask_start(self, reply: Reply, session: TournamentSession) -> None:
        """Asked, since the button is next to Withdraw."""
        await self._ask(reply, session, "start", ask.Start())

    async def _ask(
        self, reply: Reply, session: TournamentSession, command: str, request: ask.Request
    ) -> None:
        await self._check_may_direct(reply, session)
        tournament = session.tournament
        question = reply.words(f"ask-{command}", name=bold(escape(name_of(reply.words, tournament))))
        series = command == "cancel" and tournament.terms.schedule and tournament.terms.schedule.weekly
        await self.bot.confirmations.ask(
            reply,
            lines(question, reply.words("ends-the-series") if series else ""),
            reply.words(f"button-do-{command}"),
            lambda answer: self._direct(answer, session, command, request),
        )

    async def _direct(
        self, reply: Reply, session: TournamentSession, command: str, request: ask.Request
    ) -> str:
        if isinstance(request, ask.Start) and session.view.is_running:
            raise Refusal(TournamentReason.ALREADY_STARTED)
        await self._check_may_direct(reply, session)
        done = admin_action(reply, f"tournament {command}", channel=f"<#{session.place.channel_id}>")
        await tournaments.host(session, done, request, self.registry.services.clock.now())
        return reply.words(f"done-{command}")

    async def _check_may_direct(self, reply: Reply, session: TournamentSession) -> None:
        """Whoever opened it may start or cancel it. Once it runs, nobody with a stake in it may end it."""
        tournament, player_id = session.tournament, await self.player_id(reply) or 0
        if session.view.is_running or player_id != tournament.host_id:
            await self.require_host(reply)
        if session.view.is_running and tournament.find(player_id) and not permissions.is_admin(reply):
            raise Refusal(DiscordReason.HOST_IS_PLAYING)


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Tournaments(bot))
