"""The transport that talks to Discord."""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from datetime import UTC, datetime
from functools import partial
from typing import Any

import discord
from cachetools import FIFOCache

from bot.discord_internals import Json, MessageRequests, ThreadRequests, TokenRequests, delete_scheduled_event
from bot.sessions.clock import Clock
from bot.table.place import Place
from bot.ui.delivery.components import for_sending
from bot.ui.delivery.discord_errors import calling_discord
from bot.ui.delivery.first_answer import FirstAnswer
from bot.ui.delivery.kept_pictures import KeptPictures
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.delivery.transport import Cause, DeliveryError, Listing, Priority
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.text.markup import escape

TOKEN_SECONDS = 14 * 60  # of Discord's 15 minutes
_REMEMBERED = 50_000

AroundPost = Callable[[int, Screen | PlainMessage], AbstractAsyncContextManager[None]]


class DiscordTransport:
    def __init__(self, client: discord.Client, rate_limiter: RateLimiter, clock: Clock) -> None:
        self._client, self._rate_limiter, self._clock = client, rate_limiter, clock
        self._own_messages: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._limited_until: FIFOCache[Hashable, float] = FIFOCache(_REMEMBERED)
        self.pictures = KeptPictures(clock)
        self.around_post: AroundPost = lambda _channel_id, _message: nullcontext()

    def note_own(self, message_id: int) -> None:
        self._own_messages[message_id] = None

    def note_sent(self, message: Screen | PlainMessage, sent: Json) -> int:
        self.note_own(message_id := int(sent["id"]))
        self.pictures.note(message, sent)
        return message_id

    def is_own(self, message_id: int) -> bool:
        return message_id in self._own_messages

    def reserve(self, priority: Priority) -> asyncio.Future[None]:
        return self._rate_limiter.acquire(priority)

    @asynccontextmanager
    async def calling(
        self,
        what: str,
        target: int,
        priority: Priority | None = None,
        server: int | None = None,
        *,
        around: AbstractAsyncContextManager[None] | None = None,
    ) -> AsyncIterator[None]:
        """Makes a call within its rate limit, and inside `around` once its turn has come.

        A request that Discord has told to wait holds back all that share its limit, until it has.
        """
        limits = {"target": (what, target), "server": (what, "server", server), "route": what}
        until = [self._limited_until[each] for each in limits.values() if each in self._limited_until]
        if until and (left := max(until) - self._clock.now()) > 0:
            raise DeliveryError(Cause.RATE_LIMITED, f"for {left:.0f} s", left)
        if priority:
            await self.reserve(priority)
        try:
            async with around or nullcontext(), calling_discord(what):
                yield
        except DeliveryError as failure:
            if failure.after:
                self._limited_until[limits[failure.scope]] = self._clock.now() + failure.after
            raise

    async def post(
        self, channel_id: int, message: Screen | PlainMessage, nonce: str, priority: Priority | None
    ) -> int:
        fields, silent = for_sending(message), isinstance(message, PlainMessage) and message.quiet
        async with self.calling("a post", channel_id, priority, around=self.around_post(channel_id, message)):
            sent = await MessageRequests(self._client).post(channel_id, nonce=nonce, silent=silent, **fields)
        return self.note_sent(message, sent)

    async def edit(
        self, channel_id: int, message_id: int, message: Screen | PlainMessage, priority: Priority | None
    ) -> None:
        to_wait = iter((priority, priority or Priority.TABLE))  # only the first request can be reserved

        async def send(fields: dict[str, Any], _uploads: bool) -> Any:
            async with self.calling("an edit", channel_id, next(to_wait)):
                return await MessageRequests(self._client).edit(channel_id, message_id, **fields)

        await self.pictures.edit(message_id, message, send)

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with self.calling("a deletion", channel_id, Priority.TIDYING):
            await MessageRequests(self._client).delete(channel_id, message_id)

    async def open_dm(self, user_id: int, priority: Priority) -> int:
        async with self.calling("a new DM", 0, priority):
            return (await self._client.create_dm(discord.Object(user_id))).id

    def is_forum(self, channel_id: int) -> bool:
        return isinstance(self._client.get_channel(channel_id), discord.ForumChannel)

    async def open_thread(self, channel_id: int, name: str, *, private: bool = False) -> int:
        # Discord announces a public thread with a line in its channel.
        around = None if private else self.around_post(channel_id, PlainMessage(name))
        async with self.calling("a new thread", channel_id, Priority.TABLE, around=around):
            if isinstance(forum := self._client.get_channel(channel_id), discord.ForumChannel):
                # A post needs a first message, and in some forums a tag.
                tags = [tag for tag in forum.available_tags if forum.flags.require_tag and not tag.moderated]
                post = await forum.create_thread(name=name, content=escape(name), applied_tags=tags[:1])
                return post.thread.id
            return await ThreadRequests(self._client).open(channel_id, name, private=private)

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

    async def is_gone(self, channel_id: int) -> bool:
        """Whether Discord says that it was deleted. One that the bot may not see is not gone."""
        try:
            async with self.calling("a look at a channel", channel_id, Priority.TIDYING):
                await self._client.fetch_channel(channel_id)
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
            return failure.cause is Cause.CHANNEL_GONE
        return False

    async def can_play_in(self, place: Place, user_id: int) -> bool:
        """Whether a member can view a channel and write in it, which one who has left or is timed out cannot.

        The gateway tells this bot nothing of members, so it costs a request. A passing failure is raised.
        """
        guild = self._client.get_guild(place.guild_id)
        if guild is None or (channel := guild.get_channel(place.root_id)) is None:
            return False
        try:
            async with self.calling("a look at a member", guild.id, Priority.SPECTATORS):
                try:
                    held = channel.permissions_for(await guild.fetch_member(user_id))
                except discord.NotFound:
                    return False
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
            return False
        return held.view_channel and (
            held.send_messages_in_threads if place.parent_id else held.send_messages
        )

    async def can_enter(self, thread_id: int) -> bool:
        """Whether the bot can get into a thread.

        Commands come from a private thread even before anyone has let the bot in.
        """
        try:
            async with self.calling("a look at a thread", thread_id, Priority.PROMPT):
                await self._client.fetch_channel(thread_id)
        except DeliveryError as failure:
            return failure.cause.is_temporary
        return True


