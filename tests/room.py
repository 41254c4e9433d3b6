"""Real sessions, presenters and storage, without cogs or Discord. Messages are the screens' own values."""

import asyncio
import heapq
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count

import pytest

from bot.poker.refusal import Refusal
from bot.sessions.background import Background
from bot.sessions.clock import Delays
from bot.sessions.recovery import recover
from bot.sessions.registry import Registry
from bot.sessions.services import Services
from bot.shards import EVERY_SERVER
from bot.storage.audit import audit
from bot.storage.connection import FILE_NAME
from bot.storage.database import Database
from bot.storage.players import DiscordUser
from bot.storage.postgres.database import PostgresDatabase
from bot.table.place import Place
from bot.ui.delivery.table.presenter import Presenters
from bot.ui.delivery.table.seat_state import Contact
from bot.ui.screens.message import PlainMessage, Remark, Screen
from bot.ui.text.refusals import refusal_text
from bot.ui.text.words import Words
from tests.decks import Shuffler
from tests.direct_play import NAMES, DirectPlay
from tests.inline_sqlite import inline_sqlite, put_empty_database
from tests.memory_discord import MemoryDiscord, MemoryToken

DELAYS = Delays(steady=0)
WORDS = Words()
GUILD_ID = 1
START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()


def rows(message):
    """The labels of the buttons that can be tapped, row by row."""
    blocks = (message.buttons,) if isinstance(message, PlainMessage) else message.blocks
    return [[each.label for each in row if not each.disabled] for row in blocks if isinstance(row, tuple)]


def buttons(message):
    return [label for row in rows(message) for label in row]


def text(message):
    """As it reads on screen, with the alt text after it. It takes a screen, message, remark or string."""
    parts = message.texts if isinstance(message, Screen) else [getattr(message, "text", message)]
    picture = getattr(message, "picture", None)
    return "\n".join(
        ["\n".join(parts).replace("**", "").replace("`", ""), *([picture.alt] if picture else [])]
    )


async def refused(deed):
    """The words of the refusal that it must meet."""
    with pytest.raises(Refusal) as raised:
        await deed
    return text(refusal_text(WORDS, raised.value))


class _Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self, now):
        self.time, self._timers, self._order = now, [], count()

    def now(self):
        return self.time

    def call_later(self, seconds, callback):
        timer = _Timer(callback)
        heapq.heappush(self._timers, (self.time + max(seconds, 0), next(self._order), timer))
        return timer

    def fire_one(self, until):
        """False if none is due by then."""
        while self._timers and self._timers[0][0] <= until:
            due, _, timer = heapq.heappop(self._timers)
            if timer.callback:
                self.time = max(self.time, due)
                timer.callback()
                return True
        return False


class Room(DirectPlay):
    """A member is a `DiscordUser` and a channel is a `Place`. Only `wait` moves the clock."""

    def __init__(self, db):
        self._db, self.shuffler, self.discord = db, Shuffler(), MemoryDiscord()
        self.clock = ManualClock(START)
        self.channel = self.new_channel("poker")
        self.admin = self.member("Admin")
        self.people = [self.member(name) for name in NAMES]
        self.ann, self.bob, self.cas = self.people[:3]
        self.expected_damage = []

    def member(self, name):
        return DiscordUser(GUILD_ID, next(self.discord.ids), name, "en-US")

    def new_channel(self, name, parent=None):
        """With a parent, it is a thread."""
        parent_id = parent and parent.channel_id
        return Place(GUILD_ID, next(self.discord.ids), parent_id, "Friday Club", name, "en-US")

    def user(self, member):
        return member

    def place(self, channel=None):
        return channel or self.channel

    async def start(self):
        self.background = Background(self.clock, DELAYS)
        self.presenters = Presenters(self.discord, self._db, self.background)
        services = Services(self._db, self.background, self.shuffler, shuffle=self.shuffler.next_deck)
        self.registry = Registry(services, self.presenters)
        await self.presenters.load()
        await recover(self.registry)
        self.registry.set_connected(lambda _: True, connected=True)
        await self.wait(0)

    async def restart(self, *, after=0):
        """With no goodbye. Every token is lost, and so no seat is live."""
        await self.registry.stop()
        self.clock = ManualClock(self.clock.time + after)
        await self.start()

    async def run(self, work):
        """Awaits it, and then everything that it set going."""
        try:
            return await work
        finally:
            await self.wait(0)

    async def wait(self, seconds):
        until = self.clock.time + seconds
        while True:
            while self.background.tasks:
                await asyncio.wait(self.background.tasks)
            if not self.clock.fire_one(until):
                break
        self.clock.time = until

    async def join(self, member, channel=None, **options):
        await super().join(member, channel, **options)
        await self.show_seat(member, channel)

    async def practice(self, member, channel=None, **options):
        await super().practice(member, channel, **options)
        await self.show_seat(member, channel)

    async def queue(self, member, plan, channel=None):
        """A plan is a secret, so only the answer to its tap shows it."""
        await super().queue(member, plan, channel)
        await self.show_seat(member, channel)

    async def show_seat(self, member, channel=None, *, remark=None, words=WORDS, pictures=True):
        """Gives them a live seat, as any playing command does."""
        channel_id = self.place(channel).channel_id
        token = MemoryToken(self.discord, channel_id, member.user_id, self.clock.time)
        contact = Contact(token, words, pictures, await self.player_id(member))
        seat = self.presenters.seats.in_channel(channel_id).of(member.user_id)
        seat.answer_command(contact, remark or Remark(), token.original)
        await self.wait(0)
        return self.private(member, channel)[-1]

    def threads(self):
        """Those that the bot has opened, oldest first."""
        return [
            replace(self.channel, channel_id=thread_id, parent_id=parent_id, channel_name=name)
            for thread_id, (parent_id, name) in self.discord.threads.items()
        ]

    def thread(self, channel_id):
        """One that the bot has opened, or else the channel."""
        return next((each for each in self.threads() if each.channel_id == channel_id), self.channel)

    async def delete_channel(self, channel=None):
        place = self.place(channel)
        self.discord.deleted_channels.add(place.channel_id)
        await self.run(self.registry.abandon(place.guild_id, place.channel_id))

    def public(self, channel=None):
        return list(self.discord.public[self.place(channel).channel_id].values())

    def panel(self, channel=None):
        return [each for each in self.public(channel) if isinstance(each, Screen)][-1]

    def private(self, member, channel=None):
        return list(self.discord.private[self.place(channel).channel_id, member.user_id].values())

    def seat_of(self, member, channel=None):
        (seat,) = self.private(member, channel)
        return seat

    def dms(self, member):
        return list(self.discord.public[member.user_id].values())

    def pinged(self, words="", channel=None):
        """The names that each public message with these words notifies."""
        names = {member.user_id: member.name for member in self.people}
        plain = (each for each in self.public(channel) if isinstance(each, PlainMessage))
        return [{names[user_id] for user_id in each.pings} for each in plain if words in each.text]


@asynccontextmanager
async def open_room(data_dir, url=None):
    """Whatever a test does, the ledger must audit clean at its end."""
    with inline_sqlite():
        if url:
            db = await PostgresDatabase.acquire(url, EVERY_SERVER)
        else:
            await put_empty_database(data_dir)
            db = await Database.open(data_dir / FILE_NAME)
        room = Room(db)
        try:
            await room.start()
            yield room
            found = await audit(db.reports)
            assert (found.discrepancies, [each.table for each in found.damaged]) == ([], room.expected_damage)
        finally:
            await room.registry.stop()
            await db.close()
