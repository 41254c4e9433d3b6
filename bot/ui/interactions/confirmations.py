"""Asking before something destructive. An unanswered question does not outlive the process."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from bot.poker.refusal import Refusal
from bot.sessions.clock import Clock
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import refusal_for
from bot.ui.screens.message import Button, Style, screen
from bot.ui.text.refusals import DiscordReason, refusal_text

QUESTION_SECONDS = 600
_ROW = 5  # the most buttons that Discord allows in one

# Runs on "yes", and gives the text that replaces the question.
Consequence = Callable[[Reply], Awaitable[str]]


@dataclass(frozen=True, slots=True)
class _Question:
    user_id: int
    expires_at: float
    consequences: tuple[Consequence, ...]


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
        now, key = self._clock.now(), reply.interaction.id
        self._open = {other: each for other, each in self._open.items() if each.expires_at > now}
        self._open[key] = _Question(
            reply.interaction.user.id, now + QUESTION_SECONDS, tuple(answers.values())
        )
        no = Button(reply.words("button-go-back"), custom_id(Verb.CANCEL, key))
        yes = (
            Button(label, custom_id(Verb.CONFIRM, key, which), style) for which, label in enumerate(answers)
        )
        buttons = (no, *yes)
        await reply.send(screen(text, *(buttons[at : at + _ROW] for at in range(0, len(buttons), _ROW))))

    async def confirm(self, reply: Reply, arguments: list[str]) -> None:
        """Whatever comes of it replaces the question, so that no dead button stays."""
        try:
            which = int(arguments[1]) if arguments[1:] else 0
            text = await self._take(reply, arguments).consequences[which](reply)
        except Exception as error:
            text = refusal_text(reply.words, refusal_for(reply, error))
        await reply.show(screen(text))

    async def cancel(self, reply: Reply, arguments: list[str]) -> None:
        with suppress(Refusal):
            self._take(reply, arguments)
        await reply.show(screen(reply.words("went-back")))

    def _take(self, reply: Reply, arguments: list[str]) -> _Question:
        question = self._open.get(int(arguments[0]))
        if (
            not question
            or question.user_id != reply.interaction.user.id
            or question.expires_at <= self._clock.now()
        ):
            raise Refusal(DiscordReason.QUESTION_EXPIRED)
        return self._open.pop(int(arguments[0]))
