"""Noticing that the process cannot keep up, by how late its timers fire."""

from bot.sessions.clock import Clock

_CHECK_SECONDS = 0.25
_TOO_LATE_SECONDS = 0.04
_WEIGHT = 0.25  # of the newest check, so that one slow moment is no overload


class Overload:
    """Its clock must never run backwards. Until `watch` is called, there is never an overload."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lateness = 0.0

    def __call__(self) -> bool:
        return self._lateness > _TOO_LATE_SECONDS

    def watch(self) -> None:
        due = self._clock.now() + _CHECK_SECONDS

        def check() -> None:
            self._lateness += _WEIGHT * (min(self._clock.now() - due, 3 * _TOO_LATE_SECONDS) - self._lateness)
            self.watch()

        self._clock.call_later(_CHECK_SECONDS, check)
