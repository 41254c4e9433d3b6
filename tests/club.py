"""The real bot under simcord, with a server to play in and ways to read what its members see."""

import copy
import re
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count
from unittest.mock import patch

import discord
import simcord

from bot.client import StudBot
from bot.sessions.clock import Delays
from bot.shards import EVERY_SERVER
from bot.storage.audit import audit
from bot.storage.players import DiscordUser
from bot.storage.postgres.database import PostgresDatabase
from bot.table.place import Place
from tests.decks import Shuffler, stacked
from tests.direct_play import NAMES, DirectPlay
from tests.inline_sqlite import inline_sqlite, put_empty_database
from tests.simcord_shortcuts import as_the_bot, simcord_shortcuts

# simcord waits in real time for any timer under five seconds, and leaves longer ones to `advance_time`.
DELAYS = replace(Delays(), run_out=6, moment=12, first_retry=6, panel_grace=6, shortest_tick=6, steady=0)
FIRST_ID = 1456074443980800026
_LONGEST_STEP = 3600


def components(message):
    def walk(parts):
        for part in parts:
            yield part
            yield from walk(getattr(part, "children", ()))

    return list(walk(getattr(message, "message", message).components))


def buttons(message):
    """Those that can be tapped."""
    live = (part for part in components(message) if isinstance(part, discord.Button) and not part.disabled)
    return [part.label for part in live]


def alt_texts(message):
    galleries = (part for part in components(message) if isinstance(part, discord.MediaGalleryComponent))
    return [item.description for gallery in galleries for item in gallery.items]


def markdown(message):
    blocks = [part.content for part in components(message) if isinstance(part, discord.TextDisplay)]
    return "\n".join(filter(None, [message.content, *blocks]))


def text(message):
    """As it reads on screen, with the alt text after it."""
    return "\n".join(
        [markdown(message).replace("**", "").replace("`", "").replace("\ufe0e", ""), *alt_texts(message)]
    )


def is_seat(message):
    """It ends with the buttons that a player always has."""
    ids = [part.custom_id for part in components(message) if isinstance(part, discord.Button)]
    return any(each.split(":")[1] in ("more", "leave", "cards") for each in ids)


def answer(result):
    """The private message that an interaction got."""
    own = [each for each in (result.response, *result.followups) if each and each.ephemeral]
    # A seat that this interaction brought back is not its answer, unless there is no other.
    others = [each for each in own if not is_seat(each)]
    message = (others or own or [None])[-1]
    assert message is not None
    assert message.ephemeral
    return message


def said(result):
    return text(answer(result))


def click_as_it_was(club, member, message):
    """A tap on a message that the member's phone has not redrawn yet."""
    stored = club.env.backend.get_message(club.channel.id, message.id)
    then = copy.deepcopy(stored.components)

    async def click(label):
        stored.components, now = then, stored.components
        try:
            return await member.click(message, label=label)
        finally:
            stored.components = now if stored.components is then else stored.components

    return click


class ThroughSessions(DirectPlay):
    """Sets a scene at a fraction of the cost of commands. Nobody gets a seat, since that takes a token."""

    def __init__(self, club):
        self._club, self.shuffler, self.people, self.admin = club, club.shuffler, club.people, club.admin
        self.registry, self.wait = club.env.bot.registry, club.wait

    def user(self, member):
        return DiscordUser(member.guild.id, member.id, member.name, "en-US")

    def place(self, channel=None):
        known = self._club.env.bot.get_channel((channel or self._club.channel).id)
        guild, parent_id = known.guild, getattr(known, "parent_id", None)
        private, locale = known.type is discord.ChannelType.private_thread, guild.preferred_locale.value
        return Place(guild.id, known.id, parent_id, guild.name, known.name, locale, private=private)

    async def run(self, work):
        try:
            return await as_the_bot(self._club.env, work)
        finally:
            await self._club.env.settle()


