"""The transport that talks to Discord."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from cachetools import FIFOCache

from bot.discord_internals import TokenRequests
from bot.sessions.clock import Clock
from bot.ui.delivery.components import for_editing, for_sending
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.delivery.transport import Cause, DeliveryError, Priority
from bot.ui.screens.message import PlainMessage, Screen

# Left to itself, discord.py can spend 25 s on retries, or hang for 300 s.
REQUEST_SECONDS = 10.0
TOKEN_SECONDS = 14 * 60  # of Discord's 15 minutes
_OWN_MESSAGES_REMEMBERED = 50_000

_TROUBLES = {
    10003: Cause.CHANNEL_GONE,
    10004: Cause.CHANNEL_GONE,
    10008: Cause.MESSAGE_GONE,
    10015: Cause.TOKEN_EXPIRED,
    10062: Cause.TOKEN_EXPIRED,
    50027: Cause.TOKEN_EXPIRED,
    30046: Cause.MESSAGE_FROZEN,
    50005: Cause.MESSAGE_FROZEN,
    50083: Cause.MESSAGE_FROZEN,
    40003: Cause.OUTAGE,  # opening DMs too fast
}
_ALREADY_ACKNOWLEDGED = 40060


@asynccontextmanager
async def calling_discord(seconds: float | None = None) -> AsyncIterator[None]:
    """Bounds a call, and turns each way that it can fail into `DeliveryError`."""
    try:
        async with asyncio.timeout(seconds or REQUEST_SECONDS):
            yield
    except TimeoutError:
        raise DeliveryError(Cause.NO_ANSWER) from None
    except discord.HTTPException as error:
        # That code means that discord.py retried an answer whose first attempt had taken effect.
        if error.code != _ALREADY_ACKNOWLEDGED:
            unlisted = Cause.OUTAGE if error.status >= 500 or error.status == 429 else Cause.REFUSED
            raise DeliveryError(
                _TROUBLES.get(error.code, unlisted), f"({error.status}, code {error.code})"
            ) from None
    except (aiohttp.ClientError, OSError, discord.RateLimited) as error:
        # Not the error's own text, which can hold a URL with an interaction's token.
        raise DeliveryError(Cause.OUTAGE, f"({type(error).__name__})") from None


class DiscordTransport:
    def __init__(self, client: discord.Client, rate_limiter: RateLimiter) -> None:
        self._client = client
        self._rate_limiter = rate_limiter
        self._own_messages: FIFOCache[int, None] = FIFOCache(_OWN_MESSAGES_REMEMBERED)
        self.keeps_pictures = True  # until Discord refuses an edit that leaves the old picture in place

    def note_own(self, message_id: int) -> None:
        self._own_messages[message_id] = None

    def is_own(self, message_id: int) -> bool:
        return message_id in self._own_messages

    def reserve(self, priority: Priority) -> asyncio.Future[None]:
        return self._rate_limiter.acquire(priority)

    async def post(
        self, channel_id: int, message: Screen | PlainMessage, nonce: str, priority: Priority | None
    ) -> int:
        fields = await for_sending(message)
        if priority:
            await self.reserve(priority)
        async with calling_discord():
            silent = isinstance(message, PlainMessage) and message.quiet
            sent = await self._client.get_partial_messageable(channel_id).send(
                nonce=nonce, silent=silent, **fields
            )
        self.note_own(sent.id)
        return sent.id

    async def edit(
        self, channel_id: int, message_id: int, message: Screen, priority: Priority | None
    ) -> None:
        fields = await for_editing(message)
        if priority:
            await self.reserve(priority)
        async with calling_discord():
            await self._message(channel_id, message_id).edit(**fields)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._rate_limiter.acquire(Priority.TIDYING)
        async with calling_discord():
            await self._message(channel_id, message_id).delete()

    async def open_dm(self, user_id: int, priority: Priority) -> int:
        await self._rate_limiter.acquire(priority)
        async with calling_discord():
            return (await self._client.create_dm(discord.Object(user_id))).id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


class DiscordToken:
    def __init__(
        self,
        interaction: discord.Interaction,
        accepted: asyncio.Future[bool],
        clock: Clock,
        transport: DiscordTransport,
    ) -> None:
        """Requests wait for `accepted`, since a token works only once its interaction has an answer."""
        self.expires_at = clock.now() + TOKEN_SECONDS
        self._requests = TokenRequests(interaction)
        self._accepted, self._transport = accepted, transport

    @asynccontextmanager
    async def _calling(self) -> AsyncIterator[None]:
        if not await asyncio.shield(self._accepted):
            raise DeliveryError(Cause.TOKEN_EXPIRED)
        async with calling_discord():
            yield

    async def send(self, message: Screen | PlainMessage, private: bool = True) -> int:
        fields, message_id = await for_sending(message), 0
        async with self._calling():
            message_id = await self._requests.send(ephemeral=private, **fields)
        self._transport.note_own(message_id)
        return message_id

    async def edit(
        self, message_id: int | None, message: Screen | PlainMessage, *, keep_picture: bool = False
    ) -> None:
        keep_picture = keep_picture and message.picture is not None and self._transport.keeps_pictures
        fields = await for_editing(message, keep_picture=keep_picture)
        try:
            async with self._calling():
                await self._requests.edit(message_id, **fields)
        except DeliveryError as failure:
            if not (keep_picture and failure.cause is Cause.REFUSED):
                raise
            await self.edit(message_id, message)
            self._transport.keeps_pictures = False

    async def delete(self, message_id: int | None) -> None:
        async with self._calling():
            await self._requests.delete(message_id)
