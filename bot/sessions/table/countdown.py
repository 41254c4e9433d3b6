"""A table's clock. It runs only while the players can see what the table is waiting for."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.sessions.clock import Clock, Delays, Timer
from bot.table.waits import Wait, WaitKind

_RUNS_UNSEEN = (WaitKind.IDLE, WaitKind.PAUSED)


@dataclass(frozen=True, slots=True)
class Callbacks:
    """What a countdown calls."""

    expire: Callable[[Wait], None]
    remind: Callable[[Wait, bool], None]  # as a turn starts, and with True once it is late
    redraw: Callable[[], None]


class Countdown:
    """The clock of a table's present wait.

    A turn that runs out is not forfeited until one more redraw has got through.

    A bot is not told when its panel is deleted or when Discord stops answering, so that redraw is the proof
    that the player could still see the prompt. If it fails, the turn starts afresh. A private message is no
    such proof, since nobody is told when it is dismissed.
    """

    def __init__(self, clock: Clock, delays: Delays, callbacks: Callbacks) -> None:
        self._clock, self._delays, self._callbacks = clock, delays, callbacks
        self._wait: Wait | None = None
        self._early: float | None = None
        self._timers: list[Timer] = []
        self._ends_at: float | None = None
        self._overdue = False
        self._panel_failed = False
        self._connected = True

    def follow(self, wait: Wait | None, *, early: float | None = None) -> None:
        """Counts down this wait.

        `early` is when a computer or a queued action moves, whatever the clock shows.
        """
        self._wait, self._early = wait, early
        self._rewind()

    def stop(self) -> None:
        self._connected = False  # so that a commit which is still on its way starts no timer
        self.follow(None)

    def carry_over(self, wait: Wait, *, early: float | None, extra: float) -> None:
        """Lets the same turn go on with the time that it has left, and with this much more."""
        left = None if self._ends_at is None else max(self._ends_at - self._clock.now(), 0)
        self.follow(wait, early=early)
        if left is not None:
            self._start(wait, left + extra)

    def ends_at(self) -> float:
        """When the present wait ends, supposing that it starts now if it has not yet."""
        return self._ends_at or self._clock.now() + self._seconds()

    def seen(self, wait: Wait | None, *, publicly: bool = True) -> None:
        if wait is None or wait != self._wait or not self._connected:
            return
        if publicly and self._panel_failed and wait.kind not in _RUNS_UNSEEN:
            # A seat may have started the clock meanwhile, but it may also have been dismissed.
            self._panel_failed = False
            self._rewind()
        if self._ends_at is None:
            self._start(wait, self._seconds())
        elif self._overdue and publicly:
            self._overdue = False
            self._callbacks.expire(wait)

    def unseen(self) -> None:
        if self._wait and self._wait.kind not in _RUNS_UNSEEN:
            self._panel_failed = True
            self._rewind()

    def _rewind(self) -> None:
        for timer in self._timers:
            timer.cancel()
        self._timers, self._ends_at, self._overdue = [], None, False
        if self._wait and self._wait.kind in _RUNS_UNSEEN and self._connected:
            self._start(self._wait, self._seconds())

    def set_connected(self, connected: bool) -> None:
        """Stops or restarts the countdown with the gateway.

        Without the gateway no click can arrive, however well the panel shows.
        """
        if connected != self._connected:
            self._connected = connected
            self._rewind()
            if connected:
                self._callbacks.redraw()

    def _seconds(self) -> float:
        if self._wait is None:
            return 0
        delays = self._delays
        if self._wait.untimed:
            return delays.idle
        waits = {
            WaitKind.STRAGGLERS: delays.stragglers,
            WaitKind.NEXT_HAND: delays.next_hand,
            WaitKind.RUN_OUT: delays.run_out,
            WaitKind.IDLE: delays.idle,
            WaitKind.PAUSED: delays.longest_pause,
        }
        return waits.get(self._wait.kind, self._wait.clock + self._wait.extra)

    def _start(self, wait: Wait, seconds: float) -> None:
        if wait.kind is WaitKind.STOPPAGE:
            return
        later, callbacks = self._clock.call_later, self._callbacks
        self._ends_at = self._clock.now() + seconds
        on_the_clock = wait.kind is WaitKind.TURN and not wait.untimed
        if on_the_clock:
            # Also with an action queued, or the missing ping would give that away.
            callbacks.remind(wait, False)
        if self._early is None and on_the_clock:
            self._timers = [
                later(seconds / 3, lambda: callbacks.remind(wait, True)),
                later(seconds, self._run_out),
            ]
        else:
            self._timers = [
                later(seconds if self._early is None else self._early, lambda: callbacks.expire(wait))
            ]

    def _run_out(self) -> None:
        self._overdue = True
        self._callbacks.redraw()
