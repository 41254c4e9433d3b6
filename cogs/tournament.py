"""`/tournament`, and the buttons of a lobby."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import StudBot
from bot.poker.rules import MIN_PLAYERS, Structure
from bot.sessions.events import tournaments
from bot.sessions.events.tournament_session import TournamentSession
from bot.storage import settings
from bot.table.settings import Lineup, given
from bot.tournament import requests as ask
from bot.tournament.entries import why_not_enter
from bot.tournament.state import (
    MAX_ENTRANTS,
    MAX_LATE_LEVELS,
    MAX_LEVEL_MINUTES,
    MAX_MINUTES,
    MAX_STACK,
    MIN_MINUTES,
    MIN_STACK,
    Terms,
)
from bot.ui.interactions.confirmations import Answer, Question, while_unchanged
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler, reply_to
from bot.ui.interactions.slash import ChipsOrZero, choices, slash, worded
from bot.ui.screens.events import tournament_questions as questions
from bot.ui.screens.events.lobby import bold_name, standings_screen
from bot.ui.screens.message import Remark, Screen, Style
from bot.ui.screens.table import answers
from bot.ui.text.markup import lines
from bot.ui.text.number_lists import read_payouts
from cogs import directing
from cogs.base import Cog
from cogs.directing import Director
from cogs.new_events import open_tournament
from cogs.scheduling import EventName, StartTime, cleaned_name
from cogs.targets import Command, resolve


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

    def _of_its_lobby(self, work: Callable[[Reply, TournamentSession], Awaitable[Answer]]) -> Handler:
        async def tapped(reply: Reply, named: list[str]) -> None:
            await self.bot.confirmations.show(reply, await work(reply, self._named(reply, named)))

        return tapped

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
        stack: Range[int, MIN_STACK, MAX_STACK] | None = None,
        level_minutes: Range[int, 1, MAX_LEVEL_MINUTES] | None = None,
        payouts: Range[str, 1, 400] | None = None,
        bounty: ChipsOrZero | None = None,
    ) -> None:
        reply = reply_to(interaction)
        usual = (await settings.load(self.db.lookups, reply.guild_id)).at(reply.place)
        plain = given(
            {"buy_in": buy_in, "minutes": minutes, "late_levels": late_levels, "re_entry": re_entry}
        )
        plain |= given({"winner_takes_all": winner_takes_all, "added": added})
        plain |= given({"stack": stack, "level_minutes": level_minutes, "bounty": bounty})
        terms = Terms(
            name=cleaned_name(name),
            structure=Structure(structure or usual.structure),
            payouts=read_payouts(payouts) if payouts else (),
            **plain,
        ).dealing(Lineup(game or usual.lineup), usual.games)
        terms = replace(terms, seats=seats or (MAX_ENTRANTS if starts else terms.table_size))
        shares = "/".join(f"{each / 100:g}" for each in terms.payouts) or None
        await open_tournament(self, reply, terms, starts, weekly=weekly, payouts=shares, **plain)

    @slash("tournament join")
    async def join(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        player_id = await self.player_id(reply) or 0
        check, own = partial(_check_may_enter, player_id=player_id), partial(_closeness, player_id=player_id)
        await self._run(reply, Command("join", self._register, check, own, careful=True))

    @slash("tournament leave")
    async def leave(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        check = partial(TournamentSession.foresee, request=ask.Quit(await self.player_id(reply) or 0))
        await self._run(reply, Command("leave", self._leave, check))

    @slash("tournament standings", defer=False)
    async def standings(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        own = partial(_closeness, player_id=await self.player_id(reply) or 0)
        await self._run(reply, Command("standings", self._standings, closeness=own))

    @slash("tournament start")
    async def start(self, interaction: discord.Interaction) -> None:
        director = await Director.of(self, reply_to(interaction))
        await self._run(director.reply, director.command("start", ask.Start(), directing.start))

    @slash("tournament cancel")
    async def cancel(self, interaction: discord.Interaction) -> None:
        director = await Director.of(self, reply_to(interaction))
        await self._run(director.reply, director.command("cancel", ask.Cancel(), directing.cancel))

    @slash("tournament finish")
    async def finish(self, interaction: discord.Interaction) -> None:
        director = await Director.of(self, reply_to(interaction))
        await self._run(director.reply, director.command("finish", ask.FinishEarly(), directing.finish))

    async def _run(self, reply: Reply, command: Command[TournamentSession]) -> None:
        here = tournaments.meant_at(self.registry, reply.place, await self.player_id(reply) or 0)
        for session in here:
            session.show_lobby()
        await self.bot.confirmations.send(reply, await resolve(reply, command, here))

    async def _register(self, reply: Reply, session: TournamentSession) -> str:
        reply.player_id, wallet = await tournaments.enter(self.registry, session, reply.discord_user)
        return answers.registered(reply.words, session.view, reply.player_id, wallet)

    async def _leave(self, reply: Reply, session: TournamentSession) -> Answer:
        player_id, words = await self.player_id(reply) or 0, reply.words
        if session.view.is_running:
            return while_unchanged(words, partial(self._ask_to_quit, reply, session, player_id))
        after = (await session.submit(ask.Withdraw(player_id))).tournament
        return words("withdrawn", name=bold_name(words, after), amount=after.terms.buy_in)

    def _ask_to_quit(self, reply: Reply, session: TournamentSession, player_id: int) -> Question:
        after, words = session.foresee(ask.Quit(player_id)), reply.words
        act = partial(self._quit, session=session, for_a_refund=after.refunded)
        return Question(
            questions.to_quit(words, after, player_id), {words("button-do-quit"): act}, Style.DANGER
        )

    async def _quit(self, reply: Reply, session: TournamentSession, *, for_a_refund: bool) -> str:
        player_id, words = await self.player_id(reply) or 0, reply.words
        after = (await session.submit(ask.Quit(player_id, for_a_refund=for_a_refund))).tournament
        return lines(words("you-quit", name=bold_name(words, after)), questions.fate(words, after, player_id))

    async def _quit_tapped(self, reply: Reply, named: list[str]) -> Remark:
        return Remark(await self._quit(reply, self._named(reply, named), for_a_refund=bool(named[1:])))

    async def _standings(self, reply: Reply, session: TournamentSession, page: int = 0) -> Screen:
        return standings_screen(reply.words, session.view, await self.player_id(reply), page)

    async def _standings_tapped(self, reply: Reply, named: list[str]) -> None:
        turning = bool(named[1:])
        shown = await self._standings(reply, self._named(reply, named), int(named[1]) if turning else 0)
        await (reply.show(shown) if turning else reply.send(shown))

    async def _ask_start(self, reply: Reply, session: TournamentSession) -> Question:
        """Asked, since the button is next to Withdraw."""
        return directing.ask_to_start(await Director.of(self, reply), session)


def _check_may_enter(session: TournamentSession, player_id: int) -> None:
    if refusal := why_not_enter(session.tournament, player_id):
        raise refusal


def _closeness(session: TournamentSession, player_id: int) -> int:
    """One that they are playing now is more their own than one that they are out of, or wait for."""
    entered = session.tournament.find(player_id) is not None
    return entered + (session.view.is_running and session.tournament.is_in(player_id))


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Tournaments(bot))
