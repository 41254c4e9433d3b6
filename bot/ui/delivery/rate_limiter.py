"""Keeping the bot under Discord's 50 requests a second, which discord.py does not do by itself."""

import asyncio
import heapq
import logging
from collections.abc import Callable
from itertools import count

from bot.sessions.clock import Clock
from bot.ui.delivery.transport import Priority

log = logging.getLogger(__name__)

# Requests are spaced evenly, since two large bursts a second apart can arrive less than a second apart.
# What the rate and one burst leave of the 50 is for uneven travel times, and for discord.py's own retries.
REQUESTS_A_SECOND = 45
BURST = 3
# In an overload, what play does not wait for goes out only this often. A panel that waits is not drawn.
SECONDS_BETWEEN_LOW_PRIORITIES = 0.1


class RateLimiter:
    """Lets requests go within the bot's budget, the most urgent first. Its clock must never run backwards."""

    def __init__(
        self, clock: Clock, burst: float = BURST, overloaded: Callable[[], bool] = bool, share: float = 1
    ) -> None:
        """Makes a limiter. The budget is the bot's, so each of several processes has only its `share`."""
        self._clock, self._overloaded, self._rate = clock, overloaded, REQUESTS_A_SECOND * share
        self._low_sent_at = clock.now()
        self._allowance = self._burst = max(burst * share, 1)
        self._counted_at = clock.now()
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._asleep = False

    def acquire(self, priority: Priority) -> asyncio.Future[None]:
        """A future that is done when one request may go.

        Whoever ends it sooner gives up their place, and spends nothing.
        """
        acquire = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), acquire))
        if not self._asleep:
            self._release()
        return acquire

    def back_off(self, seconds: float) -> None:
        log.warning("Discord's global rate limit was hit. Requests wait for %g s.", seconds)
        self._refill()
        self._allowance = min(self._allowance, -seconds * self._rate)

    def _refill(self) -> None:
        now = self._clock.now()
        earned = (now - self._counted_at) * self._rate
        self._allowance, self._counted_at = min(self._allowance + earned, self._burst), now

    def _release(self) -> None:
        self._refill()
        while self._waiting and self._allowance >= 1 and not self._is_shed(self._waiting[0][0]):
            priority, _, acquire = heapq.heappop(self._waiting)
            if not acquire.done():
                self._low_sent_at = self._counted_at if priority >= Priority.SPECTATORS else self._low_sent_at
                self._allowance -= 1
                acquire.set_result(None)
        self._asleep = bool(self._waiting)
        if self._asleep:
            short = 1 - self._allowance if self._allowance < 1 else 1
            self._clock.call_later(max(short / self._rate, 0.001), self._release)

    def _is_shed(self, priority: Priority) -> bool:
        too_soon = self._counted_at - self._low_sent_at < SECONDS_BETWEEN_LOW_PRIORITIES
        return priority >= Priority.SPECTATORS and too_soon and self._overloaded()
