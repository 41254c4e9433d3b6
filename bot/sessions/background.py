"""Work that nobody awaits. Every task ends by itself; waiting is done with timers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar

from bot.sessions.clock import Clock, Delays, Timer
from bot.storage.connection import StorageUnavailable

log = logging.getLogger(__name__)

T = TypeVar("T")


class TryAgain(Exception):
    """A passing failure, worth another attempt."""

    def __init__(self, message: str, after: float = 0) -> None:
        super().__init__(message)
        self.after = after  # the least seconds to wait


async def for_each(items: Iterable[T], work: Callable[[T], Awaitable[object]]) -> None:
    """Does the work for each item.

    One table's or server's failure is raised only once the others have had their turn.
    """
    first: Exception | None = None
    for item in items:
        try:
            await work(item)
        except StorageUnavailable:
            raise  # the others would only wait for the same answer
        except Exception as error:
            first = first or error
    if first:
        raise first


class Background:
    def __init__(self, clock: Clock, delays: Delays) -> None:
        self.clock = clock
        self.delays = delays
        self.tasks: set[asyncio.Task[None]] = set()
        self._stopped = False

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)

    async def stop(self) -> None:
        self._stopped = True
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)


class Job:
    """Brings something up to date: one run at a time, and another if it was triggered meanwhile or failed."""

    def __init__(
        self,
        background: Background,
        work: Callable[[], Awaitable[None]],
        on_fault: Callable[[], None] | None = None,
    ) -> None:
        """Makes a job that runs `work` when it is triggered.

        `on_fault` is told of each failure that is neither Discord's nor the database's.
        """
        self._background = background
        self._work, self._on_fault = work, on_fault
        self._triggered = self._running = self._told_to_wait = self._stopped = False
        self._failures = 0
        self._timer: Timer | None = None

    def trigger(self) -> None:
        self._triggered = True
        if not (self._stopped or self._running or self._told_to_wait):
            self._cancel_timer()
            self._running = True
            self._background.spawn(self._run())

    def trigger_in(self, seconds: float) -> None:
        """Runs the job after this long, unless it is triggered sooner."""
        if not (self._stopped or self._told_to_wait):
            self._cancel_timer()
            self._timer = self._background.clock.call_later(seconds, self.trigger)

    def satisfied(self) -> None:
        """The present run covers every trigger so far."""
        self._triggered = False

    def stop(self) -> None:
        self._stopped = True
        self._cancel_timer()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _run(self) -> None:
        try:
            while self._triggered and not self._stopped:
                self._triggered = False
                await self._work()
                self._failures = 0
        except Exception as error:
            self._retry_later(error)
        finally:
            self._running = False

    def _retry_later(self, error: Exception) -> None:
        delays = self._background.delays
        delay = min(delays.first_retry * 2 ** min(self._failures, 16), delays.longest_retry)
        after = error.after if isinstance(error, TryAgain) else 0
        is_fault = not isinstance(error, TryAgain | StorageUnavailable)
        if is_fault:
            log.error("Unexpected failure; trying again in %g s", delay, exc_info=error)
        elif not self._failures:
            log.warning("%s: %s. Trying again until it works.", type(error).__name__, error)
        self._failures += 1
        if after and not self._stopped:
            self._cancel_timer()
            self._told_to_wait = True
            self._timer = self._background.clock.call_later(max(delay, after), self.end_wait)
        else:
            self.trigger_in(delay)
        if is_fault and self._on_fault and not self._stopped:
            self._on_fault()

    def end_wait(self) -> None:
        """Ends the wait that a rate limit asked for, and runs the job.

        Work that found a way round the limit calls it too.
        """
        if self._told_to_wait:
            self._told_to_wait = False
            self.trigger()
