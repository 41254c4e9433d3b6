"""The transport that talks to Discord."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord

from bot.ui.delivery.components import for_editing, for_sending
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.delivery.transport import Cause, DeliveryError, EditByToken, Priority
from bot.ui.screens.message import PlainMessage, Screen

# Left to itself, discord.py can spend 25 s on retries, or hang for 300 s.
REQUEST_SECONDS = 10.0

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
        self._queued_edits: dict[int, asyncio.Future[EditByToken]] = {}  # by message

    async def post(
        self, channel_id: int, message: Screen | PlainMessage, nonce: str, priority: Priority
    ) -> int:
        fields = await for_sending(message)
        await self._rate_limiter.acquire(priority)
        async with calling_discord():
            return (await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **fields)).id

    async def edit(self, channel_id: int, message_id: int, message: Screen, priority: Priority) -> None:
        offer: asyncio.Future[EditByToken] = asyncio.get_running_loop().create_future()
        self._queued_edits[message_id] = offer
        try:
            fields = await for_editing(message)
            if not offer.done():
                acquire = self._rate_limiter.acquire(priority)
                either: list[asyncio.Future[Any]] = [acquire, offer]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                acquire.cancel()
        finally:
            self._queued_edits.pop(message_id, None)
        if offer.done():
            await offer.result()(message)
        else:
            async with calling_discord():
                await self._message(channel_id, message_id).edit(**fields)

    def offer_token(self, message_id: int, edit: EditByToken) -> None:
        if offer := self._queued_edits.pop(message_id, None):
            offer.set_result(edit)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._rate_limiter.acquire(Priority.COSMETIC)
        async with calling_discord():
            await self._message(channel_id, message_id).delete()

    async def open_dm(self, user_id: int, priority: Priority) -> int:
        await self._rate_limiter.acquire(priority)
        async with calling_discord():
            return (await self._client.create_dm(discord.Object(user_id))).id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
