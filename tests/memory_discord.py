"""A transport that keeps each message as the value that the bot made, and never fails by itself."""

import asyncio
from collections import defaultdict
from itertools import count

from bot.ui.delivery.discord_transport import TOKEN_SECONDS
from bot.ui.delivery.transport import Cause, DeliveryError


class MemoryDiscord:
    def __init__(self):
        self.ids = count(100_000)
        self.public = defaultdict(dict)  # by channel; a DM channel has its user's id
        self.private = defaultdict(dict)  # by channel and user
        self.threads, self.archived, self.listings = {}, set(), {}
        self.deleted_channels, self.closed_dms = set(), set()
        self._nonces = {}

    def messages_in(self, channel_id):
        if channel_id in self.deleted_channels:
            raise DeliveryError(Cause.CHANNEL_GONE)
        if channel_id in self.closed_dms:
            raise DeliveryError(Cause.DMS_CLOSED)
        return self.public[channel_id]

    def reserve(self, priority):
        granted = asyncio.get_running_loop().create_future()
        granted.set_result(None)
        return granted

    async def post(self, channel_id, message, nonce, priority):
        messages = self.messages_in(channel_id)
        if nonce not in self._nonces:
            self._nonces[nonce] = next(self.ids)
            messages[self._nonces[nonce]] = message
        elif self._nonces[nonce] not in messages:
            raise DeliveryError(Cause.MESSAGE_GONE)
        return self._nonces[nonce]

    async def edit(self, channel_id, message_id, message, priority):
        _replace(self.messages_in(channel_id), message_id, message)

    async def delete(self, channel_id, message_id):
        self.messages_in(channel_id).pop(message_id, None)

    async def open_dm(self, user_id, priority):
        return user_id

    def is_forum(self, channel_id):
        return False

    async def can_play_in(self, place, user_id):
        return True

    async def open_thread(self, channel_id, name):
        thread_id = next(self.ids)
        self.threads[thread_id] = channel_id, name
        return thread_id

    async def archive_thread(self, thread_id):
        self.archived.add(thread_id)

    async def list_event(self, guild_id, listing):
        listing_id = next(self.ids)
        self.listings[listing_id] = listing
        return listing_id

    async def unlist_event(self, guild_id, listing_id):
        self.listings.pop(listing_id, None)


class MemoryToken:
    """That of a command, whose placeholder is its original message."""

    def __init__(self, discord, channel_id, user_id, now):
        self.expires_at, self.original = now + TOKEN_SECONDS, next(discord.ids)
        self._ids, self._messages = discord.ids, discord.private[channel_id, user_id]
        self._messages[self.original] = None

    async def send(self, message, private=True):
        assert private
        message_id = next(self._ids)
        self._messages[message_id] = message
        return message_id

    async def edit(self, message_id, message):
        _replace(self._messages, message_id or self.original, message)

    async def delete(self, message_id):
        self._messages.pop(message_id or self.original, None)


def _replace(messages, message_id, message):
    if message_id not in messages:
        raise DeliveryError(Cause.MESSAGE_GONE)
    messages[message_id] = message
