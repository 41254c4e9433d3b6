"""Entering and leaving a tournament, and its standings."""

from functools import partial

from bot.event.requests import Quit, Withdraw
from bot.sessions.events import tournaments
from bot.sessions.events.tournament_session import TournamentSession
from bot.tournament.entries import why_not_enter
from bot.ui.controls.events import LeaveTournament, QuitFromSeat, Register, ShowStandings, TurnStandings
from bot.ui.interactions.questions import Answer, Question, are_you_sure, while_unchanged
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.screens.events import tournament_questions as questions
from bot.ui.screens.events.lobby import bold_name, standings_screen
from bot.ui.screens.events.taken_back import from_refunds
from bot.ui.screens.message import Screen
from bot.ui.screens.table.answers import registered
from bot.ui.text.markup import lines
from bot.ui.text.words import Words
from cogs.base import Cog
from cogs.events.targets import Command, at_the_tournament_meant


class Tournaments(Cog):
    @slash("tournament join")
    async def join(self, reply: Reply) -> Answer:
        player_id = await self.player_id(reply) or 0

        def check(session: TournamentSession) -> None:
            if refusal := why_not_enter(session.tournament, player_id):
                raise refusal

        command = Command(
            "join", partial(register, self), check, partial(_closeness, player_id), careful=True
        )
        return await at_the_tournament_meant(self, reply, command)

    @handles
    async def _register(self, reply: Reply, tap: Register) -> str:
        return await register(self, reply, self.tournament(reply, tap.event_id))

    @slash("tournament leave")
    async def leave(self, reply: Reply) -> Answer:
        check = partial(TournamentSession.foresee, request=Quit(await self.player_id(reply) or 0))
        return await at_the_tournament_meant(self, reply, Command("leave", self._leave, check))

    @handles
    async def _leave_tapped(self, reply: Reply, tap: LeaveTournament | QuitFromSeat) -> Answer:
        return await self._leave(reply, self.tournament(reply, tap.event_id))

    async def _leave(self, reply: Reply, session: TournamentSession) -> Answer:
        player_id, words = await self.player_id(reply) or 0, reply.words
        if session.view.is_running:
            return await ask_to_quit(words, session, player_id)
        taken = from_refunds(words, session.tournament, player_id)
        after = (await session.submit(Withdraw(player_id))).tournament
        return lines(words("withdrawn", name=bold_name(words, after), amount=after.terms.buy_in), taken)

    @slash("tournament standings", defer=False)
    async def standings(self, reply: Reply) -> Answer:
        own = partial(_closeness, await self.player_id(reply) or 0)
        return await at_the_tournament_meant(
            self, reply, Command("standings", self._standings, closeness=own)
        )

    @handles
    async def _standings_tapped(self, reply: Reply, tap: ShowStandings | TurnStandings) -> Screen:
        page = tap.page if isinstance(tap, TurnStandings) else 0
        return await self._standings(reply, self.tournament(reply, tap.event_id), page)

    async def _standings(self, reply: Reply, session: TournamentSession, page: int = 0) -> Screen:
        return standings_screen(reply.words, session.view, await self.player_id(reply), page)


async def register(cog: Cog, reply: Reply, session: TournamentSession) -> str:
    reply.player_id, wallet = await tournaments.enter(cog.registry, session, reply.discord_user)
    return registered(reply.words, session.view, reply.player_id, wallet)


async def ask_to_quit(words: Words, session: TournamentSession, player_id: int) -> Question:
    async def pose() -> Question:
        before, foreseen = session.tournament, session.foresee(Quit(player_id))

        async def quit_(_: Reply) -> str:
            after = (await session.submit(Quit(player_id, for_a_refund=foreseen.refunded))).tournament
            return lines(
                words("you-quit", name=bold_name(words, after)),
                questions.fate(words, before, after, player_id),
            )

        return are_you_sure(
            questions.to_quit(words, before, foreseen, player_id), words("button-do-quit"), quit_
        )

    return await while_unchanged(words, pose)


def _closeness(player_id: int, session: TournamentSession) -> int:
    """One that they are playing now is more their own than one that they are out of, or wait for."""
    entered = session.tournament.find(player_id) is not None
    return entered + (session.view.is_running and session.tournament.is_in(player_id))
