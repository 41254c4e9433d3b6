"""Long calculations, kept off the event loop. Play has a worker of its own, and never waits for the other."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple, cast

from bot.poker.refusal import Refusal
from bot.sessions.reasons import ServerReason

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_SPARE_JOBS = 16
IDLE_SECONDS = 120.0  # after which a worker's process ends, and gives its memory back


class Workers:
    """The two workers that do heavy work away from the event loop.

    In processes, work cannot hold the interpreter's lock against clicks. Threads start much faster.
    """

    def __init__(self, *, processes: bool = False) -> None:
        self._play = _ProcessWorker(niceness=5) if processes else _ThreadWorker()
        self._spare = _ProcessWorker(niceness=19) if processes else _ThreadWorker()
        self._spare_jobs = 0

    async def for_play(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._play.run(work, *arguments)

    async def when_spare(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._spare_jobs >= MOST_SPARE_JOBS:
            raise Refusal(ServerReason.BUSY)
        self._spare_jobs += 1
        try:
            return await self._spare.run(work, *arguments)
        finally:
            self._spare_jobs -= 1

    def stop(self) -> None:
        self._play.stop()
        self._spare.stop()


class _ThreadWorker:
    """Does one job at a time, in a thread."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "worker")

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class _ProcessWorker(_ThreadWorker):
    """Its thread hands each job to a process, which starts when it is needed and ends when it is idle."""

    def __init__(self, niceness: int) -> None:
        super().__init__()
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._stopped = False

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return await super().run(self._call, work, arguments)
        finally:
            if self._idle_timer:
                self._idle_timer.cancel()
            self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._end_in_turn)

    def stop(self) -> None:
        self._stopped = True
        super().stop()
        if process := self._process:
            process.kill()

    def _end_in_turn(self) -> None:
        if not self._stopped:
            self._thread.submit(self._end_process)

    def _call(self, work: Callable[..., T], arguments: tuple[object, ...]) -> T:
        call = pickle.dumps((work, arguments))
        if self._process and self._process.poll() is not None:
            self._end_process()
        try:
            process = self._process = self._process or _start_process(self._niceness)
            assert process.stdin
            assert process.stdout
            process.stdin.write(call)
            process.stdin.flush()
            result, error = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):  # it was killed, such as for want of memory
            self._end_process()
            raise Refusal(ServerReason.BUSY) from None
        if error:
            raise error
        return cast(T, result)

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                process.kill()


def _start_process(niceness: int) -> subprocess.Popen[bytes]:
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "bot.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # It must find the same code as this process, which need not be installed.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
    return process
