"""What follows a fault at a table: a pause that is announced, and that ends even if the fault stays."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from bot.poker.refusal import Refusal
from bot.sessions.background import Background, Job
from bot.sessions.feed import Subscriber
from bot.storage.connection import StorageUnavailable
from bot.table.requests import Request, SetPause
from bot.table.status import Pause
from bot.table.views import TableView
from bot.table.waits import Wait

log = logging.getLogger(__name__)


class PausableTable(Protocol):
    view: TableView

    @property
    def is_saved(self) -> bool: ...

    async def submit(self, request: Request) -> TableView: ...

    async def close_by_force(self) -> None: ...


class FaultPause:
    """Handles every fault of one table. A host can then resume it or void the hand."""

    def __init__(self, background: Background, table: PausableTable, subscriber: Subscriber) -> None:
        self._background, self._table, self._subscriber = background, table, subscriber
        self._give_up_at: float | None = None  # until the pause is saved
        self._has_run_out = False  # a pause has ended by itself since a hand was last finished here
        self._applying = Job(background, self._apply)
        self._catching_up = Job(background, self._catch_up, self._cannot_catch_up)

    def begin(self) -> None:
        view = self._table.view
        can_pause = self._table.is_saved and view.pause is not Pause.FAULT and not view.closed
        if can_pause and self._give_up_at is None:
            self._give_up_at = self._background.clock.now() + self._background.delays.longest_pause
            self._applying.trigger()

    @contextmanager
    def containing(self) -> Iterator[None]:
        """Keeps a fault from a caller that has other tables to see to, or is a timer."""
        try:
            yield
        except Exception:
            log.exception("Table %d failed", self._table.view.id)
            self.begin()
            self._catching_up.trigger()

    def allow_move(self, wait: Wait) -> bool:
        """Whether the table may end this wait by itself. A second pause in a row ends the table instead."""
        if self._give_up_at is not None:
            return False
        # A tournament plays on after such a pause, so a fault that stays would bring one every hour.
        if wait.pause is Pause.FAULT and self._has_run_out:
            self._give_up()
            return False
        return True

    def moved(self, wait: Wait) -> None:
        self._has_run_out |= wait.pause is Pause.FAULT

    def move_failed(self, wait: Wait) -> None:
        log.exception("Table %d failed while waiting for %s", self._table.view.id, wait.kind.name)
        if wait.pause is Pause.FAULT:
            self._give_up()
        else:
            self.begin()

    def hand_finished(self) -> None:
        self._has_run_out = False

    def stop(self) -> None:
        self._applying.stop()
        self._catching_up.stop()

    def _give_up(self) -> None:
        self._give_up_at = self._background.clock.now()
        self._applying.trigger()

    async def _apply(self) -> None:
        clock, deadline = self._background.clock, self._give_up_at
        if deadline is None:
            return
        try:
            await (self._table.close_by_force() if clock.now() >= deadline else self._pause())
        except Refusal:
            pass  # it has closed meanwhile
        except Exception as error:
            if isinstance(error, StorageUnavailable) and clock.now() < deadline:
                # An outage is no fault of this table's, so it does not count towards the last resort.
                self._give_up_at = clock.now() + self._background.delays.longest_pause
            self._subscriber.announce_fault()  # a pause that could not be saved is on no panel
            raise
        self._give_up_at = None

    async def _pause(self) -> None:
        view = await self._table.submit(SetPause(Pause.FAULT))
        if view.pause is not Pause.FAULT:
            raise RuntimeError(f"table {view.id} is paused, but has no view that says so")

    async def _catch_up(self) -> None:
        """Redraws what a fault kept back, since a paused or closed table has no next change to show it."""
        self._subscriber.redraw()

    def _cannot_catch_up(self) -> None:
        self.begin()
        self._subscriber.announce_fault()
