"""A seed in which the storm is a cash night whose players come late, go and move."""

import asyncio
from collections import Counter
from contextlib import suppress

from bot.cash_night.requests import SetChoices
from bot.cash_night.state import NightTerms
from bot.event.schedule import Schedule
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.events.night_session import NightSession
from bot.sessions.table import joining
from bot.storage import ledger, players
from bot.storage.admin_log import AdminAction
from bot.storage.connection import StorageUnavailable
from bot.storage.guilds import Policy
from bot.storage.players import DiscordUser
from bot.storage.records import occasions, results
from bot.table.place import Place
from bot.table.requests import Leave, SetMoving, SetPlaying
from bot.table.settings import Overrides
from tests.poker.made_games import any_lineup
from tests.simulation.people import ADMIN, CHANNELS, GUILD, People
from tests.simulation.world import World

LOBBY = Place(GUILD, CHANNELS[0])
ACTION = AdminAction(ADMIN, "host night")


class NightWorld(World):
    def __init__(self, seed, folder, deeds, crash_at):
        super().__init__(seed, folder, deeds, crash_at)
        self.users = [DiscordUser(GUILD, number, f"Player {number}") for number in range(1, 14)]
        self._crash_rate /= 3
        self._moving = False
        self._late = (660, 0, 3000)[seed % 3]  # the seconds after the start at which the first comes
        self._apart_since = None

    def _channels(self, registry):
        return [LOBBY.channel_id, *(session.view.place.channel_id for session in registry.sessions())]

    async def _storm(self, registry):
        people = People(self, registry)
        while self._deeds_left:
            await asyncio.sleep(self.random.choice([0.3, 2]))
            with suppress(Refusal, StorageUnavailable):
                await self._go_on(registry, people)
            # Leaving cannot be taken back, and whoever has left may sit elsewhere before that hand ends.
            seats = (seat for each in registry.sessions() for seat in each.view.seats if not seat.leaving)
            seated = Counter(seat.player.id for seat in seats)
            self.monitor.expect(
                max(seated.values(), default=0) < 2, "someone sits at two of a night's tables"
            )
            self._check_that_nobody_waits_apart(registry)
            if self._crash_at is None and self.mishap(0.02):
                self._make_trouble(registry)

    def _check_that_nobody_waits_apart(self, registry):
        views = [each.view for each in registry.sessions() if each.view.lacks_players]
        alone = tuple(seat.player.id for view in views for seat in view.seats if seat.ready)
        if len(alone) < 2 or not self._apart_since or self._apart_since[0] != alone:
            self._apart_since = alone, self.now
        self.monitor.expect(self.now - self._apart_since[1] < 300, "two wait alone at two tables")

    async def _go_on(self, registry, people):
        if not await registry.db.lookups.run("SELECT 1 FROM admin_log"):
            terms = NightTerms("", Schedule(int(self.now) + 40))
            await NightSession.create(registry, ACTION, LOBBY, terms, new_id=next(self.ids))
        night = next((each for each in registry.events.values() if not each.view.is_over), None)
        if night and not night.view.is_running:
            if len(night.view.player_ids) < 10:  # the others come without signing up
                await night.sign_up(self.users[len(night.view.player_ids)])
            return
        if night and (wait := night.view.event.opening_since + self._late - self.now) > 0:
            await asyncio.sleep(wait)
            self.tally["late starts"] += 1
            return
        self._deeds_left -= 1
        self.monitor.expect(night or self.tally["arrivals"], "a night was over before its people came")
        if night and self.now >= self.silent_until and self.random.random() < 0.6:
            people.start(self._come(night))
        if night and night.view.tables and self.now >= self.silent_until:
            channel_id, user = (
                self.random.choice(night.view.tables).channel_id,
                self.random.choice(self.users),
            )
            deed = self.random.choices([people.click, self._change_seat], (2, 3))[0]
            people.start(deed(channel_id, user) if deed == people.click else deed(registry, channel_id, user))
            if self.mishap(0.01):
                await night.choose(SetChoices(Overrides(any_lineup(self.random))), ACTION)

    async def _come(self, night):
        seated = {seat.player.name for view in night.tables.views() for seat in view.seats + view.waiting}
        if absent := [each for each in self.users if each.name not in seated]:
            await night.seat(self.random.choice(absent), new_id=next(self.ids), deal_in=True)
            self.tally["arrivals"] += 1

    async def _change_seat(self, registry, channel_id, user):
        session, player_id = await members.player_at(registry, channel_id, user)
        if not session.view.find(player_id):
            if self.random.random() < 0.2:
                await joining.join(registry, session.view.place, user, new_id=None)
        elif session.view.could_be_spared:
            await session.submit(SetMoving(player_id, moving=True))
        else:
            await session.submit(self.random.choice([Leave(player_id), SetPlaying(player_id, True)]))

    def saving_table(self, outcome):
        if outcome.transfers and all(each.purpose == "move" for each in outcome.transfers):
            self._moving = True

    def committing(self):
        if self._moving:
            self._moving, passed = False, self.tally["crash points"]
            self.tally.update(["moves", *(f"decisive point {point}" for point in (passed + 1, passed + 2))])

    async def _check_the_end(self, registry):
        await super()._check_the_end(registry)
        db, expect = registry.db.reports, self.monitor.expect
        expect(not registry.events and not await db.run("SELECT 1 FROM events"), "a night never ended")
        names, wallets = await players.all_names(db, GUILD), await ledger.of_every_wallet(db, GUILD)
        won = Counter({names[key]: each.wallet - Policy().starting_grant for key, each in wallets.items()})
        for occasion in await occasions.every(db, GUILD):
            for row in (await results.read(db, GUILD, occasion)).night:
                won[row.player] -= row.cashed_out - row.bought_in
                expect(not row.on_the_table, "a night's row does not add up")
        expect(not any(won.values()), "a night's results are not what the wallets hold")
