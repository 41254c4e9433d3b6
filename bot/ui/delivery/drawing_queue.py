"""Keeps the building and drawing of messages from delaying clicks and commits.

The event loop has no priorities. A click needs several of its rounds, and so does its commit. On a busy bot,
every round would hold several tables' drawing.
"""

import asyncio
import heapq
from functools import lru_cache
from itertools import count

from bot.ui.delivery.transport import Priority

# Passes of the event loop between two drawings: enough for a click to be read, committed and answered.
LOOP_PASSES_BETWEEN_DRAWINGS = 9


def turn_to_draw(priority: Priority) -> asyncio.Future[None]:
    """A future that is done when one message may be made.

    Callers go on singly, some rounds apart, the most urgent first.
    """
    return _queue_of(asyncio.get_running_loop()).join(priority)


class _Queue:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._arrivals = loop, count()
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []

    def join(self, priority: Priority) -> asyncio.Future[None]:
        if not self._waiting:
            self._loop.call_soon(self._release_after, LOOP_PASSES_BETWEEN_DRAWINGS)
        turn = self._loop.create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), turn))
        return turn

    def _release_after(self, rounds: int) -> None:
        if not rounds and not (turn := heapq.heappop(self._waiting)[-1]).done():
            turn.set_result(None)
            rounds = LOOP_PASSES_BETWEEN_DRAWINGS
        if self._waiting:
            self._loop.call_soon(self._release_after, max(rounds - 1, 0))


@lru_cache(maxsize=1)
def _queue_of(loop: asyncio.AbstractEventLoop) -> _Queue:
    return _Queue(loop)
