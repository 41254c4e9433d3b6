"""A transport whose channels are dictionaries, and which fails in each way that Discord does."""

import asyncio
from collections import defaultdict
from itertools import count

from bot.ui.controls.events import Manage
from bot.ui.controls.table import TakeAction
from bot.ui.delivery.discord_transport import TOKEN_SECONDS
from bot.ui.delivery.transport import Cause, DeliveryError, Priority
from bot.ui.screens.message import Screen

DM_OFFSET = 10_000
NONCE_SECONDS = 120


def controls_of(message):
    rows = (block for block in getattr(message, "blocks", ()) if isinstance(block, tuple))
    return [button.control for row in rows for button in row if not button.disabled]


def actions_on(message):
    return [each for each in controls_of(message) if isinstance(each, TakeAction)]


def _grant(reservation):
    if not reservation.done():
        reservation.set_result(None)


class FakeDiscord:
    def __init__(self, world):
        self.world = world
        self.channels = defaultdict(dict)
        self.deleted_channels, self.closed_dms, self.frozen = set(), set(), set()
        self.down_until = 0
        self.locked_until, self.limited_until = defaultdict(float), defaultdict(float)
        self.no_uploads_until = 0
        self._ids = count(1)
        self._thread_ids = count(1000)
        self._nonces = {}
        self.private = defaultdict(dict)  # by channel and user
        self.tight_until = 0  # until then the bot's own requests wait
        self._held_back = []

    def panels(self, channel_id):
        """The ids of the messages with buttons, oldest first."""
        return [
            message_id
            for message_id, message in self.channels[channel_id].items()
            if isinstance(message, Screen) and any(isinstance(block, tuple) for block in message.blocks)
        ]

    def panel(self, channel_id):
        """The table's newest, and its id. A night's lobby has buttons too, and may lie below it."""
        for message_id in reversed(self.panels(channel_id)):
            message = self.channels[channel_id][message_id]
            if not any(isinstance(each, Manage) for each in controls_of(message)):
                return message_id, message
        return None, None

    async def _request(self, channel_id, effect):
        world, process = self.world, self.world.process
        await asyncio.sleep(0.02 + world.stall())
        process.check_alive()
        world.crash_point()
        if world.now < self.down_until:
            raise DeliveryError(Cause.OUTAGE)
        if channel_id in self.deleted_channels:
            raise DeliveryError(Cause.CHANNEL_GONE)
        if world.now < self.locked_until[channel_id]:
            raise DeliveryError(Cause.REFUSED)
        if channel_id - DM_OFFSET in self.closed_dms:
            raise DeliveryError(Cause.DMS_CLOSED)
        if world.now < self.limited_until[channel_id]:
            raise DeliveryError(Cause.RATE_LIMITED, after=self.limited_until[channel_id] - world.now)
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

    def check_upload(self, message):
        if message.picture and self.world.now < self.no_uploads_until:
            raise DeliveryError(Cause.UPLOADS_BARRED)

    def _show(self, channel_id, message_id, message):
        self.check_upload(message)
        self.channels[channel_id][message_id] = message
        self.world.monitor.shown(channel_id, message)

    async def post(self, channel_id, message, nonce, priority):
        def effect():
            message_id, posted_at = self._nonces.get(nonce, (None, 0))
            if self.world.now - posted_at > NONCE_SECONDS:
                self.check_upload(message)
                message_id = next(self._ids)
                self._nonces[nonce] = message_id, self.world.now
                self._show(channel_id, message_id, message)
            elif message_id not in self.channels[channel_id]:
                raise DeliveryError(Cause.MESSAGE_GONE)
            return message_id

        return await self._request(channel_id, effect)

    def change(self, channel_id, message_id, message):
        if message_id not in self.channels[channel_id]:
            raise DeliveryError(Cause.MESSAGE_GONE)
        if message_id in self.frozen:
            raise DeliveryError(Cause.MESSAGE_FROZEN)
        self._show(channel_id, message_id, message)

    async def edit(self, channel_id, message_id, message, priority):
        await self._request(channel_id, lambda: self.change(channel_id, message_id, message))

    def reserve(self, priority):
        granted, process = self.world.process.create_future(), self.world.process
        wait = max(self.tight_until - self.world.now, 0) if priority >= Priority.SPECTATORS else 0
        process.call_later(wait, _grant, granted)
        if wait:
            self._held_back.append(granted)
        return granted

    def end_tight_budget(self):
        self.tight_until = 0
        for granted in self._held_back:
            if granted.get_loop() is self.world.process:
                _grant(granted)
        self._held_back.clear()

    async def delete(self, channel_id, message_id):
        await self._request(channel_id, lambda: self.channels[channel_id].pop(message_id, None))

    async def open_thread(self, channel_id, name):
        return await self._request(channel_id, lambda: next(self._thread_ids))

    async def archive_thread(self, thread_id):
        await self._request(thread_id, lambda: None)

    async def open_dm(self, user_id, priority):
        return await self._request(0, lambda: DM_OFFSET + user_id)


class FakeToken:
    """One interaction's token. Discord may let it expire sooner than the bot expects."""

    def __init__(self, discord, channel_id, user_id, original=None):
        self._discord, self._world, self._channel_id, self._user_id = (
            discord,
            discord.world,
            channel_id,
            user_id,
        )
        self.expires_at = discord.world.now + TOKEN_SECONDS
        self._dies_at = discord.world.now + (20 if discord.world.mishap(0.05) else 15 * 60)
        self.original = original or next(discord._ids)
        self._public = original in discord.channels[channel_id]
        self._messages = discord.private[channel_id, user_id]
        self._own = {None: self.original}
        if original is None:
            self._messages[self.original] = None  # a placeholder

    async def _request(self, effect):
        def if_alive():
            if self._world.now > self._dies_at:
                self._world.tally["expired tokens"] += 1
                raise DeliveryError(Cause.TOKEN_EXPIRED)
            return effect()

        return await self._discord._request(self._channel_id, if_alive)

    def _show(self, message_id, message):
        self._discord.check_upload(message)
        self._messages[message_id] = message
        self._world.monitor.seat_shown(self._channel_id, self._user_id, message)

    async def send(self, message, private=True):
        def effect():
            assert private
            message_id = next(self._discord._ids)
            self._own[message_id] = message_id
            self._show(message_id, message)
            return message_id

        return await self._request(effect)

    async def edit(self, message_id, message):
        target = self._own[message_id]

        def effect():
            if self._public and message_id is None:
                return self._discord.change(self._channel_id, target, message)
            if target not in self._messages:
                raise DeliveryError(Cause.MESSAGE_GONE)
            return self._show(target, message)

        await self._request(effect)

    async def delete(self, message_id):
        await self._request(lambda: self._messages.pop(self._own[message_id], None))
