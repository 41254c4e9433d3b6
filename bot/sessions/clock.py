"""Time, and how long a table waits for things."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """The present Unix time."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer: ...


@dataclass(frozen=True, slots=True)
class LoopClock:
    now: Callable[[], float] = time.time

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


@dataclass(frozen=True, slots=True)
class Delays:
    """How long each of the bot's waits lasts, in seconds.

    The turn clock is not here, since each server sets its own.
    """

    stragglers: float = 15
    next_hand: float = 10
    run_out: float = 2.5
    # Computers and queued actions wait between this and twice this, as a quick person would.
    moment: float = 1.2
    # How long a seat waits for a new hand's panel, under which it belongs, before it shows the hand anyway.
    panel_grace: float = 1
    steady: float = 1  # how long a seat greys out a button that costs more than the one that it replaces
    idle: float = 600
    idle_seat: float = 180  # how long a seat is kept for someone who is not playing while others wait
    longest_pause: float = 3600
    # How long a channel may stay locked to the bot before its table is closed.
    lockout: float = 900
    thread_lockout: float = 60  # likewise for a tournament's thread, since the other tables play on
    lobby: float = 10  # between two edits of a running tournament's lobby
    # The least that an event's timer waits, so that one which fires early on a slowed clock cannot spin.
    shortest_tick: float = 0.1
    first_retry: float = 1
    longest_retry: float = 30
