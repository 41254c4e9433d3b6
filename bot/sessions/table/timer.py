"""Ends a table's waits when their time is up, without costing anyone a turn that they answered in time."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions.background import Job
from bot.sessions.feed import Subscriber
from bot.sessions.services import Services
from bot.sessions.table.automatic_moves import automatic_delay
from bot.sessions.table.countdown import Callbacks, Countdown
from bot.sessions.table.fault_pause import FaultPause
from bot.storage.connection import StorageUnavailable
from bot.table.state import Table
from bot.table.waits import Wait, WaitKind


def _plan_on_turn(table: Table) -> bool:
    deal = table.running
    return bool(deal and deal.on_turn and deal.plan_of(deal.on_turn.id))


class TableTimer:
    def __init__(
        self,
        table: Table,
        services: Services,
        subscriber: Subscriber,
        faults: FaultPause,
        *,
        move: Callable[[Wait], Awaitable[None]],
        is_kept_open: Callable[[], bool],
    ) -> None:
        """Makes a table's timer. `move` does what the table does by itself at the end of a wait."""
        self._table, self._services, self._subscriber, self._faults = table, services, subscriber, faults
        self._move, self._is_kept_open = move, is_kept_open
        self._wait: Wait | None = None
        self._due: Wait | None = None  # the present wait, once its time is up
        self._answers_on_their_way: set[asyncio.Event] = set()
        self._gateway_silent = False
        self._ending = Job(services.background, self._end_wait, faults.begin)
        callbacks = Callbacks(self._time_is_up, self._remind, self._redraw)
        self.countdown = Countdown(services.clock, services.delays, callbacks)

    def start(self, wait: Wait | None) -> None:
        self._wait = wait
        self.countdown.follow(wait, early=automatic_delay(self._table, self._services))

    def follow(self, table: Table, old: Wait | None, wait: Wait | None) -> None:
        had_plan, self._table, self._wait = _plan_on_turn(self._table), table, wait
        if wait == old and had_plan == _plan_on_turn(table):
            return
        self._due, early = None, automatic_delay(table, self._services)
        # A time bank was used, or a queued action was taken back just as its turn came.
        if wait and old and replace(wait, extra=old.extra) == old:
            self.countdown.carry_over(wait, early=early, extra=wait.extra - old.extra)
        else:
            self.countdown.follow(wait, early=early)

    def restart_turn(self) -> None:
        self._due = None
        self.countdown.unseen()
        self._redraw()

    @contextmanager
    def holding_turn(self) -> Iterator[None]:
        arrived = asyncio.Event()
        self._answers_on_their_way.add(arrived)
        try:
            yield
        finally:
            self._answers_on_their_way.discard(arrived)
            arrived.set()

    def stop(self) -> None:
        self._ending.stop()
        self.countdown.stop()

    def _redraw(self) -> None:
        with self._faults.containing():
            self._subscriber.redraw()

    def _remind(self, wait: Wait, late: bool) -> None:
        with self._faults.containing():
            self._subscriber.remind(wait, late)

    def _time_is_up(self, wait: Wait) -> None:
        if self._is_kept_open():
            self.start(self._wait)
        else:
            self._due = wait
            self._ending.trigger()

    async def _end_wait(self) -> None:
        wait = self._due
        if wait and wait.kind is WaitKind.TURN:
            await self._allow_for_late_answers(wait)
        if wait is None or wait != self._wait or wait != self._due or not self._faults.allow_move(wait):
            return
        try:
            await self._move(wait)
            self._faults.moved(wait)
        except StorageUnavailable:
            raise
        except Exception as error:
            superseded = isinstance(error, Refusal) and wait != self._due
            if not superseded:
                self._faults.move_failed(wait)

    async def _allow_for_late_answers(self, wait: Wait) -> None:
        if not _plan_on_turn(self._table) and await self._may_have_missed_a_click() and wait == self._due:
            self.restart_turn()
        # Only for those that have come already, or a stream of them could stall the table.
        for arrived in list(self._answers_on_their_way):
            await arrived.wait()

    async def _may_have_missed_a_click(self) -> bool:
        """Whether the gateway is silent, or was at the last check and may have come back only just now."""
        was_silent = self._gateway_silent
        self._gateway_silent = not await self._services.hears_from(self._table.place.guild_id)
        return was_silent or self._gateway_silent