class Club:
    def __init__(self, env, data_dir, shuffler):
        self.env, self.data_dir, self.shuffler = env, data_dir, shuffler
        self.url = None  # of its database, if that is PostgreSQL
        self.guild = env.create_guild("Friday Club")
        self.channel = self.guild.create_text_channel("poker")
        role = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.admin = self.guild.add_member(env.create_user("Admin"), roles=[role])
        self.people = [self.member(name) for name in NAMES]
        self.expected_errors, self.expected_damage = [], []
        self.ann, self.bob, self.cas = self.people[:3]

    def member(self, name, guild=None, **options):
        return (guild or self.guild).add_member(self.env.create_user(name), **options)

    @property
    def db(self):
        return self.env.bot.registry.services.db

    @property
    def directly(self):
        return ThroughSessions(self)

    def view(self, channel=None):
        return self.env.bot.registry.at((channel or self.channel).id).view

    def thread(self, channel_id):
        """One that the bot has opened, or else the channel."""
        return next((each for each in self.channel.threads if each.id == channel_id), self.channel)

    def public(self, channel=None):
        return (channel or self.channel).history()

    def panel(self, channel=None):
        return [each for each in self.public(channel) if each.flags.components_v2][-1]

    def private(self, member, channel=None):
        return [each for each in (channel or self.channel).history(viewer=member) if each.flags.ephemeral]

    def seat_of(self, member, channel=None):
        """The only private message that playing has left them."""
        (seat,) = self.private(member, channel)
        return seat

    async def tap_seat(self, member, label, channel=None):
        await self.tap(member, label, self.private(member, channel)[-1])
        return self.private(member, channel)[-1]

    def dms(self, member):
        return member.user.dm_channel.history()

    def on_turn(self, channel=None):
        name = self.view(channel).on_turn.name
        return next(member for member in self.people if member.name == name)

    async def wait(self, seconds):
        # simcord allows each call five real seconds, in which a busy machine cannot play out many hours.
        while seconds > _LONGEST_STEP:
            await self.env.advance_time(_LONGEST_STEP)
            seconds -= _LONGEST_STEP
        await self.env.advance_time(seconds)

    async def type(self, member, command, channel=None, /, **options):
        """A second and a bit after whatever came before, as a person would."""
        await self.wait(1.1)
        return await member.slash(channel or self.channel, command, **options)

    async def tap(self, member, label, message=None):
        await self.wait(0.3)
        return await member.click(message or self.panel(), label=label)

    async def dealer(self, command, /, **options):
        return await self.type(self.admin, f"dealer {command}", **options)

    async def confirm(self, member, asked):
        """Taps the button that does what the question asks about."""
        _back, act = buttons(answer(asked))
        return await self.tap(member, act, answer(asked))

    async def seat(self, members, channel=None, *, buy_ins=(), **options):
        """Everyone joins and antes. The first member holds the button, and so is dealt to last."""
        for place, member in enumerate(members):
            buy_in = {"buy_in": buy_ins[place]} if buy_ins else {}
            await self.type(member, "join", channel, **buy_in, **options)
        for member in members:
            await self.type(member, "ante", channel)
        await self.wait(0.1)

    async def deal(self, *hands, buy_ins=(), **options):
        """Start a table whose first hand gives Ann the first of these, Bob the second, and so on."""
        self.shuffler.decks.append(stacked(*hands[1:], hands[0]))
        await self.seat(self.people[: len(hands)], buy_ins=buy_ins, **options)

    async def play(self, *commands):
        """Each is typed by whoever is on turn."""
        for command in commands:
            name, _, to = command.partition(" ")
            result = await self.type(self.on_turn(), name, **({"to": int(to)} if to else {}))
            assert re.search(r"\bYou (fold|check|call|bring in|bet|complete|raise)\b", said(result)), said(
                result
            )

    async def call_down(self, channel=None):
        while (view := self.view(channel)).running:
            await (
                self.type(self.on_turn(channel), "call", channel)
                if view.on_turn
                else self.wait(DELAYS.run_out)
            )

    def stacks(self, channel=None):
        return {seat.player.name: seat.stack for seat in self.view(channel).seats}

    async def wallet(self, member):
        return await self.db.lookups.number(
            "SELECT balance FROM accounts JOIN players USING (guild_id, player_id)"
            " WHERE kind = 'wallet' AND guild_id = ? AND user_id = ?",
            member.guild.id,
            member.id,
        )

    async def restart(self):
        """With no goodbye: simcord cancels the old bot's work wherever it stands."""
        old = self.db
        if self.url:
            await old.close()  # or the new bot would stand by
        await self.env.restart_bot(await new_bot(self.data_dir, self.shuffler, self.url))
        await old.close()


async def new_bot(data_dir, shuffler, url):
    db = url and await PostgresDatabase.acquire(url, EVERY_SERVER)
    bot = StudBot(data_dir, db=db, delays=DELAYS, rng=shuffler, shuffle=shuffler.next_deck)
    bot.shard_count = 1
    return bot


@asynccontextmanager
async def open_club(data_dir, url=None):
    with inline_sqlite(), simcord_shortcuts():
        if not url:
            await put_empty_database(data_dir)
        async with _running_club(data_dir, url) as club:
            yield club


@asynccontextmanager
async def _running_club(data_dir, url):
    """Whatever a test does, the ledger must audit clean at its end."""
    shuffler = Shuffler()
    # Not `simcord.run`, which must end in the context that it began in, as a fixture does not.
    env = simcord.Env(await new_bot(data_dir, shuffler, url))
    await env.start()
    # The dumps of released databases name these ids, so they must not depend on how many commands there are.
    ids = patch.object(env.backend, "snowflake", count(FIRST_ID).__next__)
    # The club has had the bot for long, and so gets no welcome.
    with ids, patch.object(env.backend, "now_iso", lambda: "2025-01-01T00:00:00+00:00"):
        club = Club(env, data_dir, shuffler)
    club.url = url
    env.backend.advance_clock(0.001)
    try:
        await env.settle()
        yield club
        found = await audit(club.db.reports)
        assert (found.discrepancies, [each.table for each in found.damaged]) == ([], club.expected_damage)
    finally:
        await env.shutdown()
        await club.db.close()
    assert [error for error in env.errors if error not in club.expected_errors] == []
