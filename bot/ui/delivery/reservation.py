"""A place in a queue, taken before a message is drawn, so that none is drawn in vain or sent stale."""

import asyncio
from collections.abc import Callable

from bot.ui.delivery.transport import Priority


class Reservation:
    def __init__(self, join: Callable[[Priority], asyncio.Future[None]]) -> None:
        self._join = join
        self._waiting: tuple[Callable[[], Priority | None], Priority, asyncio.Future[None]] | None = None

    async def wait(self, priority_now: Callable[[], Priority | None]) -> bool:
        """Waits for a turn.

        True when it has come, and False once `priority_now` gives None, since it needs no turn.
        """
        while priority := priority_now():
            granted = self._join(priority)
            self._waiting = priority_now, priority, granted
            try:
                if not granted.done():
                    await asyncio.wait([granted])
            finally:
                self._waiting = None
            if not granted.cancelled():
                return True
        return False

    def reconsider(self) -> None:
        """Starts the wait again if it has become more urgent, or needless."""
        if self._waiting:
            priority_now, priority, granted = self._waiting
            if (priority_now() or 0) < priority:
                granted.cancel()
