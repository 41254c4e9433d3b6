"""A seed in which the storm is a tournament on two or three tables."""

import asyncio
from contextlib import suppress

from bot.poker.actions import ALL_IN, CALL
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions import tournaments
from bot.storage.admin_log import AdminAction
from bot.storage.connection import StorageUnavailable
from bot.storage.players import DiscordUser
from bot.table.place import Place
from bot.table.requests import Act
from bot.tournament import requests as ask
from bot.tournament.state import Terms
from tests.simulation.people import ADMIN, CHANNELS, GUILD, People
from tests.simulation.world import World

LOBBY = Place(GUILD, CHANNELS[0])
_TURNS = 1500


class TournamentWorld(World):
    def __init__(self, seed, folder, deeds, crash_at):
        super().__init__(seed, folder, deeds, crash_at)
        players = 10 if crash_at is not None else self.random.choice([3, 10, 10, 18])
        self.users = [DiscordUser(GUILD, number, f"Player {number}") for number in range(1, players + 1)]
        self._crash_rate /= 3
        self._turns_left, self._decisive, self._standing = _TURNS, False, None

    def _channels(self, registry):
        return [LOBBY.channel_id, *(session.view.place.channel_id for session in registry.sessions())]

    async def _storm(self, registry):
        people = People(self, registry)
        while self._turns_left and not await registry.services.db.lookups.run("SELECT 1 FROM finishes"):
            self._turns_left -= 1
            await asyncio.sleep(self.random.choice([0.3, 2]))
            with suppress(Refusal, StorageUnavailable):
                if self.now >= self.silent_until:
                    await self._go_on(registry, people)
            if self._crash_at is None and self.mishap(0.02):
                self._make_trouble(registry)

    async def _go_on(self, registry, people):
        if not registry.events:
            terms = Terms(seats=len(self.users), structure=Structure.NO_LIMIT, minutes=10, late_levels=1)
            await tournaments.create(
                registry, AdminAction(ADMIN, "tournament create"), LOBBY, terms, new_id=next(self.ids)
            )
        event = next(iter(registry.events.values()))
        if not event.view.is_running:
            await tournaments.enter(registry, event, self.users[len(event.tournament.entrants)])
        elif event.view.tables:
            channel_id, user = (
                self.random.choice(event.view.tables).channel_id,
                self.random.choice(self.users),
            )
            deeds = {
                self._shove: 50,
                people.click: 40,
                people.change_seat: 3,
                people.queue: 2,
                people.rename: 1,
            }
            (deed,) = self.random.choices(list(deeds), list(deeds.values()))
            people.start(deed(registry, channel_id) if deed == self._shove else deed(channel_id, user))
            if self.mishap(0.005):
                await event.submit(ask.SetPaused(True))
            elif event.tournament.paused:
                await event.submit(ask.SetPaused(False))

    async def _shove(self, registry, channel_id):
        session = registry.at(channel_id)
        if player := session.view.on_turn:
            await session.submit(
                Act(player.id, ALL_IN if session.view.hand.options.totals else CALL, self.now)
            )

    def saving_tournament(self, tournament):
        """Notes the crash points of each commit that moves, places or pays someone."""
        standing = [
            (each.moves, each.out, each.prize) for each in tournament.entrants if each.moves or each.out
        ]
        self._decisive, self._standing = standing != (self._standing or []), standing

    def committing(self):
        if self._decisive:
            self._decisive = False
            passed = self.tally["crash points"]
            self.tally.update(f"decisive point {point}" for point in (passed + 1, passed + 2))

    async def _check_the_end(self, registry):
        await super()._check_the_end(registry)
        db, expect = registry.services.db.reports, self.monitor.expect
        finishes = await db.run("SELECT player_id, place, prize FROM finishes")
        paid = await db.run("SELECT target, SUM(amount) FROM transfers WHERE purpose = 'prize' GROUP BY 1")
        expect(not registry.events and not await db.run("SELECT 1 FROM events"), "a tournament never ended")
        expect(len(finishes) == len(self.users), "someone has no place, or two")
        expect(sum(prize for *_, prize in finishes) == 100 * len(self.users), "the prizes are not the pool")
        expect(
            dict(paid) == {f"wallet:{key}": prize for key, _, prize in finishes if prize},
            "a prize was paid wrongly",
        )
        self.tally["tournaments"] += 1
