"""An interaction's first answer, which Discord must have within three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.sessions.background import Background
from bot.ui.delivery.discord_errors import calling_discord
from bot.ui.delivery.transport import Cause, DeliveryError

log = logging.getLogger(__name__)

# The three seconds include the journey both ways.
_DEFER_AFTER_SECONDS = 1.0
_WAIT_FOR_UPDATE_SECONDS = 0.6
_REQUEST_SECONDS = 3.0

Answer = Callable[[], Awaitable[discord.InteractionCallbackResponse[Any] | None]]


class FirstAnswer:
    """An interaction's first answer, which is a defer if nothing else is given in time."""

    def __init__(
        self, interaction: discord.Interaction, background: Background, note_own: Callable[[int], None]
    ) -> None:
        self.public = False
        self.thinking = False  # a placeholder stands, and the next message takes its place
        self.awaits_update = False
        self.message_id = 0  # if the answer made a message and Discord named it
        # Dropped once it is answered, since its token keeps this object for a quarter of an hour.
        self._unanswered: discord.Interaction | None = interaction
        self._background, self._note_own = background, note_own
        self._accepted: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._updated = False
        self._timer = background.clock.call_later(_DEFER_AFTER_SECONDS, self.defer)

    @property
    def is_given(self) -> bool:
        return self._unanswered is None

    @property
    def was_an_update(self) -> bool:
        """Whether the answer itself edited the clicked message."""
        return self._updated

    def expect_update(self) -> None:
        """Waits a moment for an edit of the clicked message, which then needs no request of its own."""
        self._timer.cancel()
        self._timer = self._background.clock.call_later(_WAIT_FOR_UPDATE_SECONDS, self.defer)
        self.awaits_update = True

    def defer(self) -> None:
        """Acknowledges the interaction now, to answer it later. A click shows nothing meanwhile."""
        if interaction := self._unanswered:
            self.thinking = interaction.message is None
            self.give(partial(interaction.response.defer, ephemeral=not self.public, thinking=self.thinking))

    def give(self, answer: Answer, *, is_update: bool = False) -> None:
        interaction, self._unanswered, self.awaits_update = self._unanswered, None, False
        if interaction:
            self._timer.cancel()
            self._updated = is_update
            self._background.spawn(self._deliver(interaction, answer))

    async def update(self, answer: Answer) -> bool:
        """Answers with an edit of the clicked message. False if that still has to be edited."""
        self.give(answer, is_update=True)
        return await self.outcome() and self._updated

    async def outcome(self) -> bool:
        """Whether Discord accepted the answer.

        False means that Discord told the user that the interaction failed.
        """
        return await asyncio.shield(self._accepted)

    async def accepted(self) -> bool:
        """The outcome, without waiting for a better answer than a defer."""
        self.defer()
        return await self.outcome()

    async def _deliver(self, interaction: discord.Interaction, answer: Answer) -> None:
        accepted = False
        try:
            async with calling_discord("a first answer", _REQUEST_SECONDS):
                response = await answer()
                self.message_id = (response and response.message_id) or 0
                self._note_own(self.message_id)
            accepted = True
        except DeliveryError as failure:
            # An update gives way to a defer, which Discord has no reason to refuse.
            again = interaction.response.defer if self._updated else answer
            if failure.cause.is_temporary:
                # The response may have been lost. Failing another try, Discord says whether it has an answer.
                accepted = await _succeeds(again) or await _succeeds(interaction.original_response)
            elif self._updated and failure.cause is not Cause.TOKEN_EXPIRED:
                accepted = await _succeeds(again)
            self._updated = False
            if not accepted:
                log.warning("Could not answer interaction %d: %s", interaction.id, failure)
        finally:
            self._accepted.set_result(accepted)


async def _succeeds(attempt: Callable[[], Awaitable[object]]) -> bool:
    try:
        async with calling_discord("a first answer", _REQUEST_SECONDS):
            await attempt()
    except DeliveryError:
        return False
    return True
