"""Answering one interaction: always in time, and in private unless a command says otherwise."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.poker.refusal import Refusal
from bot.sessions.background import Background
from bot.storage.players import DiscordUser
from bot.table.place import Place
from bot.ui.delivery.components import for_sending
from bot.ui.delivery.discord_errors import calling_discord
from bot.ui.delivery.discord_transport import DiscordToken, DiscordTransport
from bot.ui.delivery.transport import DeliveryError
from bot.ui.screens.message import PlainMessage, Screen, without_uploads
from bot.ui.text.markup import is_blank, one_line
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words, language_of

log = logging.getLogger(__name__)

# Discord allows three seconds for the first answer, the journey both ways included.
_DEFER_AFTER_SECONDS = 1.0
_FIRST_ANSWER_SECONDS = 3.0

_Answer = Callable[[], Awaitable[discord.InteractionCallbackResponse[Any] | None]]


def discord_user_of(guild_id: int, user: discord.User | discord.Member, locale: str = "") -> DiscordUser:
    names = (one_line(name or "") for name in (user.display_name, user.global_name))
    return DiscordUser(
        guild_id, user.id, next((name for name in names if not is_blank(name)), user.name), locale
    )


class Reply:
    def __init__(
        self, interaction: discord.Interaction, background: Background, transport: DiscordTransport
    ) -> None:
        self.interaction = interaction
        self.words = Words(language_of(interaction.locale.value))
        self.player_id: int | None = None  # once it has been looked up
        self.message_id = 0  # of the first answer, if that made a message and Discord named it
        self.sent_a_message = False
        self.renews_seat = True
        self._background, self.transport = background, transport
        self._accepted: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.token = DiscordToken(interaction, self._accepted, background.clock, transport)
        self._public = False
        self._answered = False
        self._thinking = False  # a placeholder stands, and the next message takes its place
        self._defer_timer = background.clock.call_later(_DEFER_AFTER_SECONDS, self.defer)

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(DiscordReason.NOT_IN_A_SERVER)
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        if self.interaction.channel_id is None:
            raise Refusal(DiscordReason.NOT_IN_A_SERVER)
        return self.interaction.channel_id

    @property
    def discord_user(self) -> DiscordUser:
        return discord_user_of(self.guild_id, self.interaction.user, self.interaction.locale.value)

    @property
    def place(self) -> Place:
        guild, channel, locale = (
            self.interaction.guild,
            self.interaction.channel,
            self.interaction.guild_locale,
        )
        return Place(
            guild_id=self.guild_id,
            channel_id=self.channel_id,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
            server_name=guild.name if guild else "",
            channel_name=getattr(channel, "name", ""),
            locale=locale.value if locale else "",
        )

    @property
    def can_attach(self) -> bool:
        return self.interaction.app_permissions.attach_files

    @property
    def on_private_screen(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral and message.flags.components_v2

    def make_public(self) -> None:
        """Call it first: a reply cannot change between private and public once Discord has an answer."""
        self._public = True

    def defer(self) -> None:
        """Acknowledge now, and answer later. A click shows nothing meanwhile."""
        if not self._answered:
            self._thinking = self.interaction.message is None
            private, thinking = not self._public, self._thinking
            self._answer_first(lambda: self.interaction.response.defer(ephemeral=private, thinking=thinking))

    async def accepted(self) -> bool:
        """Defers if need be. False means that Discord told the user that the interaction failed."""
        self.defer()
        return await asyncio.shield(self._accepted)

    def _answer_first(self, answer: _Answer) -> None:
        self._answered = True
        self._defer_timer.cancel()
        self._background.spawn(self._deliver(answer))

    async def _deliver(self, answer: _Answer) -> None:
        accepted = False
        try:
            async with calling_discord("a first answer", _FIRST_ANSWER_SECONDS):
                response = await answer()
                self.message_id = (response and response.message_id) or 0
                self.transport.note_own(self.message_id)
            accepted = True
        except DeliveryError as failure:
            accepted = failure.cause.is_temporary and await self._took_effect(answer)
            if not accepted:
                log.warning("Could not answer interaction %d: %s", self.interaction.id, failure)
        finally:
            self._accepted.set_result(accepted)

    async def _took_effect(self, answer: _Answer) -> bool:
        """After a lost response: try again, and failing that, ask Discord whether it has an answer."""
        for attempt in (answer, self.interaction.original_response):
            try:
                async with calling_discord("a first answer", _FIRST_ANSWER_SECONDS):
                    await attempt()
            except DeliveryError:
                continue
            return True
        return False

    async def send(self, message: str | PlainMessage | Screen) -> None:
        """A failure is only logged: what was done stays done."""
        message = PlainMessage(message) if isinstance(message, str) else message
        self.sent_a_message, private = True, not self._public
        # An upload can be slow or refused, and must not cost the first answer.
        if self._answered or message.picture or (isinstance(message, PlainMessage) and message.file):
            self.defer()
            thinking, self._thinking = self._thinking, False
            await self._later(
                partial(self.token.edit, None) if thinking else partial(self.token.send, private=private),
                message,
            )
        else:
            fields = await for_sending(message)
            self._answer_first(lambda: self.interaction.response.send_message(ephemeral=private, **fields))
            await self.accepted()

    async def _later(
        self, deliver: Callable[[PlainMessage | Screen], Awaitable[object]], message: PlainMessage | Screen
    ) -> None:
        try:
            await deliver(message)
        except DeliveryError as failure:
            plain = without_uploads(message, self.words("no-uploads"))
            if failure.cause.may_be_the_upload and plain != message:
                await self._later(deliver, plain)
            else:
                log.warning("Could not answer interaction %d: %s", self.interaction.id, failure)

    async def revise(self, text: str) -> None:
        """Changes the answer to a command."""
        await self._later(partial(self.token.edit, None), PlainMessage(text))

    async def refuse(self, text: str) -> None:
        self._public = False
        await self.send(text)

    async def show(self, new: Screen) -> None:
        """In place of the private screen that was clicked, or else as a message of its own."""
        if self.on_private_screen:
            self.defer()
            await self._later(partial(self.token.edit, None), new)
        else:
            await self.send(new)

    async def open_modal(self, modal: discord.ui.Modal) -> None:
        if self._answered:
            raise Refusal(DiscordReason.MODAL_TOO_LATE)
        self.renews_seat = False
        self._answer_first(lambda: self.interaction.response.send_modal(modal))
        await self.accepted()
