"""Seeds in which the bot's own code raises now and then: in drawing, in saving, and in its timers."""

from collections import Counter
from contextlib import ExitStack, suppress
from unittest.mock import patch

from bot.sessions.table import session
from bot.storage import ledger, tables
from bot.storage.records import hands
from bot.table.requests import SetPause
from bot.table.status import Pause
from bot.ui.delivery.table import panel_writer
from bot.ui.delivery.table.presenter import Presenter
from tests.simulation.monitor import text_of
from tests.simulation.tournament_world import TournamentWorld
from tests.simulation.world import World

PLACES = {
    "drawing a panel": (panel_writer, "panel"),
    "publishing": (Presenter, "update"),
    "saving a table": (tables, "to_json"),
    "saving a hand": (hands, "save"),
    "saving transfers": (ledger, "post"),
    "a timer's move": (session, "request_for"),
    "a timer's reminder": (Presenter, "remind"),
}
# A pause is announced unless it is over sooner than this, for which Discord or the disk can be away.
SECONDS_TO_ANNOUNCE = 1200


class PlantedFault(Exception):
    pass


class WithFaults:
    """One place is faulty for a seed: in spells of a moment or of minutes, for as long as the storm lasts."""

    chance = 0.04  # that a call begins a spell

    def run(self):
        self._name = self.random.choice(list(PLACES))
        self._faulty_until, self._paused_at, self._told_at = 0, {}, Counter()
        owner, name = PLACES[self._name]
        sound, shown, committed = getattr(owner, name), self.monitor.shown, self.monitor.committed

        def faulty(*arguments, **named):
            if self.mishap(self.chance):
                self._faulty_until = self.now + self.random.choice([0, 0, 5, 120])
            if self._stormy and self.now <= self._faulty_until:
                self.tally[f"faults in {self._name}"] += 1
                raise PlantedFault(self._name)
            return sound(*arguments, **named)

        def note_words(channel_id, message):
            if "hit a fault" in text_of(message):
                self._told_at[channel_id] = self.now
            if "A fault keeps the dealer from showing it" in text_of(message):
                self._excuse_last_result(channel_id)
            shown(channel_id, message)

        def expect_but_for_the_fault(holds, complaint, expect=self.monitor.expect):
            expect(holds or PlantedFault.__name__ in complaint, complaint)

        def note_pauses():
            committed()
            self._follow_pauses()

        with ExitStack() as stack:
            stack.enter_context(patch.object(owner, name, faulty))
            stack.enter_context(patch.object(self.monitor, "shown", note_words))
            stack.enter_context(patch.object(self.monitor, "committed", note_pauses))
            stack.enter_context(patch.object(self.monitor, "expect", expect_but_for_the_fault))
            super().run()
        self.monitor.expect(not self._paused_at, "a pause for a fault never ended")

    def _excuse_last_result(self, channel_id):
        """A closed table that cannot be drawn says so instead."""
        here = (each for each in self.monitor.tables.values() if each.place.channel_id == channel_id)
        if table := max((each for each in here if each.closed), key=lambda each: each.id, default=None):
            self.monitor.results_shown.add((table.id, table.hand_number))

    def _follow_pauses(self):
        for table in self.monitor.tables.values():
            channel_id = table.place.channel_id
            if table.pause is Pause.FAULT:
                self._paused_at.setdefault(table.id, self.now)
            elif since := self._paused_at.pop(table.id, None):
                self.tally["pauses for a fault"] += 1
                unreachable = channel_id in self.discord.deleted_channels | self.long_locked
                # A pause that could not be saved at first was announced before it was.
                told = self._told_at[channel_id] >= since - SECONDS_TO_ANNOUNCE
                self.monitor.expect(
                    told or unreachable or self.now - since < SECONDS_TO_ANNOUNCE,
                    "a pause for a fault was never announced",
                )


class FaultyWorld(WithFaults, World):
    pass


class FaultyTournamentWorld(WithFaults, TournamentWorld):
    async def _go_on(self, registry, people):
        with suppress(PlantedFault):
            for stopped in (each for each in registry.sessions() if each.view.pause is Pause.FAULT):
                if self.mishap(0.02):  # a host comes by
                    await stopped.submit(SetPause(None))
            await super()._go_on(registry, people)
