"""The transport that talks to Discord."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial

import discord
from cachetools import FIFOCache

from bot.discord_internals import ThreadRequests, TokenRequests, delete_scheduled_event
from bot.sessions.clock import Clock
from bot.ui.delivery.components import for_editing, for_sending
from bot.ui.delivery.discord_errors import calling_discord
from bot.ui.delivery.first_answer import FirstAnswer
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.delivery.transport import Cause, DeliveryError, Listing, Priority
from bot.ui.screens.message import PlainMessage, Screen

TOKEN_SECONDS = 14 * 60  # of Discord's 15 minutes
_REMEMBERED = 50_000


class DiscordTransport:
    def __init__(self, client: discord.Client, rate_limiter: RateLimiter, clock: Clock) -> None:
        self._client, self._rate_limiter, self._clock = client, rate_limiter, clock
        self._own_messages: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._limited_until: FIFOCache[Hashable, float] = FIFOCache(_REMEMBERED)
        self.keeps_pictures = True  # until Discord refuses an edit that leaves the old picture in place

    def note_own(self, message_id: int) -> None:
        self._own_messages[message_id] = None

    def is_own(self, message_id: int) -> bool:
        return message_id in self._own_messages

    def reserve(self, priority: Priority) -> asyncio.Future[None]:
        return self._rate_limiter.acquire(priority)

    @asynccontextmanager
    async def calling(self, what: str, target: int, priority: Priority | None = None) -> AsyncIterator[None]:
        """A request that Discord has told to wait is not sent to that target again until it has."""
        if (left := self._limited_until.get((what, target), 0) - self._clock.now()) > 0:
            raise DeliveryError(Cause.RATE_LIMITED, f"for {left:.0f} s", left)
        if priority:
            await self.reserve(priority)
        try:
            async with calling_discord(what):
                yield
        except DeliveryError as failure:
            if failure.after:
                self._limited_until[what, target] = self._clock.now() + failure.after
            raise

    async def post(
        self, channel_id: int, message: Screen | PlainMessage, nonce: str, priority: Priority | None
    ) -> int:
        fields, silent = for_sending(message), isinstance(message, PlainMessage) and message.quiet
        async with self.calling("a post", channel_id, priority):
            channel = self._client.get_partial_messageable(channel_id)
            sent = await channel.send(nonce=nonce, silent=silent, **fields)
        self.note_own(sent.id)
        return sent.id

    async def edit(
        self, channel_id: int, message_id: int, message: Screen, priority: Priority | None
    ) -> None:
        fields = for_editing(message)
        async with self.calling("an edit", channel_id, priority):
            await self._message(channel_id, message_id).edit(**fields)

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self.calling("a deletion", channel_id, Priority.TIDYING):
            await self._message(channel_id, message_id).delete()

    async def open_dm(self, user_id: int, priority: Priority) -> int:
        async with self.calling("a new DM", 0, priority):
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def open_thread(self, channel_id: int, name: str) -> int:
        async with self.calling("a new thread", channel_id, Priority.TABLE):
            return await ThreadRequests(self._client).open_public_thread(channel_id, name)

    async def archive_thread(self, thread_id: int) -> None:
        async with self.calling("archiving a thread", thread_id, Priority.TIDYING):
            await ThreadRequests(self._client).archive(thread_id)

    async def delete_thread(self, thread_id: int) -> None:
        async with self.calling("deleting a thread", thread_id, Priority.TIDYING):
            await ThreadRequests(self._client).delete(thread_id)

    async def list_event(self, guild_id: int, listing: Listing) -> int:
        if (guild := self._client.get_guild(guild_id)) is None:
            raise DeliveryError(Cause.CHANNEL_GONE)
        async with self.calling("a scheduled event", guild_id, Priority.TIDYING):
            event = await guild.create_scheduled_event(
                name=listing.name,
                description=listing.description,
                location=listing.link,
                start_time=datetime.fromtimestamp(listing.starts_at, UTC),
                end_time=datetime.fromtimestamp(listing.ends_at, UTC),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
            )
        return event.id

    async def unlist_event(self, guild_id: int, listing_id: int) -> None:
        async with self.calling("deleting a scheduled event", guild_id, Priority.TIDYING):
            await delete_scheduled_event(self._client, guild_id, listing_id)

    async def can_enter(self, thread_id: int) -> bool:
        """Commands come from a private thread even before anyone has let the bot in."""
        try:
            async with self.calling("a look at a thread", thread_id, Priority.PROMPT):
                await self._client.fetch_channel(thread_id)
        except DeliveryError as failure:
            return failure.cause.is_temporary
        return True

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


class DiscordToken:
    def __init__(
        self,
        interaction: discord.Interaction,
        first_answer: FirstAnswer,
        clock: Clock,
        transport: DiscordTransport,
    ) -> None:
        """Requests wait for `first_answer`, since a token works only once its interaction has an answer."""
        self.expires_at = clock.now() + TOKEN_SECONDS
        self._id, self._requests = interaction.id, TokenRequests(interaction)
        self._first_answer, self._transport = first_answer, transport

    @property
    def keeps_pictures(self) -> bool:
        return self._transport.keeps_pictures

    @asynccontextmanager
    async def _calling(self, what: str) -> AsyncIterator[None]:
        if not await self._first_answer.accepted():
            raise DeliveryError(Cause.TOKEN_EXPIRED)
        async with self._transport.calling(what, self._id):
            yield

    async def send(self, message: Screen | PlainMessage, private: bool = True) -> int:
        self._first_answer.defer()
        fields = for_sending(message)
        async with self._calling("a follow-up"):
            message_id = await self._requests.send(ephemeral=private, **fields)
        self._transport.note_own(message_id)
        return message_id

    async def edit(
        self, message_id: int | None, message: Screen | PlainMessage, *, keep_picture: bool = False
    ) -> None:
        keep_picture = keep_picture and message.picture is not None and self.keeps_pictures
        first = self._first_answer
        # An upload can be slow or refused, and must not cost the first answer.
        if message_id or (message.picture and not keep_picture):
            first.defer()
        fields = for_editing(message, keep_picture=keep_picture)
        if first.awaits_update and await first.update(partial(self._requests.answer_with_update, **fields)):
            return
        try:
            async with self._calling("an edit by token"):
                await self._requests.edit(message_id, **fields)
        except DeliveryError as failure:
            if not (keep_picture and failure.cause is Cause.INVALID):
                raise
            await self.edit(message_id, message)
            self._transport.keeps_pictures = False

    async def delete(self, message_id: int | None) -> None:
        async with self._calling("a deletion by token"):
            await self._requests.delete(message_id)
