"""A seed in which the storm is a tournament on two or three tables."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from unittest.mock import patch

from bot.poker.actions import ALL_IN, CALL
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.events import tournaments
from bot.storage import events
from bot.storage.admin_log import AdminAction
from bot.storage.connection import StorageUnavailable
from bot.storage.players import DiscordUser
from bot.table.place import Place
from bot.table.requests import Act
from bot.tournament import requests as ask
from bot.tournament.state import Terms
from bot.ui.delivery.transport import Cause, DeliveryError
from tests.poker.made_games import any_lineup
from tests.simulation import tournament_checks
from tests.simulation.people import ADMIN, CHANNELS, GUILD, People
from tests.simulation.world import World

LOBBY = Place(GUILD, CHANNELS[0])
_TURNS = 1500


class TournamentWorld(World):
    agreeable = False  # whether its players make a deal as soon as they may

    def __init__(self, seed, folder, deeds, crash_at):
        super().__init__(seed, folder, deeds, crash_at)
        pick, varied = self.random.choice, crash_at is None
        players = pick([3, 10, 10, 18]) if varied else 10
        self.users = [DiscordUser(GUILD, number, f"Player {number}") for number in range(1, players + 1)]
        self._terms = Terms(seats=players, structure=Structure.NO_LIMIT, minutes=10, late_levels=1, bounty=25)
        if varied:
            own = {
                "bounty": pick([0, 25]),
                "lineup": any_lineup(self.random),
                "stack": pick([None, 400]),
                "payouts": pick([(), (5000, 3000, 2000)]),
            }
            self._terms = replace(self._terms, added=pick([0, 50]), re_entry=pick([False, True]), **own)
        self._crash_rate /= 3
        self._turns_left, self._decisive, self._standing = _TURNS, False, None
        self._tournament, self._no_threads_until = None, 0
        # In a third of the seeds something is lost at one of the first turns, around the start.
        self._early_loss_at = (
            _TURNS - self.random.randint(1, 3 * players + 12) if varied and seed % 3 == 1 else 0
        )

    def run(self):
        save, open_thread = events.save_progress, self.discord.open_thread

        async def watched(db, before, progress, *more, **named):
            tournament_checks.nobody_waits_while_others_play(self, progress)
            await save(db, before, progress, *more, **named)

        async def if_allowed(*arguments, **named):
            if self._stormy and self.now < self._no_threads_until:
                raise DeliveryError(Cause.REFUSED)
            return await open_thread(*arguments, **named)

        self.discord.open_thread = if_allowed
        with patch.object(events, "save_progress", watched):
            super().run()

    def _channels(self, registry):
        return [LOBBY.channel_id, *(session.view.place.channel_id for session in registry.sessions())]

    async def _storm(self, registry):
        people = People(self, registry)
        while self._turns_left and not await self._is_over(registry):
            self._turns_left -= 1
            dealing = any(session.view.running for session in registry.sessions())
            stuck = self._tournament and self._tournament.stalled_since and not dealing
            await asyncio.sleep(60 if stuck else self.random.choice([0.3, 2]))
            with suppress(Refusal, StorageUnavailable):
                if self.now >= self.silent_until:
                    await self._go_on(registry, people)
            if self._crash_at is None and self.mishap(0.02):
                self._make_trouble(registry)
            if self._crash_at is None and (self.mishap(0.004) or self._turns_left == self._early_loss_at):
                await self._lose_something(registry)

    async def _is_over(self, registry):
        begun = await registry.db.lookups.run("SELECT 1 FROM admin_log")
        return begun and all(each.view.is_over for each in registry.events.values())

    async def _lose_something(self, registry):
        """For a minute, a quarter of an hour, or longer than a tournament waits."""
        discord, until = self.discord, self.now + self.random.choice([70, 1000, 6000])
        threads = [each for each in self._channels(registry) if each != LOBBY.channel_id]
        (loss,) = self.random.choices(
            ["a thread", "new threads", "every permission", "the channel"], (4, 4, 3, 1)
        )
        self.tally[f"losses of {loss}"] += 1
        if loss == "every permission":
            discord.locked_until.update(dict.fromkeys([LOBBY.channel_id, *threads], until))
            self.long_locked |= {LOBBY.channel_id, *threads}
        elif loss == "new threads":
            self._no_threads_until = until
        if loss == "the channel" and registry.events:
            discord.deleted_channels |= {LOBBY.channel_id, *threads}
            await registry.abandon(GUILD, LOBBY.channel_id)
        elif loss in ("a thread", "new threads") and threads:
            discord.deleted_channels.add(lost := self.random.choice(threads))
            await registry.abandon(GUILD, lost)

    async def _go_on(self, registry, people):
        if await self._is_over(registry):
            return
        if not registry.events:
            action = AdminAction(ADMIN, "tournament create")
            await tournaments.create(registry, action, LOBBY, self._terms, new_id=next(self.ids))
        (event,) = registry.events.values()
        if not event.view.is_running:
            await tournaments.enter(registry, event, self.users[len(event.tournament.entrants)])
        elif event.view.tables:
            self._play(registry, people, event)
            await self._direct(registry, event)

    def _play(self, registry, people, event):
        channel_id, user = self.random.choice(event.view.tables).channel_id, self.random.choice(self.users)
        deeds = {self._shove: 50, people.click: 40, people.change_seat: 3, people.queue: 2, people.rename: 1}
        (deed,) = self.random.choices(list(deeds), list(deeds.values()))
        people.start(deed(registry, channel_id) if deed == self._shove else deed(channel_id, user))

    async def _direct(self, registry, event):
        tournament = event.tournament
        someone = self.random.choice(tournament.remaining).player.id
        if tournament.paused or self.mishap(0.005):
            await event.submit(ask.SetPaused(not tournament.paused))
        elif proposal := tournament.proposal:
            await event.submit(
                ask.AnswerProposal(someone, proposal.number, self.agreeable or not self.mishap(0.1))
            )
        elif self.agreeable:
            await event.submit(ask.Propose(someone, tournament.stacks))
        elif self._crash_at is None and self.mishap(0.05):
            deeds = {
                lambda: tournaments.enter(registry, event, self.random.choice(self.users)): 40,
                lambda: event.submit(ask.Propose(someone, tournament.stacks)): 4,
                lambda: event.submit(ask.Quit(someone)): 2,
                lambda: event.submit(ask.FinishEarly()): 0.5,
                lambda: event.submit(ask.Cancel()): 0.2,
            }
            await self.random.choices(list(deeds), list(deeds.values()))[0]()

    async def _shove(self, registry, channel_id):
        session = registry.at(channel_id)
        if player := session.view.on_turn:
            await session.submit(
                Act(player.id, ALL_IN if session.view.hand.options.totals else CALL, self.now)
            )

    def saving_tournament(self, tournament):
        """Notes the crash points of each commit that moves, places or pays someone."""
        settled = (each for each in tournament.entrants if each.moves or each.out or each.bounties)
        standing = [(each.moves, each.out, each.prize, each.bounties) for each in settled]
        self._decisive, self._standing = standing != (self._standing or []), standing
        self._tournament = tournament

    def committing(self):
        if self._decisive:
            self._decisive = False
            passed = self.tally["crash points"]
            self.tally.update(f"decisive point {point}" for point in (passed + 1, passed + 2))

    async def _check_the_end(self, registry):
        await super()._check_the_end(registry)
        db, expect = registry.services.db.reports, self.monitor.expect
        expect(not registry.events and not await db.run("SELECT 1 FROM events"), "a tournament never ended")
        await tournament_checks.results_come_from_finished_hands(self, db, self._tournament)
        self.tally.update(["tournaments", f"tournaments {self._tournament.conclusion}"])


class AgreeableWorld(TournamentWorld):
    agreeable = True
