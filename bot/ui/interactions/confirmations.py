"""Asking before something destructive. An unanswered question does not outlive the process."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.poker.refusal import Refusal
from bot.sessions.clock import Clock
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import refusal_for
from bot.ui.screens.message import Button, Buttons, Screen, Style, screen
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason, refusal_text
from bot.ui.text.words import Words

QUESTION_SECONDS = 600
_ROW = 5  # the most buttons that Discord allows in one


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answers: Mapping[str, "Consequence"]  # by the label of their buttons, which says what they do
    style: Style = Style.MAIN


Answer = str | Screen | Question
# Runs on "yes", and gives what replaces the question.
Consequence = Callable[[Reply], Awaitable[Answer]]


def while_unchanged(words: Words, pose: Callable[[], Question]) -> Question:
    """If `pose` gives other words by the time of the answer, they are shown and asked about instead."""
    shown = pose()

    async def if_unchanged(label: str, reply: Reply) -> Answer:
        if (now := pose()).text == shown.text:
            return await now.answers[label](reply)
        again = while_unchanged(words, pose)
        return replace(again, text=lines(words("changed-meanwhile"), again.text))

    return replace(shown, answers={label: partial(if_unchanged, label) for label in shown.answers})


@dataclass(frozen=True, slots=True)
class _Question:
    user_id: int
    expires_at: float
    consequences: tuple[Consequence, ...]
    try_again: Buttons  # for the form that led to it


class Confirmations:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: dict[int, _Question] = {}

    async def ask(self, reply: Reply, text: str, act: str, consequence: Consequence) -> None:
        """`act` is the label of the button, and says what it does."""
        await self.offer(reply, text, {act: consequence}, Style.DANGER)

    async def offer(
        self, reply: Reply, text: str, answers: Mapping[str, Consequence], style: Style = Style.MAIN
    ) -> None:
        """`answers` is by label."""
        await self.send(reply, Question(text, answers, style))

    async def send(self, reply: Reply, answer: Answer) -> None:
        await reply.send(self._opened(reply, answer) if isinstance(answer, Question) else answer)

    async def show(self, reply: Reply, answer: Answer) -> None:
        """In place of the private screen that was tapped, if that is what it was."""
        if not reply.on_private_screen:
            return await self.send(reply, answer)
        answer = self._opened(reply, answer) if isinstance(answer, Question) else answer
        return await reply.show(screen(answer) if isinstance(answer, str) else answer)

    def _opened(self, reply: Reply, question: Question) -> Screen:
        text, answers, style = question.text, question.answers, question.style
        now, key = self._clock.now(), reply.interaction.id
        self._open = {other: each for other, each in self._open.items() if each.expires_at > now}
        self._open[key] = _Question(
            reply.interaction.user.id, now + QUESTION_SECONDS, tuple(answers.values()), reply.try_again
        )
        no = Button(reply.words("button-go-back"), custom_id(Verb.CANCEL, key))
        yes = (
            Button(label, custom_id(Verb.CONFIRM, key, which), style) for which, label in enumerate(answers)
        )
        buttons = (no, *yes)
        return screen(text, *(buttons[at : at + _ROW] for at in range(0, len(buttons), _ROW)))

    async def confirm(self, reply: Reply, arguments: list[str]) -> None:
        """Whatever comes of it replaces the question, so that no dead button stays."""
        try_again: Buttons = ()
        try:
            question, which = self._take(reply, arguments), int(arguments[1]) if arguments[1:] else 0
            try_again = question.try_again
            answer = await question.consequences[which](reply)
        except Exception as error:
            text = refusal_text(reply.words, refusal_for(reply, error))
            answer = screen(text, try_again) if try_again else text
        await self.show(reply, answer)

    async def cancel(self, reply: Reply, arguments: list[str]) -> None:
        try_again: Buttons = ()
        with suppress(Refusal):
            try_again = self._take(reply, arguments).try_again
        await reply.show(screen(reply.words("went-back"), try_again))

    def _take(self, reply: Reply, arguments: list[str]) -> _Question:
        question = self._open.get(int(arguments[0]))
        if (
            not question
            or question.user_id != reply.interaction.user.id
            or question.expires_at <= self._clock.now()
        ):
            raise Refusal(DiscordReason.QUESTION_EXPIRED)
        return self._open.pop(int(arguments[0]))
