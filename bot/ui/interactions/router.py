"""What every command and click passes through: repeats, floods, rights, its handler and its answer."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import Any, TypeVar, get_args

import discord

from bot.poker.refusal import Refusal
from bot.sessions.admin.hosting import HostReason
from bot.sessions.background import Background
from bot.storage import guilds
from bot.storage.database import Database
from bot.ui.controls.control import Ack, Control, Right, read_any
from bot.ui.controls.questions import Confirm, ConfirmOnSeat, GoBack, ReopenForm
from bot.ui.delivery.discord_transport import DiscordTransport
from bot.ui.interactions.drafts import Drafts
from bot.ui.interactions.errors import error_text, explain
from bot.ui.interactions.permissions import is_admin, is_host, may_speak
from bot.ui.interactions.questions import Answer, OpenQuestion, OpenQuestions, Question
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.seat_answers import SeatAnswers
from bot.ui.screens.message import Buttons, Form, Remark, Screen, screen
from bot.ui.text.refusals import DiscordReason

FLOOD_LIMIT, FLOOD_SECONDS = 40, 10
_IDS_REMEMBERED = 20_000
_DRAIN_SECONDS = 3
_ON_THE_SEAT = (Ack.SEAT, Ack.UNMOVED_SEAT, Ack.DECISION)

# What a handler gives back. None means that it has answered by itself.
Response = Answer | Form | Remark | None
Handler = Callable[[Reply, Any], Awaitable[Response]]
H = TypeVar("H", bound=Callable[[Any, Reply, Any], Awaitable[Response]])


def handles(method: H) -> H:
    """Makes a method the handler of the control, or controls, that its last parameter is annotated with."""
    *_, kinds, _returned = method.__annotations__.values()
    vars(method)["controls"] = get_args(kinds) or (kinds,)
    return method


def reply_to(interaction: discord.Interaction) -> Reply:
    reply: Reply = interaction.extras["reply"]
    return reply


class Router:
    def __init__(
        self, background: Background, transport: DiscordTransport, db: Database, seats: SeatAnswers
    ) -> None:
        self.handlers: dict[type[Control], Handler] = {}
        self._background, self._transport, self._db, self._seats = background, transport, db, seats
        self._drafts, self._questions = Drafts(background.clock), OpenQuestions(background.clock)
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._closed = False
        self._window = 0
        self._counts: Counter[int] = Counter()
        self.add_handlers(self)

    def add_handlers(self, owner: object) -> None:
        for name, method in vars(type(owner)).items():
            for kind in getattr(method, "controls", ()):
                self.handlers[kind] = getattr(owner, name)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether to go on with it. Discord may deliver an event twice; the second is dropped in silence."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > _IDS_REMEMBERED:
            self._seen.popitem(last=False)
        reply = Reply(interaction, self._background, self._transport, self._drafts)
        interaction.extras["reply"] = reply
        if task := asyncio.current_task():
            self._in_flight.add(task)
            task.add_done_callback(self._in_flight.discard)
        if self._closed:
            await explain(reply, Refusal(DiscordReason.RESTARTING))
            return False
        if self._is_flooding(interaction.user.id):
            await explain(reply, Refusal(DiscordReason.TOO_FAST, limit=FLOOD_LIMIT, seconds=FLOOD_SECONDS))
            return False
        return True

    async def close(self) -> None:
        """Refuses new interactions, and gives those under way a moment to finish."""
        self._closed = True
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=_DRAIN_SECONDS)

    def _is_flooding(self, user_id: int) -> bool:
        window = int(self._background.clock.now() // FLOOD_SECONDS)
        if window != self._window:
            self._window, self._counts = window, Counter()
        self._counts[user_id] += 1
        return self._counts[user_id] > FLOOD_LIMIT

    async def route(self, interaction: discord.Interaction) -> None:
        """Runs the handler of a click or of a submitted form."""
        if not await self.admit(interaction):
            return
        reply = reply_to(interaction)
        control = read_any(self.handlers, reply.custom_id, reply.submitted)
        if control is None:
            await explain(reply, Refusal(DiscordReason.UNKNOWN_BUTTON))
            return
        if await self._seats.turn_away_stray(reply, control, self._background.clock.now()):
            return
        # Deferring lets the click's token edit its message.
        if control.ack is Ack.DECISION and reply.on_private_screen:
            reply.first_answer.expect_update()
        elif control.ack is not Ack.FORM:
            reply.defer()
        work = partial(self.handlers[type(control)], reply, control)
        await self.run(
            reply, work, control.right, control.ack, at_once=control.ack in (Ack.DECISION, Ack.FORM)
        )
        await reply.first_answer.outcome()  # so that `close` waits for it

    async def run(
        self, reply: Reply, work: Callable[[], Awaitable[Response]], right: Right, ack: Ack, *, at_once: bool
    ) -> None:
        """Checks the right, does the work and shows its response.

        Unless `at_once`, it first waits for Discord to accept the defer. What Discord shows as failed must
        change nothing.
        """

        async def if_allowed() -> Response:
            await self.require(reply, right)
            return await work()

        try:
            if not at_once:
                if not await reply.accepted():
                    return
                await self._seats.identify(reply)
            response = await (self.on_seat(reply, if_allowed, ack) if ack in _ON_THE_SEAT else if_allowed())
            await self._show(reply, response, in_place=ack in (Ack.IN_PLACE, Ack.FORM))
        except Exception as error:
            await explain(reply, error)
        await self._seats.renew(reply)

    async def require(self, reply: Reply, right: Right) -> None:
        """Refuses whoever lacks a right. A question that follows carries it too."""
        reply.rights_required.append(right)
        if right is Right.ADMIN and not is_admin(reply):
            raise Refusal(DiscordReason.NOT_AN_ADMIN)
        if right is Right.HOST and not is_host(reply, await guilds.policy(self._db.lookups, reply.guild_id)):
            raise Refusal(HostReason.NOT_A_HOST)
        if right is Right.SPEAKER and not may_speak(reply):
            raise Refusal(DiscordReason.MAY_NOT_POST)

    async def on_seat(
        self, reply: Reply, work: Callable[[], Awaitable[Response]], ack: Ack = Ack.SEAT
    ) -> Response:
        """Shows the work's remark, question or refusal on the seat, and gives back any other response."""
        other: Response = None

        async def remark() -> Remark | None:
            nonlocal other
            response = await work()
            if isinstance(response, Question) and self._seats.is_seated(reply):
                return self._questions.as_remark(reply, response)
            if isinstance(response, Remark):
                return response
            other = response
            return None

        with self._seats.holding_turn(reply) if ack is Ack.DECISION else nullcontext():
            await self._seats.answer(reply, remark, anew=ack is Ack.SEAT)
        return other

    async def _show(self, reply: Reply, response: Response, *, in_place: bool) -> None:
        if isinstance(response, Question):
            response = self._questions.as_screen(reply, response)
        if isinstance(response, Form):
            await reply.open_form(response)
        elif isinstance(response, Remark):
            raise TypeError("only a handler that is answered on the seat can give a remark")
        elif in_place and reply.on_private_screen and isinstance(response, str | Screen):
            await reply.show(screen(response) if isinstance(response, str) else response)
        elif response is not None:
            await reply.send(response)

    async def _answer(self, reply: Reply, question: OpenQuestion, which: int) -> Answer:
        for right in question.rights:
            await self.require(reply, right)
        return await question.consequences[which](reply)

    @handles
    async def _confirm(self, reply: Reply, tap: Confirm) -> Answer:
        """Gives what replaces the question, even if that is a refusal, so that no dead button stays."""
        try_again: Buttons = ()
        try:
            question = self._questions.take(reply, tap.question_id)
            try_again = question.try_again
            return await self._answer(reply, question, tap.which)
        except Exception as error:
            return screen(error_text(reply, error), try_again)

    @handles
    async def _confirm_on_seat(self, reply: Reply, tap: ConfirmOnSeat) -> Response:
        answer = await self._answer(reply, self._questions.take(reply, tap.question_id), tap.which)
        return Remark(answer) if isinstance(answer, str) else answer

    @handles
    async def _go_back(self, reply: Reply, tap: GoBack) -> Screen:
        try_again: Buttons = ()
        with suppress(Refusal):
            try_again = self._questions.take(reply, tap.question_id).try_again
        return screen(reply.words("went-back"), try_again)

    @handles
    async def _try_again(self, reply: Reply, tap: ReopenForm) -> None:
        await reply.open_form_again(str(tap.interaction_id))
