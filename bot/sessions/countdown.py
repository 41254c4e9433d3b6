"""A table's clock. It runs only while the players can see what the table is waiting for."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.sessions.clock import Clock, Pace, Timer
from bot.table.waits import Alarm, Wait

_NEEDS_NO_AUDIENCE = (Wait.IDLE, Wait.PAUSED)


@dataclass(frozen=True, slots=True)
class Bells:
    """What a countdown sets off."""

    ring: Callable[[Alarm], None]
    remind: Callable[[Alarm], None]
    redraw: Callable[[], None]


class Countdown:
    """A turn that runs out is not forfeited until one more redraw has got through.

    A bot is not told when its panel is deleted or when Discord stops answering, so that redraw is the
    proof that the player could still see the prompt. If it fails, the turn starts afresh.
    """

    def __init__(self, clock: Clock, pace: Pace, bells: Bells) -> None:
        self._clock, self._pace, self._bells = clock, pace, bells
        self._alarm: Alarm | None = None
        self._early: float | None = None
        self._timers: list[Timer] = []
        self._ends_at: float | None = None
        self._overdue = False
        self._connected = True

    def follow(self, alarm: Alarm | None, *, early: float | None = None) -> None:
        """`early` is when a computer or a queued action moves, whatever the clock shows."""
        self._alarm, self._early = alarm, early
        self._rewind()

    def ends_at(self) -> float:
        """When the present wait ends, supposing that it starts now if it has not yet."""
        return self._ends_at or self._clock.now() + self._seconds()

    def seen(self, alarm: Alarm | None) -> None:
        if alarm is None or alarm != self._alarm or not self._connected:
            return
        if self._ends_at is None:
            self._start(alarm)
        elif self._overdue:
            self._overdue = False
            self._bells.ring(alarm)

    def unseen(self) -> None:
        if self._alarm and self._alarm.wait not in _NEEDS_NO_AUDIENCE:
            self._rewind()

    def _rewind(self) -> None:
        for timer in self._timers:
            timer.cancel()
        self._timers, self._ends_at, self._overdue = [], None, False
        if self._alarm and self._alarm.wait in _NEEDS_NO_AUDIENCE and self._connected:
            self._start(self._alarm)

    def set_connected(self, connected: bool) -> None:
        """Without the gateway no click can arrive, however well the panel shows."""
        if connected != self._connected:
            self._connected = connected
            self._rewind()
            if connected:
                self._bells.redraw()

    def _seconds(self) -> float:
        if self._alarm is None:
            return 0
        pace = self._pace
        waits = {
            Wait.STRAGGLERS: pace.stragglers,
            Wait.NEXT_HAND: pace.next_hand,
            Wait.RUN_OUT: pace.run_out,
            Wait.IDLE: pace.idle,
            Wait.PAUSED: pace.longest_pause,
        }
        return waits.get(self._alarm.wait, self._alarm.clock)

    def _start(self, alarm: Alarm) -> None:
        seconds, later = self._seconds(), self._clock.call_later
        self._ends_at = self._clock.now() + seconds
        if self._early is None and alarm.wait is Wait.TURN:
            self._timers = [
                later(seconds / 3, lambda: self._bells.remind(alarm)),
                later(seconds, self._run_out),
            ]
        else:
            self._timers = [
                later(seconds if self._early is None else self._early, lambda: self._bells.ring(alarm))
            ]

    def _run_out(self) -> None:
        self._overdue = True
        self._bells.redraw()
