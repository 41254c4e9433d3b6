"""Long calculations, kept off the event loop. Play has a worker of its own, and never waits for the other."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from bot.poker.refusal import Refusal
from bot.sessions.reasons import ServerReason

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_SPARE_JOBS = 16
_NICENESS = {"play": 5, "spare": 19}


class Workers:
    """The pools that do heavy work away from the event loop.

    In processes, work cannot hold the interpreter's lock against clicks. Threads start much faster.
    """

    def __init__(self, *, processes: bool = False) -> None:
        self._processes = processes
        self._pools: dict[str, Executor] = {}
        self._spare_jobs = 0

    async def for_play(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._run("play", work, *arguments)

    async def when_spare(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._spare_jobs >= MOST_SPARE_JOBS:
            raise Refusal(ServerReason.BUSY)
        self._spare_jobs += 1
        try:
            return await self._run("spare", work, *arguments)
        finally:
            self._spare_jobs -= 1

    async def _run(self, name: str, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if name not in self._pools:
            self._pools[name] = _new_process(name) if self._processes else ThreadPoolExecutor(1, name)
        pool = self._pools[name]
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except BrokenExecutor:
            if self._pools.get(name) is pool:
                del self._pools[name]
            raise Refusal(ServerReason.BUSY) from None

    def stop(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)


def _new_process(name: str) -> Executor:
    # After a kill, Python's helper process frees the pool's locks, and would warn that it had to.
    os.environ.setdefault("PYTHONWARNINGS", "ignore::UserWarning:multiprocessing.resource_tracker")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up_worker)
    pool.submit(int)  # which starts its process
    # Set from here, since a worker could do it only after its imports, which take a second or two.
    for child in set(multiprocessing.active_children()) - others:
        if child.pid and hasattr(os, "setpriority"):
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, child.pid, _NICENESS[name])
    return pool


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Ends this worker when the bot ends, since a killed bot cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
