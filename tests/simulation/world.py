"""One seed: a stormy stretch of play, a calm in which the panels must catch up, and a final count."""

import asyncio
import logging
import random
from collections import Counter, defaultdict
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.poker import odds
from bot.sessions.background import Background
from bot.sessions.clock import Delays, LoopClock
from bot.sessions.recovery import recover
from bot.sessions.registry import Registry
from bot.sessions.services import Services
from bot.storage import events, players, tables
from bot.storage.database import Database
from bot.storage.players import DiscordUser
from bot.ui.delivery.table.presenter import Presenters
from tests.simulation import checks
from tests.simulation.disk import Disk
from tests.simulation.fake_discord import FakeDiscord
from tests.simulation.monitor import Monitor
from tests.simulation.people import CHANNELS, GUILD, People
from tests.simulation.process import Process

CALM_SECONDS = 70
CLOSING_SECONDS = 6 * 3600


class BrokenPromise(AssertionError):
    pass


class World:
    def __init__(self, seed, folder, deeds, crash_at):
        self.random = random.Random(seed)
        self.now = self.started_at = 1_800_000_000.0
        self.ids = count(1000)
        self.users = [
            DiscordUser(GUILD, number, f"Player {number}")
            for number in range(1, self.random.choice([4, 5, 7, 11]))
        ]
        self.player_ids = defaultdict(set)  # by user, who gets a new one after being forgotten
        self.adjustments, self.long_locked, self.deleted_panels = set(), set(), set()
        self.disk, self.discord, self.monitor = Disk(self, folder / "db"), FakeDiscord(self), Monitor(self)
        self.tally = Counter()
        self.process = None
        self.silent_since = self.silent_until = 0  # in between, nothing that people do reaches the bot
        self._deeds_left, self._crash_at, self._stormy = deeds, crash_at, True
        self._crash_rate = self.random.choice([0, 0.003, 0.01]) if crash_at is None else 0

    def mishap(self, chance):
        return self._stormy and self.random.random() < chance

    def stall(self):
        return self.random.uniform(0.5, 8) if self.mishap(0.01) else 0

    def saving_tournament(self, tournament):
        pass

    def saving_table(self, outcome):
        pass

    def committing(self):
        pass

    def crash_point(self):
        """Passed before and after every commit and every send."""
        self.tally["crash points"] += 1
        if self.mishap(self._crash_rate) or self.tally["crash points"] == self._crash_at:
            self.tally["crashes"] += 1
            self.process.crash()

    def run(self):
        finished = False
        while not finished:
            self.process = Process(self)
            finished = self.process.live(self._life())
            self.disk.lose_power()
            self.monitor.rolled_back()
            self.now += self.random.uniform(0, 30)

    async def _life(self):
        self.started_at = self.now
        db = await Database.open(self.disk.path)
        background = Background(LoopClock(lambda: self.now), Delays())
        self.presenters = Presenters(self.discord, db, background)
        services = Services(db, background, self.random, hears_from=self._hears_from)
        registry = Registry(services, self.presenters)
        await self.presenters.load()
        await recover(registry)
        await checks.nothing_lost(self, registry)
        await checks.chips_add_up(self, db)
        self._connect(registry, connected=True)
        await self._storm(registry)
        self._stormy, self.disk.full_until, self.disk.locked_until, self.discord.down_until = False, 0, 0, 0
        self.discord.locked_until.clear()
        self.discord.end_tight_budget()
        self.discord.no_uploads_until = self.silent_until = 0
        self._connect(registry, connected=True)
        await asyncio.sleep(CALM_SECONDS)
        await checks.panels_catch_up(self, registry)
        await checks.seats_come_back(self, registry)
        await asyncio.sleep(CLOSING_SECONDS)
        await self._check_the_end(registry)

    async def _check_the_end(self, registry):
        await checks.all_is_settled(self, registry)

    async def _hears_from(self, _guild_id):
        return self.now >= self.silent_until

    def _connect(self, registry, *, connected):
        registry.set_connected(lambda _: True, connected=connected)

    async def _storm(self, registry):
        people = People(self, registry)
        if not self.monitor.tables:
            for user in self.users[1:]:
                people.start(people.join(CHANNELS[0], user))
        while self._deeds_left:
            self._deeds_left -= 1
            await asyncio.sleep(self.random.choices([0, 0.3, 2, 70], (10, 55, 33, 2))[0])
            if self.now >= self.silent_until:
                people.do_something()
            if self.mishap(0.04):
                self._make_trouble(registry)

    def _channels(self, _registry):
        return CHANNELS

    def _make_trouble(self, registry):
        discord, channel_id = self.discord, self.random.choice(self._channels(registry))
        seconds = self.random.choices([3, 10, 65, 1000], (8, 8, 3, 1))[0]
        until, panel_id = self.now + seconds, max(discord.panels(channel_id), default=None)  # or a lobby

        def drop_gateway():
            self._connect(registry, connected=False)
            self.process.call_later(seconds, lambda: self._connect(registry, connected=True))

        def lose_permissions():
            discord.locked_until[channel_id] = until
            self.long_locked |= {channel_id} if seconds >= Delays().lockout else set()

        def fall_silent():
            self.silent_since, self.silent_until = self.now, until

        def delete_panel():
            discord.channels[channel_id].pop(panel_id, None)
            self.deleted_panels.add(panel_id)

        troubles = {
            "full disks": lambda: setattr(self.disk, "full_until", until),
            "locked disks": lambda: setattr(self.disk, "locked_until", until),
            "outages": lambda: setattr(discord, "down_until", until),
            "lost permissions": lose_permissions,
            "closed DMs": lambda: discord.closed_dms.add(self.random.choice(self.users).user_id),
            "deleted panels": delete_panel,
            "dismissed seats": lambda: discord.private[
                channel_id, self.random.choice(self.users).user_id
            ].clear(),
            "tight budgets": lambda: setattr(discord, "tight_until", until),
            "long rate limits": lambda: discord.limited_until.update(
                {channel_id: self.now + min(seconds, 65)}
            ),
            "barred uploads": lambda: setattr(discord, "no_uploads_until", until),
            "silent gateways": fall_silent,
            "frozen panels": lambda: discord.frozen.add(panel_id),
            "deleted channels": lambda: discord.deleted_channels.add(max(channel_id, CHANNELS[1])),
            "dropped gateways": drop_gateway,
        }
        name = self.random.choice(list(troubles))
        self.tally[name] += 1
        troubles[name]()


