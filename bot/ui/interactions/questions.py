"""The one way to ask: a handler returns a `Question`. One that is unanswered does not outlive the process."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot.poker.refusal import Refusal
from bot.sessions.clock import Clock
from bot.ui.controls.control import Right
from bot.ui.controls.questions import Confirm, ConfirmOnSeat, GoBack
from bot.ui.interactions.reply import Reply
from bot.ui.screens.message import Button, Buttons, PlainMessage, Remark, Screen, Style, screen
from bot.ui.screens.table.action_buttons import back_button
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words

QUESTION_SECONDS = 600
_ROW = 5  # the most buttons that Discord allows in one


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answers: Mapping[str, "Consequence"]  # by the label of their buttons, which says what they do
    style: Style = Style.MAIN


Answer = str | PlainMessage | Screen | Question
# Runs when its button is tapped, and gives what replaces the question.
Consequence = Callable[[Reply], Awaitable[Answer]]


def are_you_sure(text: str, label: str, consequence: Consequence) -> Question:
    """A question with one answer, which is hard to undo."""
    return Question(text, {label: consequence}, Style.DANGER)


def followed_by(question: Question, then: Callable[[], Awaitable[object]]) -> Question:
    """The same question, which also runs `then` once an answer has been carried out."""

    async def both(consequence: Consequence, reply: Reply) -> Answer:
        answer = await consequence(reply)
        await then()
        return answer

    return replace(question, answers={label: partial(both, each) for label, each in question.answers.items()})


async def while_unchanged(words: Words, pose: Callable[[], Awaitable[Question]]) -> Question:
    """A question that is asked again if `pose` gives other words by the time of the answer."""
    shown = await pose()

    async def if_unchanged(label: str, reply: Reply) -> Answer:
        if (now := await pose()).text == shown.text:
            return await now.answers[label](reply)
        again = await while_unchanged(words, pose)
        return replace(again, text=lines(words("changed-meanwhile"), again.text))

    return replace(shown, answers={label: partial(if_unchanged, label) for label in shown.answers})


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    user_id: int
    expires_at: float
    rights: tuple[Right, ...]  # all that were required on the way to it, and so are of whoever answers
    consequences: tuple[Consequence, ...]
    try_again: Buttons  # for the form that led to it


class OpenQuestions:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: dict[int, OpenQuestion] = {}

    def as_screen(self, reply: Reply, question: Question) -> Screen:
        key = self._keep(reply, question)
        yes = (Button(label, Confirm(key, at), question.style) for at, label in enumerate(question.answers))
        buttons = (Button(reply.words("button-go-back"), GoBack(key)), *yes)
        return screen(question.text, *(buttons[at : at + _ROW] for at in range(0, len(buttons), _ROW)))

    def as_remark(self, reply: Reply, question: Question) -> Remark:
        key, style = self._keep(reply, question), question.style
        yes = (Button(label, ConfirmOnSeat(key, at), style) for at, label in enumerate(question.answers))
        return Remark(question.text, ((back_button(reply.words), *yes),))

    def _keep(self, reply: Reply, question: Question) -> int:
        now, asked = self._clock.now(), reply.interaction
        self._open = {key: each for key, each in self._open.items() if each.expires_at > now}
        self._open[asked.id] = OpenQuestion(
            asked.user.id,
            now + QUESTION_SECONDS,
            tuple(reply.rights_required),
            tuple(question.answers.values()),
            reply.try_again,
        )
        return asked.id

    def take(self, reply: Reply, key: int) -> OpenQuestion:
        """Closes a question, so that a second tap finds none."""
        found = self._open.get(key)
        if not found or found.user_id != reply.interaction.user.id or found.expires_at <= self._clock.now():
            raise Refusal(DiscordReason.QUESTION_EXPIRED)
        return self._open.pop(key)