class DiscordToken:
    def __init__(
        self,
        interaction: discord.Interaction,
        first_answer: FirstAnswer,
        clock: Clock,
        transport: DiscordTransport,
    ) -> None:
        """Wraps an interaction's token.

        Requests wait for `first_answer`, since a token works only once its interaction has an answer.
        """
        self.expires_at = clock.now() + TOKEN_SECONDS
        self._id, self._requests = interaction.id, TokenRequests(interaction)
        self._server, self._clicked = (
            interaction.guild_id,
            interaction.message.id if interaction.message else 0,
        )
        self._first_answer, self._transport = first_answer, transport

    @asynccontextmanager
    async def _calling(self, what: str) -> AsyncIterator[None]:
        if not await self._first_answer.accepted():
            raise DeliveryError(Cause.TOKEN_EXPIRED)
        async with self._transport.calling(what, self._id, server=self._server):
            yield

    async def send(self, message: Screen | PlainMessage, private: bool = True) -> int:
        self._first_answer.defer()
        fields = for_sending(message)
        async with self._calling("a follow-up"):
            sent = await self._requests.send(ephemeral=private, **fields)
        return self._transport.note_sent(message, sent)

    async def edit(self, message_id: int | None, message: Screen | PlainMessage) -> None:
        first = self._first_answer

        async def send(fields: dict[str, Any], uploads: bool) -> Any:
            # An upload can be slow or refused, and must not cost the first answer.
            if message_id or uploads:
                first.defer()
            if first.awaits_update and await first.update(
                partial(self._requests.answer_with_update, **fields)
            ):
                return None
            async with self._calling("an edit by token"):
                return await self._requests.edit(message_id, **fields)

        await self._transport.pictures.edit(message_id or first.message_id or self._clicked, message, send)

    async def delete(self, message_id: int | None) -> None:
        async with self._calling("a deletion by token"):
            await self._requests.delete(message_id)
