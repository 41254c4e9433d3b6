"""A tournament played on virtual time, with no storage and no Discord. The tests use it too."""

import random
from collections.abc import Callable

from bot.event.stages import Stage
from bot.poker.actions import Action
from bot.poker.cards import DECK
from bot.sessions.clock import Delays
from bot.table.accounts import Transfer
from bot.table.place import Place
from bot.table.requests import Act, Expire, StartHand
from bot.table.seats import Player
from bot.table.state import Table
from bot.table.waits import Wait, WaitKind, current_wait
from bot.tournament import requests as ask
from bot.tournament.progress import Progress
from bot.tournament.requests import Circumstances
from bot.tournament.state import Terms, Tournament
from bot.tournament.step import step
from bot.tournament.timing import next_tick
from bot.tournament.views import TournamentView, tournament_view

LOBBY, STARTED_AT, DECISION_SECONDS = Place(1, 100), 1_800_000_000, 6
_SECONDS = {
    WaitKind.TURN: DECISION_SECONDS,
    WaitKind.COMPUTER: DECISION_SECONDS,
    WaitKind.NEXT_HAND: Delays().next_hand,
    WaitKind.RUN_OUT: Delays().run_out,
    WaitKind.DEAL_NOW: 0,
}


class Play:
    def __init__(self, terms: Terms, seed: int, choose: Callable[[Table], Action]) -> None:
        self.rng, self.choose = random.Random(seed), choose
        self.now: float = STARTED_AT
        self.channel_free = self.reachable = self.all_seen = self.opens_threads = True
        self.threads_taken: tuple[int, ...] = ()
        self.transfers: list[Transfer] = []
        self.progress = Progress(Tournament(7, LOBBY, terms, 0, STARTED_AT), {})
        self._due: dict[int, tuple[Wait, float]] = {}  # by table
        self._hands = 0
        self.ask(ask.Create())

    @property
    def tournament(self) -> Tournament:
        return self.progress.tournament

    @property
    def tables(self) -> list[Table]:
        return list(self.progress.tables.values())

    @property
    def view(self) -> TournamentView:
        return tournament_view(self.progress)

    def ask(self, request: ask.Request) -> None:
        world = Circumstances(
            int(self.now),
            self.rng,
            self.channel_free,
            self.reachable,
            None,
            self.all_seen,
            self.threads_taken,
        )
        self.progress = step(self.tournament, self.progress.tables, request, world)
        self.transfers += self.progress.transfers
        if self.opens_threads and self.view.threads_wanted:
            self.ask(ask.AddThread(Place(1, 100 + self.view.next_table_number, 100)))

    def enter(self, *player_ids: int) -> None:
        for player_id in player_ids:
            self.ask(ask.Enter(Player(player_id, f"Player {player_id}"), wallet=10**9))

    def end_wait(self, table: Table) -> None:
        wait = current_wait(table)
        if wait is None:
            raise ValueError("the table is closed")
        if table.running is None:
            self._hands += 1
            deck = tuple(self.rng.sample(DECK, len(DECK)))
            self.ask(ask.AtTable(table.id, StartHand(wait, self._hands, table.settings, deck)))
        elif player := table.running.on_turn:
            self.ask(ask.AtTable(table.id, Act(player.id, self.choose(table), self.now)))
        else:
            self.ask(ask.AtTable(table.id, Expire(wait)))

    def advance(self) -> None:
        """To whatever happens next."""
        waits = {
            table.id: wait for table in self.tables if (wait := current_wait(table)) and wait.kind in _SECONDS
        }
        self._due = {
            key: self._due[key]
            if self._due.get(key, (None,))[0] == wait
            else (wait, self.now + _SECONDS[wait.kind])
            for key, wait in waits.items()
        }
        tick = next_tick(self.tournament, int(self.now)) or self.now
        first = min(self._due, key=lambda key: self._due[key][1], default=None)
        if first is None or tick < self._due[first][1]:
            self.now = tick
            self.ask(ask.Tick())
        else:
            self.now = max(self.now, self._due[first][1])
            self.end_wait(self.progress.tables[first])

    def to_the_end(self) -> None:
        while self.tournament.stage is not Stage.OVER:
            self.advance()
