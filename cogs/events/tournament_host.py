"""Starting, cancelling and finishing a tournament. Each question is a dry run of what a yes does."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.sessions.admin import hosting
from bot.sessions.events.tournament_session import TournamentSession
from bot.tournament import requests as ask
from bot.tournament.state import Tournament
from bot.ui.controls.events import StartTournament
from bot.ui.interactions.questions import Answer, Question, are_you_sure, while_unchanged
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.screens.events import tournament_questions as questions
from bot.ui.screens.events.lobby import bold_name
from bot.ui.text.markup import lines
from cogs.base import Cog, admin_action
from cogs.events.targets import Command, at_the_tournament_meant


class TournamentHost(Cog):
    @slash("tournament start")
    async def start(self, reply: Reply) -> Answer:
        async def start(asker: Reply, session: TournamentSession) -> Answer:
            """One that has a time is not started early without a question."""
            if session.tournament.terms.schedule:
                return await self._ask_to_start(asker, session)
            return await self._start(session, asker)

        return await self._run(reply, "start", ask.Start(), start)

    @handles
    async def _start_tapped(self, reply: Reply, tap: StartTournament) -> Question:
        """The button always asks, since it is next to Withdraw."""
        return await self._ask_to_start(reply, self.tournament(reply, tap.event_id))

    async def _ask_to_start(self, reply: Reply, session: TournamentSession) -> Question:
        def pose(after: Tournament) -> Question:
            label = reply.words("button-do-start")
            return are_you_sure(questions.to_start(reply.words, after), label, partial(self._start, session))

        return await _ask(self, reply, session, ask.Start(), pose)

    async def _start(self, session: TournamentSession, reply: Reply) -> str:
        after = await as_host(self, reply, session, "tournament start", ask.Start())
        return reply.words("done-start", name=bold_name(reply.words, after), count=len(after.entrants))

    @slash("tournament cancel")
    async def cancel(self, reply: Reply) -> Answer:
        def pose(session: TournamentSession, after: Tournament) -> Question:
            end = partial(self._end, session, "tournament cancel", ask.Cancel())
            return are_you_sure(questions.to_cancel(reply.words, after), reply.words("button-do-cancel"), end)

        return await self._ask_which_to_end(reply, "cancel", ask.Cancel(), pose)

    @slash("tournament finish")
    async def finish(self, reply: Reply) -> Answer:
        def pose(session: TournamentSession, after: Tournament) -> Question:
            end = partial(self._end, session, "tournament finish", ask.FinishEarly(session.tournament.stacks))
            label = "button-do-finish" if after.played or session.view.running_out else "button-do-cancel"
            return are_you_sure(
                questions.to_finish(reply.words, session.view, after), reply.words(label), end
            )

        return await self._ask_which_to_end(reply, "finish", ask.FinishEarly(), pose)

    async def _ask_which_to_end(
        self,
        reply: Reply,
        name: str,
        request: ask.Request,
        pose: Callable[[TournamentSession, Tournament], Question],
    ) -> Answer:
        return await self._run(
            reply, name, request, lambda asker, each: _ask(self, asker, each, request, partial(pose, each))
        )

    async def _end(self, session: TournamentSession, command: str, request: ask.Request, reply: Reply) -> str:
        before = session.tournament
        return questions.ended(reply.words, before, await as_host(self, reply, session, command, request))

    async def _run(
        self,
        reply: Reply,
        name: str,
        request: ask.Request,
        act: Callable[[Reply, TournamentSession], Awaitable[Answer]],
    ) -> Answer:
        check = partial(hosting.check_request, self.registry, await self.rights(reply), request)
        return await at_the_tournament_meant(self, reply, Command(name, act, check))


async def as_host(
    cog: Cog,
    reply: Reply,
    session: TournamentSession,
    command: str,
    request: ask.Request,
    reason: str | None = None,
) -> Tournament:
    done = admin_action(reply, command, reason, channel=f"<#{session.place.channel_id}>")
    return (
        await hosting.at_tournament(cog.registry, session, await cog.rights(reply), done, request)
    ).tournament


async def ask_to_remove(
    cog: Cog, reply: Reply, session: TournamentSession, player_id: int, name: str, reason: str | None
) -> Question:
    request, words, before = ask.Quit(player_id, kicked=True), reply.words, session.tournament

    def told(key: str, after: Tournament) -> str:
        return lines(
            words(key, name=name, event=bold_name(words, after)),
            questions.fate(words, before, after, player_id),
        )

    async def remove(answer: Reply) -> str:
        return told("done-remove", await as_host(cog, answer, session, "host kick", request, reason))

    label = words("button-do-kick")
    return await _ask(
        cog, reply, session, request, lambda after: are_you_sure(told("ask-remove", after), label, remove)
    )


async def _ask(
    cog: Cog,
    reply: Reply,
    session: TournamentSession,
    request: ask.Request,
    pose: Callable[[Tournament], Question],
) -> Question:
    """The question that `pose` makes from a dry run of the request."""
    rights = await cog.rights(reply)

    async def pose_now() -> Question:
        return pose(await hosting.foresee(cog.registry, rights, request, session))

    return await while_unchanged(reply.words, pose_now)
