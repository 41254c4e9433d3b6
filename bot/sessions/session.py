"""One open table: its lock, its saved state and its clock. A session never awaits Discord."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Protocol

from bot.fair.sealed_deck import shuffled
from bot.poker.actions import Options
from bot.poker.betting import options
from bot.poker.refusal import Refusal
from bot.sessions.automatic_moves import automatic_delay, request_for
from bot.sessions.background import Job, for_each
from bot.sessions.committer import Change, Committer
from bot.sessions.countdown import Callbacks, Countdown
from bot.sessions.fault_pause import FaultPause, Remedies
from bot.sessions.feed import Feed, Ping, Subscriber
from bot.sessions.idle_seats import IdleSeats
from bot.sessions.practice_notes import PracticeNotes
from bot.sessions.services import Services
from bot.storage import tables
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.database import Work
from bot.table.decisions import Decision
from bot.table.requests import Abandon, Act, Expire, Request, SealDeck, SetPause
from bot.table.seal_view import SealView, seal_view
from bot.table.sealing import deck_to_cut
from bot.table.state import Table
from bot.table.status import Ending, Pause
from bot.table.step import step
from bot.table.turns import check_turn
from bot.table.views import PrivateView, TableView, private_view, table_view
from bot.table.waits import Wait, WaitKind
from bot.tournament.requests import AtTable, FinishEarly

log = logging.getLogger(__name__)


def _plan_on_turn(table: Table) -> bool:
    deal = table.running
    return bool(deal and deal.on_turn and deal.plan_of(deal.on_turn.id))


def _seating(view: TableView) -> object:
    """What a cash night follows. A bet leaves it as it is."""
    return view.seats, view.waiting, view.running is None, view.ending, view.pause, view.lineup, view.settings


class Director(Protocol):
    """The tournament of a table. Every request to the table goes through it."""

    async def submit(self, request: AtTable | FinishEarly, *, also: Work[None] | None = None) -> object: ...

    def check_soon(self) -> None: ...


class Session:
    def __init__(
        self,
        table: Table,
        services: Services,
        subscribe: Callable[[Feed], Subscriber],
        on_change: Callable[["Session"], None],
        is_kept_open: Callable[[TableView], bool],
    ) -> None:
        self.services = services
        self.view: TableView = table_view(table)
        self.director: Director | None = None
        self.just_seated: list[int] = []  # from the waiting list, by the latest change
        self.got_company: list[int] = []  # those who were waiting for players, if that change brought one
        self.seating_changed = False  # likewise
        self.practice_notes = PracticeNotes(services)
        self.practice_notes.follow(table)
        self._table = table
        self._private_views: dict[int, PrivateView | None] = {}  # by player, until the next change
        self._committer = Committer(services.db)
        self._on_change, self._is_kept_open = on_change, is_kept_open
        self._answers_on_their_way: set[asyncio.Event] = set()
        self._due: Wait | None = None
        self._automatic_moves = Job(services.background, self._end_wait, self.failed)
        self._connected = self._shown = True
        self._fault_pauses_run_out = 0  # since a hand was last finished here
        self._gateway_silent = False
        self._idle_seats = IdleSeats(services.background, self.submit)
        self._closing = Job(services.background, self._close)
        self._catching_up = Job(services.background, self._catch_up, self._cannot_catch_up)
        self._subscriber = subscribe(self)
        callbacks = Callbacks(self._wait_ended, self._remind, self._redraw)
        self._countdown = Countdown(services.clock, services.delays, callbacks)
        remedies = Remedies(self._pause_for_fault, self._subscriber.announce_fault, self._give_up)
        self._fault = FaultPause(services.background, remedies)

    @property
    def is_seen(self) -> bool:
        """Whether its players can play. A tournament holds its levels and other tables while they cannot."""
        return self._shown and self.view.pause is not Pause.FAULT

    @property
    def deleted(self) -> bool:
        return self._committer.deleted

    def private_view(self, player_id: int) -> PrivateView | None:
        if player_id not in self._private_views:
            self._private_views[player_id] = private_view(self._table, self.view, player_id)
        return self._private_views[player_id]

    def seal_view(self, reader_id: int | None) -> SealView:
        return seal_view(self._table, reader_id)

    async def seal_next_deck(self) -> None:
        """A seal is on disk before anyone can see it."""
        if self._table.next_deck is None:
            deck = shuffled(self.services.rng)
            await self.submit(SealDeck(deck.cards, deck.key))

    def check_cut(self, player_id: int, seal: str, fingerprint: str) -> None:
        """Raises the refusal that this player's cut would get."""
        deck_to_cut(self._table, player_id, seal, fingerprint)

    def ends_at(self) -> float:
        return self._countdown.ends_at()

    def seen(self, view: TableView, *, publicly: bool = True) -> None:
        if view.closed:
            self._closing.trigger()
        else:
            self._countdown.seen(view.wait, publicly=publicly)
            self._set_seen(True)

    def unseen(self) -> None:
        self._countdown.unseen()
        self._set_seen(False)

    def _set_seen(self, is_seen: bool) -> None:
        changed, self._shown = is_seen != self._shown, is_seen
        if changed and self.director:
            self.director.check_soon()

    def unreachable(self) -> None:
        self._closing.trigger()

    def failed(self) -> None:
        """A fault stops this table only. A host can then resume it or void the hand."""
        if self.view.pause is not Pause.FAULT and self._table.version and not self.view.closed:
            self._fault.begin()

    def set_connected(self, connected: bool) -> None:
        self._connected = connected
        self._countdown.set_connected(connected)
        self._idle_seats.follow(self.view if connected else None)

    def options(self, player_id: int, decision: Decision | None = None) -> Options:
        """What this player may do now, or the refusal that any action of theirs would get."""
        return options(check_turn(self._table, player_id, decision).hand)

    @contextmanager
    def holding_turn(self) -> Iterator[None]:
        """A turn that runs out meanwhile is not forfeited until this ends, so an answer in time stands."""
        arrived = asyncio.Event()
        self._answers_on_their_way.add(arrived)
        try:
            yield
        finally:
            self._answers_on_their_way.discard(arrived)
            arrived.set()

    async def submit(self, request: Request, *, also: Work[None] | None = None) -> TableView:
        """Apply, save and publish a request. Returns once it is on disk, together with the work `also`."""
        try:
            if self.director and not self._table.closed:
                await self.director.submit(AtTable(self.view.id, request), also=also)
            else:
                await self._committer.commit(partial(self._step, request), also)
        except StorageUnavailable:
            if isinstance(request, Act | Expire) and self.view.wait and self.view.wait.clock:
                self.restart_turn()
            raise
        except Refusal:
            raise
        except Exception:
            self.failed()
            raise
        return self.view

    async def submit_with(self, request: Request, other: "Session", others_request: Request) -> None:
        """Both cash tables change in one commit, or neither does."""

        async def step_both() -> Change:
            steps = {self: step(self._table, request), other: step(other._table, others_request)}

            async def save(db: Connection) -> None:
                for outcome in steps.values():
                    await tables.save(db, outcome, self.services.clock.now())

            def publish() -> None:
                for session, outcome in steps.items():
                    session.publish(outcome.table)

            return Change(save, publish)

        await self._committer.commit(step_both, beside=other._committer)

    async def _step(self, request: Request) -> Change:
        outcome = step(self._table, request)
        now = self.services.clock.now()
        return Change(lambda db: tables.save(db, outcome, now), partial(self.publish, outcome.table))

    @contextmanager
    def _containing_faults(self) -> Iterator[None]:
        """For work whose caller has other tables to see to, or is a timer."""
        try:
            yield
        except Exception:
            log.exception("Table %d failed", self.view.id)
            self.failed()
            self._catching_up.trigger()

    async def _catch_up(self) -> None:
        """A table that is paused or closed has no next change that would show what a fault kept back."""
        self._subscriber.redraw()

    def _cannot_catch_up(self) -> None:
        self.failed()
        self._subscriber.announce_fault()

    def publish(self, table: Table) -> None:
        """Only what has been saved. Whatever fails after that, memory has what the database has."""
        previous, self._table, self._private_views = self._table, table, {}
        with self._containing_faults():
            self._follow(table, had_plan=_plan_on_turn(previous))

    def _follow(self, table: Table, *, had_plan: bool) -> None:
        before, self.view = self.view, table_view(table)
        if before.running and table.deal and not table.running:
            self._fault_pauses_run_out = 0
        if self.director and (before.pause is Pause.FAULT) != (table.pause is Pause.FAULT):
            self.director.check_soon()
        waited = {seat.player.id for seat in before.waiting}
        self.just_seated = [seat.player.id for seat in self.view.seats if seat.player.id in waited]
        self.seating_changed = _seating(before) != _seating(self.view)
        joined = before.lacks_players and len(self.view.seats) > len(before.seats)
        self.got_company = [seat.player.id for seat in before.seats if joined]
        wait, old = self.view.wait, before.wait
        if wait != old or had_plan != _plan_on_turn(table):
            self._due, early = None, automatic_delay(table, self.services)
            # A time bank was used, or a queued action was taken back just as its turn came.
            if wait and old and replace(wait, extra=old.extra) == old:
                self._countdown.carry_over(wait, early=early, extra=wait.extra - old.extra)
            else:
                self._countdown.follow(wait, early=early)
        # A queued action leaves the view as it was, and even a needless redraw would give it away.
        if self.view != before and not self.deleted:
            self._subscriber.update()
            self._idle_seats.follow(self.view if self._connected else None)
            self._on_change(self)
        self.practice_notes.follow(table)

    def follow_wait(self) -> None:
        self._countdown.follow(self.view.wait, early=automatic_delay(self._table, self.services))

    def restart_turn(self) -> None:
        """Nobody loses a turn in which their action could not reach us, or be saved."""
        self._due = None
        self._countdown.unseen()
        self._redraw()

    def _redraw(self) -> None:
        with self._containing_faults():
            self._subscriber.redraw()

    def _remind(self, wait: Wait, late: bool) -> None:
        with self._containing_faults():
            self._subscriber.remind(wait, late)

    def ping(self, player_id: int, why: Ping, channel_id: int) -> None:
        self._subscriber.ping(player_id, why, channel_id)

    def _wait_ended(self, wait: Wait) -> None:
        if self._is_kept_open(self.view):
            self.follow_wait()
            return
        self._due = wait
        self._automatic_moves.trigger()

    async def _end_wait(self) -> None:
        wait = self._due
        if wait and wait.kind is WaitKind.TURN:
            if not _plan_on_turn(self._table) and await self._may_have_missed_a_click() and wait == self._due:
                self.restart_turn()
            # Only for those that have come already, or a stream of them could stall the table.
            for arrived in list(self._answers_on_their_way):
                await arrived.wait()
        if wait is None or wait != self.view.wait or wait != self._due or self._fault.is_due:
            return
        # A tournament plays on after such a pause, so a fault that stays would bring one every hour.
        if wait.pause is Pause.FAULT and self._fault_pauses_run_out:
            self._fault.give_up()
            return
        try:
            await self.submit(await request_for(wait, self._table, self.services, self.practice_notes.now))
            self._fault_pauses_run_out += wait.pause is Pause.FAULT
        except StorageUnavailable:
            raise
        except Exception as error:
            superseded = isinstance(error, Refusal) and wait != self._due
            if not superseded:
                log.exception("Table %d failed while waiting for %s", self.view.id, wait.kind.name)
                (self._fault.give_up if wait.pause is Pause.FAULT else self.failed)()

    async def _may_have_missed_a_click(self) -> bool:
        """A gateway that was silent at the last check may have come back only just now."""
        was_silent = self._gateway_silent
        self._gateway_silent = not await self.services.hears_from(self.view.place.guild_id)
        return was_silent or self._gateway_silent

    async def _pause_for_fault(self) -> None:
        if (await self.submit(SetPause(Pause.FAULT))).pause is not Pause.FAULT:
            raise RuntimeError(f"table {self.view.id} is paused, but has no view that says so")

    async def _give_up(self) -> None:
        """A table that cannot even be closed by its rules is closed by the ledger alone."""
        if self.director:
            await self.director.submit(FinishEarly())
            return
        row, now = tables.TableRow(self.view.id, self.view.place.guild_id, ""), self.services.clock.now()

        async def discard(db: Connection) -> None:
            await tables.set_aside(db, row, now)
            await tables.delete(db, row.table_id)

        if not self._table.closed:
            await self._committer.delete(discard)
        self._table, self._private_views = replace(self._table, closed=True), {}
        self.view = replace(
            self.view, closed=True, ending=Ending.IDLE, pause=None, wait=None, hand=None, seats=()
        )
        self._subscriber.announce_fault()

    async def _close(self) -> None:
        """A closed table is deleted only once its channel has been told, or cannot be."""
        if not self.view.closed:
            with suppress(Refusal):
                await self.submit(Abandon())
            return
        await self._committer.delete(lambda db: tables.delete(db, self.view.id))
        self.stop()
        self._on_change(self)

    def stop(self) -> None:
        self._automatic_moves.stop()
        self._closing.stop()
        self._catching_up.stop()
        self._fault.stop()
        self._idle_seats.stop()
        self._countdown.stop()
        self._subscriber.stop()


async def tell_each(sessions: list[Session], request: Request) -> None:
    """For a request that some of them will have no use for."""

    async def tell(session: Session) -> None:
        with suppress(Refusal):
            await session.submit(request)

    await for_each(sessions, tell)
