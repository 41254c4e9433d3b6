"""One open table: its lock, its saved state and its clock. A session never awaits Discord."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial
from typing import Protocol, TypeVar

from bot.fair.sealed_deck import shuffled
from bot.poker.actions import Options
from bot.poker.betting import options
from bot.poker.refusal import Refusal
from bot.sessions.background import Job, for_each
from bot.sessions.committer import Change, Committer, commit_together
from bot.sessions.feed import Feed, Ping, Subscriber
from bot.sessions.services import Services
from bot.sessions.table.automatic_moves import request_for
from bot.sessions.table.fault_pause import FaultPause
from bot.sessions.table.idle_seats import IdleSeats
from bot.sessions.table.practice_notes import PracticeNotes
from bot.sessions.table.seat_changes import SeatChanges
from bot.sessions.table.timer import TableTimer
from bot.storage import tables
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.database import Database, Work
from bot.table.decisions import Decision
from bot.table.requests import Abandon, Act, Expire, Request, SealDeck
from bot.table.seal_view import SealView, seal_view
from bot.table.sealing import deck_to_cut
from bot.table.seats import Player
from bot.table.state import Table
from bot.table.status import Ending, Pause
from bot.table.step import step
from bot.table.turns import check_turn
from bot.table.views import PrivateView, TableView, private_view, table_view
from bot.table.waits import Wait
from bot.tournament.requests import AtTable, Cancel, FinishEarly

T = TypeVar("T")


class OwningTournament(Protocol):
    """The tournament of a table. Every request to the table goes through it."""

    async def submit(
        self, request: AtTable | Cancel | FinishEarly, *, also: Work[None] | None = None
    ) -> object: ...

    def check_soon(self) -> None: ...


class TableSession:
    def __init__(
        self,
        table: Table,
        services: Services,
        subscribe: Callable[[Feed], Subscriber],
        on_change: Callable[["TableSession", SeatChanges], None],
        is_kept_open: Callable[[TableView], bool],
    ) -> None:
        self.services = services
        self.view: TableView = table_view(table)
        self.tournament: OwningTournament | None = None
        self.practice_notes = PracticeNotes(services)
        self.practice_notes.follow(table)
        self._table, self._on_change = table, on_change
        self._private_views: dict[int, PrivateView | None] = {}  # by player, until the next change
        self._connected = self._shown = True
        self._committer = Committer(services.db)
        self._idle_seats = IdleSeats(services.background, self.submit)
        self._closing = Job(services.background, self._close)
        self._subscriber = subscribe(self)
        self._faults = FaultPause(services.background, self, self._subscriber)
        self._timer = TableTimer(
            table,
            services,
            self._subscriber,
            self._faults,
            move=self._move,
            is_kept_open=lambda: is_kept_open(self.view),
        )

    @property
    def is_saved(self) -> bool:
        return self._table.version > 0

    @property
    def is_seen(self) -> bool:
        """Whether its players can play. A tournament holds its levels and other tables while they cannot."""
        return self._shown and self.view.pause is not Pause.FAULT

    @property
    def deleted(self) -> bool:
        return self._committer.deleted

    @property
    def table(self) -> Table:
        """The whole state, with its secrets."""
        return self._table

    def private_view(self, player_id: int) -> PrivateView | None:
        if player_id not in self._private_views:
            self._private_views[player_id] = private_view(self._table, self.view, player_id)
        return self._private_views[player_id]

    def seal_view(self, reader_id: int | None) -> SealView:
        return seal_view(self._table, reader_id)

    async def seal_next_deck(self) -> None:
        """Shuffles and saves the next deck, so that its seal is on disk before anyone can see it."""
        if self._table.next_deck is None:
            deck = shuffled(self.services.rng)
            await self.submit(SealDeck(deck.cards, deck.key))

    def check_cut(self, player_id: int, seal: str, fingerprint: str) -> None:
        """Raises the refusal that this player's cut would get."""
        deck_to_cut(self._table, player_id, seal, fingerprint)

    def ends_at(self) -> float:
        return self._timer.countdown.ends_at()

    def seen(self, view: TableView, *, publicly: bool = True) -> None:
        if view.closed:
            self._closing.trigger()
        else:
            self._timer.countdown.seen(view.wait, publicly=publicly)
            self._set_seen(True)

    def unseen(self) -> None:
        self._timer.countdown.unseen()
        self._set_seen(False)

    def _set_seen(self, is_seen: bool) -> None:
        changed, self._shown = is_seen != self._shown, is_seen
        if changed and self.tournament:
            self.tournament.check_soon()

    def unreachable(self) -> None:
        self._closing.trigger()

    def failed(self) -> None:
        self._faults.begin()

    def set_connected(self, connected: bool) -> None:
        self._connected = connected
        self._timer.countdown.set_connected(connected)
        self._idle_seats.follow(self.view if connected else None)

    def options(self, player_id: int, decision: Decision | None = None) -> Options:
        """What this player may do now, or the refusal that any action of theirs would get."""
        return options(check_turn(self._table, player_id, decision).hand)

    def holding_turn(self) -> AbstractContextManager[None]:
        """Keeps a turn that runs out meanwhile from being forfeited, so that an answer in time stands."""
        return self._timer.holding_turn()

    def start_timer(self) -> None:
        self._timer.start(self.view.wait)

    def restart_turn(self) -> None:
        """Gives the whole time again to a player whose action could not reach us, or be saved."""
        self._timer.restart_turn()

    def ping(self, player_id: int, why: Ping, channel_id: int, rival: Player | None = None) -> None:
        self._subscriber.ping(player_id, why, channel_id, rival)

    async def submit(self, request: Request, *, also: Work[None] | None = None) -> TableView:
        """Applies, saves and publishes a request.

        Returns once it is on disk, together with the work `also`.
        """
        try:
            if self.tournament and not self._table.closed:
                await self.tournament.submit(AtTable(self.view.id, request), also=also)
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

    async def submit_with(self, request: Request, other: "TableSession", others_request: Request) -> None:
        """Changes two cash tables in one commit, or neither."""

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

    async def _move(self, wait: Wait) -> None:
        await self.submit(await request_for(wait, self._table, self.services, self.practice_notes.now))

    def publish(self, table: Table) -> None:
        """Takes on a table that has been saved. Whatever fails here, memory has what the database has."""
        self._table, self._private_views = table, {}
        with self._faults.containing():
            self._follow(table)

    def _follow(self, table: Table) -> None:
        before, self.view = self.view, table_view(table)
        if before.running and table.deal and not table.running:
            self._faults.hand_finished()
        if self.tournament and (before.pause is Pause.FAULT) != (table.pause is Pause.FAULT):
            self.tournament.check_soon()
        self._timer.follow(table, before.wait, self.view.wait)
        # A queued action leaves the view as it was, and even a needless redraw would give it away.
        if self.view != before and not self.deleted:
            self._subscriber.update()
            self._idle_seats.follow(self.view if self._connected else None)
            self._on_change(self, SeatChanges.between(before, self.view))
        self.practice_notes.follow(table)

    async def close_by_force(self) -> None:
        """Closes, by the ledger alone, a table that a fault keeps from being closed by its rules."""
        if self.tournament:
            await self.tournament.submit(FinishEarly())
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
        """Abandons an open table, or deletes a closed one whose channel has been told, or cannot be."""
        if not self.view.closed:
            with suppress(Refusal):
                await self.submit(Abandon())
            return
        await self._committer.delete(lambda db: tables.delete(db, self.view.id))
        self.stop()
        self._on_change(self, SeatChanges(concerns_night=True))

    def stop(self) -> None:
        for part in (self._timer, self._closing, self._faults, self._idle_seats, self._subscriber):
            part.stop()


async def tell_each(sessions: list[TableSession], request: Request) -> None:
    """Submits a request to each, and ignores the refusals of those that have no use for it."""

    async def tell(session: TableSession) -> None:
        with suppress(Refusal):
            await session.submit(request)

    await for_each(sessions, tell)


async def change_together(
    db: Database,
    sessions: Sequence[TableSession],
    work: Callable[[Connection], Awaitable[tuple[T, Sequence[tuple[TableSession, Request]]]]],
) -> T:
    """Saves `work`, and the requests that it makes of these cash tables, in one commit.

    The tables stand still meanwhile. Its caller must hold the server's lock.
    """

    async def save(writer: Connection) -> tuple[T, dict[TableSession, Table]]:
        result, requests = await work(writer)
        changed: dict[TableSession, Table] = {}
        for session, request in requests:
            outcome = step(changed.get(session, session._table), request)
            await tables.save(writer, outcome, session.services.clock.now())
            changed[session] = outcome.table
        return result, changed

    def publish(saved: tuple[T, dict[TableSession, Table]]) -> None:
        for session, table in saved[1].items():
            session.publish(table)

    return (await commit_together(db, [each._committer for each in sessions], save, publish))[0]
