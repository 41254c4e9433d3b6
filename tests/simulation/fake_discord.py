"""A transport whose channels are dictionaries, and which fails in each way that Discord does."""

import asyncio
from collections import defaultdict
from itertools import count

from bot.ui.delivery.transport import Cause, DeliveryError
from bot.ui.screens.message import Screen

DM_OFFSET = 10_000
NONCE_SECONDS = 120


class FakeDiscord:
    def __init__(self, world):
        self.world = world
        self.channels = defaultdict(dict)
        self.deleted_channels, self.closed_dms, self.frozen = set(), set(), set()
        self.down_until = 0
        self.locked_until = defaultdict(float)
        self._ids = count(1)
        self._nonces = {}

    def panels(self, channel_id):
        """The ids of the messages with buttons, oldest first."""
        return [
            message_id
            for message_id, message in self.channels[channel_id].items()
            if isinstance(message, Screen) and any(isinstance(block, tuple) for block in message.blocks)
        ]

    def panel(self, channel_id):
        """The newest message with buttons, and its id."""
        message_id = max(self.panels(channel_id), default=None)
        return message_id, self.channels[channel_id].get(message_id)

    async def _request(self, channel_id, effect):
        world, process = self.world, self.world.process
        await asyncio.sleep(0.02 + world.stall())
        process.check_alive()
        world.crash_point()
        if world.now < self.down_until:
            raise DeliveryError(Cause.OUTAGE)
        if channel_id in self.deleted_channels:
            raise DeliveryError(Cause.CHANNEL_GONE)
        if world.now < self.locked_until[channel_id] or channel_id - DM_OFFSET in self.closed_dms:
            raise DeliveryError(Cause.REFUSED)
        if world.mishap(0.005):
            await asyncio.sleep(10)
            process.check_alive()
            process.call_later(world.random.uniform(0, 20), self._land_late, process, effect)
            raise DeliveryError(Cause.NO_ANSWER)
        result = effect()
        world.crash_point()
        if world.mishap(0.01):
            raise DeliveryError(Cause.OUTAGE)
        return result

    def _land_late(self, process, effect):
        try:
            process.dead or effect()
        except DeliveryError:
            return

    def _show(self, channel_id, message_id, message):
        self.channels[channel_id][message_id] = message
        self.world.monitor.shown(channel_id, message)

    async def post(self, channel_id, message, nonce, priority):
        def effect():
            message_id, posted_at = self._nonces.get(nonce, (None, 0))
            if self.world.now - posted_at > NONCE_SECONDS:
                message_id = next(self._ids)
                self._nonces[nonce] = message_id, self.world.now
                self._show(channel_id, message_id, message)
            return message_id

        return await self._request(channel_id, effect)

    async def edit(self, channel_id, message_id, message, priority):
        def effect():
            if message_id not in self.channels[channel_id]:
                raise DeliveryError(Cause.MESSAGE_GONE)
            if message_id in self.frozen:
                raise DeliveryError(Cause.MESSAGE_FROZEN)
            self._show(channel_id, message_id, message)

        await self._request(channel_id, effect)

    def offer_token(self, message_id, edit):
        """Nothing here waits for a budget."""

    async def delete(self, channel_id, message_id):
        await self._request(channel_id, lambda: self.channels[channel_id].pop(message_id, None))

    async def open_dm(self, user_id, priority):
        return await self._request(0, lambda: DM_OFFSET + user_id)
