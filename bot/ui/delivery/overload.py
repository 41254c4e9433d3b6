"""Noticing that the process has no CPU to spare, before clicks have to wait for it."""

import time
from collections.abc import Callable

from bot.sessions.clock import Clock

_CHECK_SECONDS = 0.25
# Python gives the process about one core. Bursts queue up long before all of it is used.
_MOST_SHARE = 0.6
_TOO_LATE_SECONDS = 0.04
_WEIGHT = 0.25  # of the newest check, so that one slow moment is no overload


class Overload:
    """Tells whether the process is short of CPU.

    Its clock must never run backwards. Until `watch` is called, there is never an overload.
    """

    def __init__(self, clock: Clock, cpu_seconds: Callable[[], float] = time.thread_time) -> None:
        self._clock, self._cpu_seconds = clock, cpu_seconds
        self._share = self._lateness = 0.0

    def __call__(self) -> bool:
        """Whether there is an overload now.

        Late timers show what the share cannot: that other programs are taking the core.
        """
        return self._share > _MOST_SHARE or self._lateness > _TOO_LATE_SECONDS

    def watch(self) -> None:
        began, used = self._clock.now(), self._cpu_seconds()

        def check() -> None:
            passed = max(self._clock.now() - began, _CHECK_SECONDS)
            self._share += _WEIGHT * ((self._cpu_seconds() - used) / passed - self._share)
            self._lateness += _WEIGHT * (min(passed - _CHECK_SECONDS, 3 * _TOO_LATE_SECONDS) - self._lateness)
            self.watch()

        self._clock.call_later(_CHECK_SECONDS, check)
