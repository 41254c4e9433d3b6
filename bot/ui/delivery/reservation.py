"""A place in a queue, taken before a message is drawn, so that none is drawn in vain or sent stale."""

import asyncio
from collections.abc import Callable

from bot.ui.delivery.transport import Priority


class Reservation:
    def __init__(
        self, join: Callable[[Priority], asyncio.Future[None]], priority: Callable[[], Priority | None]
    ) -> None:
        """`priority` gives None when there is nothing to wait for."""
        self._join, self._priority = join, priority
        self._waiting: tuple[Priority, asyncio.Future[None]] | None = None

    async def wait(self) -> bool:
        """True when its turn has come, and False if it no longer needs one."""
        while priority := self._priority():
            granted = self._join(priority)
            self._waiting = priority, granted
            if not granted.done():
                await asyncio.wait([granted])
            self._waiting = None
            if not granted.cancelled():
                return True
        return False

    def reconsider(self) -> None:
        """The wait starts again if it has become more urgent, or needless."""
        if self._waiting and (self._priority() or 0) < self._waiting[0]:
            self._waiting[1].cancel()
