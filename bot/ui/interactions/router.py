"""What every command and click passes through: repeats, floods, routing and the one error handler."""

import asyncio
import logging
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.event.reasons import EventReason
from bot.poker.refusal import Refusal
from bot.sessions.admin.hosting import HostReason
from bot.sessions.background import Background
from bot.storage.connection import DamagedRecord, StorageUnavailable
from bot.tournament.reasons import TournamentReason
from bot.ui.delivery.discord_transport import DiscordTransport
from bot.ui.interactions import custom_ids
from bot.ui.interactions.custom_ids import NAMES_A_DECISION, OPENS_A_MODAL, Verb
from bot.ui.interactions.drafts import Drafts
from bot.ui.interactions.reply import Reply
from bot.ui.text.refusals import DiscordReason, refusal_text

log = logging.getLogger(__name__)

FLOOD_LIMIT, FLOOD_SECONDS = 40, 10
_IDS_REMEMBERED = 20_000
_DRAIN_SECONDS = 3
# After these, a form is not worth trying again.
_FINAL = (
    HostReason.NOT_A_HOST,
    DiscordReason.NOT_AN_ADMIN,
    DiscordReason.TERMS_NOT_KEPT,
    EventReason.EVENT_OVER,
    TournamentReason.ALREADY_STARTED,
)

Handler = Callable[[Reply, list[str]], Awaitable[None]]


def reply_to(interaction: discord.Interaction) -> Reply:
    reply: Reply = interaction.extras["reply"]
    return reply


class Router:
    def __init__(self, background: Background, transport: DiscordTransport) -> None:
        self.handlers: dict[Verb, Handler] = {
            Verb.TRY_AGAIN: lambda reply, named: reply.open_form_again(named[0])
        }
        # Run before a handler, unless it is in a hurry, and after every handler.
        self.beforehand: Callable[[Reply], Awaitable[None]] | None = None
        self.afterwards: Callable[[Reply], Awaitable[None]] | None = None
        self._background, self._transport = background, transport
        self._drafts = Drafts(background.clock)
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._closed = False
        self._window = 0
        self._counts: Counter[int] = Counter()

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
        """Refuse new interactions, and give those under way a moment to finish."""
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
        """A click, or a submitted form."""
        if not await self.admit(interaction):
            return
        reply = reply_to(interaction)
        try:
            parsed = custom_ids.parse(str(dict(interaction.data or {}).get("custom_id")))
            if parsed is None:
                raise Refusal(DiscordReason.UNKNOWN_BUTTON)
            verb, arguments = parsed
            # Deferring lets the click's token edit its message. A modal cannot follow a defer.
            if verb in OPENS_A_MODAL:
                pass
            elif verb in NAMES_A_DECISION and reply.on_private_screen:
                reply.first_answer.expect_update()
            else:
                reply.defer()
            if verb in NAMES_A_DECISION + OPENS_A_MODAL or await self.prepare(reply):
                await self.handlers[verb](reply, arguments)
        except Exception as error:
            await explain(reply, error)
        await self.finish(reply)
        await reply.first_answer.outcome()  # so that `close` waits for it

    async def prepare(self, reply: Reply) -> bool:
        """False if Discord showed the interaction as failed, in which case it must change nothing."""
        accepted = await reply.accepted()
        if accepted and self.beforehand:
            await self.beforehand(reply)
        return accepted

    async def finish(self, reply: Reply) -> None:
        if self.afterwards:
            await self.afterwards(reply)


def refusal_for(reply: Reply, error: BaseException) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, DamagedRecord):
        log.warning("%s. `stud-dealer audit` lists every damaged record.", error)
        return Refusal(DiscordReason.DAMAGED)
    if isinstance(error, StorageUnavailable):
        log.warning("The database refused a write or a read: %s", error)
        return Refusal(DiscordReason.NOT_SAVED)
    log.error("Interaction %d failed", reply.interaction.id, exc_info=error)
    return Refusal(DiscordReason.FAULT)


async def explain(reply: Reply, error: BaseException) -> None:
    refusal = refusal_for(reply, error)
    await reply.refuse(refusal_text(reply.words, refusal), final=refusal.reason in _FINAL)