def _observe(world, stack):
    save, enrol, save_event = tables.save, players.enrol, events.save

    async def watched_event(db, event):
        world.saving_tournament(event)
        await save_event(db, event)

    async def watched_save(db, outcome, now):
        world.monitor.saving(outcome.table)
        world.saving_table(outcome)
        await save(db, outcome, now)

    async def watched_enrol(db, visitor):
        member = await enrol(db, visitor)
        for ids in world.player_ids.values():
            ids.discard(member.player_id)  # handed out before, in a transaction that was rolled back
        world.player_ids[visitor.user_id].add(member.player_id)
        return member

    errors = logging.Handler(logging.ERROR)
    errors.emit = lambda record: world.monitor.expect(world.process.dead, logging.Formatter().format(record))
    stack.enter_context(patch.object(logging.getLogger(), "handlers", [errors]))
    stack.enter_context(patch("aiosqlite.connect", world.disk.connect))
    stack.enter_context(patch.object(odds, "RUN_OUTS", 50))  # no promise depends on how exact a chance is
    stack.enter_context(patch.object(tables, "save", watched_save))
    stack.enter_context(patch.object(events, "save", watched_event))
    stack.enter_context(patch.object(players, "enrol", watched_enrol))


def simulate(seed, *, deeds=90, crash_at=None, kind=World):
    """Returns a tally of what happened, or raises `BrokenPromise` with the seed."""
    with TemporaryDirectory() as folder, ExitStack() as stack:
        world = kind(seed, Path(folder), deeds, crash_at)
        _observe(world, stack)
        try:
            world.run()
        except Exception as error:
            raise BrokenPromise(f"seed {seed}, crash_at {crash_at}: {error!r}") from error
    if world.monitor.complaints:
        raise BrokenPromise(
            f"seed {seed}, crash_at {crash_at}: {'; '.join(dict.fromkeys(world.monitor.complaints))}"
        )
    return world.tally + Counter(
        {"confirmed clicks": len(world.monitor.confirmed), "hands": len(world.monitor.deals)}
    )
