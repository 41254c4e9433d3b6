"""What a host does to a tournament. Each question is a dry run of the step that a yes takes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.sessions.admin import hosting
from bot.sessions.admin.hosting import Rights
from bot.sessions.events.tournament_session import TournamentSession
from bot.tournament import requests as ask
from bot.tournament.state import Tournament
from bot.ui.interactions.confirmations import Answer, Question, while_unchanged
from bot.ui.interactions.reply import Reply
from bot.ui.screens.events import tournament_questions as questions
from bot.ui.screens.events.lobby import bold_name
from bot.ui.screens.message import Style
from bot.ui.text.markup import lines
from cogs.base import Cog, admin_action
from cogs.targets import Command


@dataclass(frozen=True, slots=True)
class Director:
    """Someone who wants to direct a tournament, with the rights that they have now."""

    cog: Cog
    reply: Reply
    rights: Rights

    @classmethod
    async def of(cls, cog: Cog, reply: Reply) -> "Director":
        return cls(cog, reply, await cog.rights(reply))

    def foresee(self, session: TournamentSession, request: ask.Request) -> Tournament:
        hosting.check_tournament(session.tournament, self.rights, request, self.cog.registry.clock.now())
        return session.foresee(request)

    async def submit(
        self, session: TournamentSession, command: str, request: ask.Request, reason: str | None = None
    ) -> Tournament:
        done = admin_action(self.reply, command, reason, channel=f"<#{session.place.channel_id}>")
        return (
            await hosting.at_tournament(self.cog.registry, session, self.rights, done, request)
        ).tournament

    def command(
        self,
        name: str,
        request: ask.Request,
        act: Callable[["Director", TournamentSession], Awaitable[Answer]],
    ) -> Command[TournamentSession]:
        async def act_now(reply: Reply, session: TournamentSession) -> Answer:
            return await act(await Director.of(self.cog, reply), session)

        return Command(name, act_now, check=partial(self.foresee, request=request))

    def ask(
        self, session: TournamentSession, request: ask.Request, pose: "Callable[[Tournament], _Question]"
    ) -> Question:
        """`pose` gets the outcome of a dry run."""

        def question() -> Question:
            text, label, act = pose(self.foresee(session, request))

            async def act_now(reply: Reply) -> str:
                return await act(await Director.of(self.cog, reply))

            return Question(text, {self.reply.words(label): act_now}, Style.DANGER)

        return while_unchanged(self.reply.words, question)


_Question = tuple[str, str, Callable[[Director], Awaitable[str]]]  # its text, its button's message, its act


async def start(director: Director, session: TournamentSession) -> Answer:
    """One that has a time is not started early without a question."""
    if session.tournament.terms.schedule:
        return ask_to_start(director, session)
    return await _start(director, session)


def ask_to_start(director: Director, session: TournamentSession) -> Question:
    def pose(after: Tournament) -> _Question:
        return (
            questions.to_start(director.reply.words, after),
            "button-do-start",
            partial(_start, session=session),
        )

    return director.ask(session, ask.Start(), pose)


async def _start(director: Director, session: TournamentSession) -> str:
    after, words = await director.submit(session, "tournament start", ask.Start()), director.reply.words
    return words("done-start", name=bold_name(words, after), count=len(after.entrants))


async def cancel(director: Director, session: TournamentSession) -> Question:
    def pose(after: Tournament) -> _Question:
        act = partial(_end, session=session, command="tournament cancel", request=ask.Cancel())
        return questions.to_cancel(director.reply.words, after), "button-do-cancel", act

    return director.ask(session, ask.Cancel(), pose)


async def finish(director: Director, session: TournamentSession) -> Question:
    def pose(after: Tournament) -> _Question:
        request = ask.FinishEarly(session.tournament.stacks)
        act = partial(_end, session=session, command="tournament finish", request=request)
        label = "button-do-finish" if after.played or session.view.running_out else "button-do-cancel"
        return questions.to_finish(director.reply.words, session.view, after), label, act

    return director.ask(session, ask.FinishEarly(), pose)


async def _end(director: Director, session: TournamentSession, command: str, request: ask.Request) -> str:
    before, after = session.tournament, await director.submit(session, command, request)
    return questions.ended(director.reply.words, before, after)


async def remove(
    director: Director, session: TournamentSession, *, player_id: int, name: str, reason: str | None
) -> Question:
    request, words = ask.Quit(player_id, kicked=True), director.reply.words

    def told(key: str, after: Tournament) -> str:
        return lines(
            words(key, name=name, event=bold_name(words, after)), questions.fate(words, after, player_id)
        )

    async def act(now: Director) -> str:
        return told("done-remove", await now.submit(session, "host kick", request, reason))

    return director.ask(session, request, lambda after: (told("ask-remove", after), "button-do-kick", act))
