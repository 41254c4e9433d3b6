"""Answering one interaction: always in time, and in private unless a command says otherwise."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.poker.refusal import Refusal
from bot.sessions.background import Background
from bot.storage.players import DiscordUser
from bot.table.place import Place
from bot.ui.delivery.components import for_editing, for_sending
from bot.ui.delivery.discord_transport import calling_discord
from bot.ui.delivery.transport import DeliveryError, EditByToken, SendEphemeral
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.text.markup import NAME_LENGTH, one_line
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words, language_of

log = logging.getLogger(__name__)

# Discord allows three seconds for the first answer, the journey both ways included.
_DEFER_AFTER_SECONDS = 1.0
_FIRST_ANSWER_SECONDS = 3.0


def discord_user_of(guild_id: int, user: discord.User | discord.Member, locale: str = "") -> DiscordUser:
    return DiscordUser(guild_id, user.id, one_line(user.display_name)[:NAME_LENGTH] or user.name, locale)


class Reply:
    def __init__(self, interaction: discord.Interaction, background: Background) -> None:
        self.interaction = interaction
        self.words = Words(language_of(interaction.locale.value))
        self._public = False
        self._answered = False
        self._thinking = False  # a placeholder stands, and the next message takes its place
        self._lock = asyncio.Lock()
        self._defer_timer = background.clock.call_later(
            _DEFER_AFTER_SECONDS, lambda: background.spawn(self.defer())
        )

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

    @asynccontextmanager
    async def _answering(self) -> AsyncIterator[bool]:
        """Yields whether this is the first answer. A failure is only logged: what was done stays done."""
        async with self._lock:
            first, self._answered = not self._answered, True
            self._defer_timer.cancel()
            try:
                async with calling_discord(_FIRST_ANSWER_SECONDS) if first else calling_discord():
                    yield first
            except DeliveryError as failure:
                log.warning("Could not answer interaction %d: %s", self.interaction.id, failure)

    async def defer(self) -> None:
        """Acknowledge now, and answer later. A click shows nothing meanwhile."""
        async with self._answering() as first:
            if first:
                self._thinking = self.interaction.message is None
                await self.interaction.response.defer(ephemeral=not self._public, thinking=self._thinking)

    async def send(self, message: str | PlainMessage | Screen) -> None:
        message = PlainMessage(message) if isinstance(message, str) else message
        if message.picture:
            await message.picture.png()  # drawn first, so that a slow picture still leaves time to defer
        async with self._answering() as first:
            if self._thinking:
                self._thinking = False
                await self.interaction.edit_original_response(**await for_editing(message))
            elif first:
                await self.interaction.response.send_message(
                    ephemeral=not self._public, **await for_sending(message)
                )
            else:
                await self.interaction.followup.send(ephemeral=not self._public, **await for_sending(message))

    async def refuse(self, text: str) -> None:
        self._public = False
        await self.send(text)

    async def show(self, new: Screen) -> None:
        """In place of the private screen that was clicked, or else as a message of its own."""
        if not self.on_private_screen:
            return await self.send(new)
        await self.defer()
        async with self._answering():
            await self.interaction.edit_original_response(**await for_editing(new))
        return None

    async def open_modal(self, form: discord.ui.Modal) -> None:
        async with self._answering() as first:
            if first:
                await self.interaction.response.send_modal(form)
        if not first:
            await self.refuse(self.words("form-too-late"))

    def panel_editor(self) -> EditByToken:
        """Edits the clicked message. Valid once the click has been deferred."""
        interaction = self.interaction

        async def edit(new: Screen) -> None:
            fields = await for_editing(new)
            async with calling_discord():
                await interaction.edit_original_response(**fields)

        return edit

    def ephemeral_sender(self) -> SendEphemeral:
        """Tells this user something privately, in the next quarter of an hour."""
        followup, turn = self.interaction.followup, self._lock

        async def send_ephemeral(note: PlainMessage) -> None:
            async with turn, calling_discord():
                await followup.send(ephemeral=True, **await for_sending(note))

        return send_ephemeral
