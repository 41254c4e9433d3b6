"""How much one person, one server and the whole bot may start."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from cachetools import TTLCache

from bot.poker.refusal import Refusal
from bot.sessions.clock import Clock
from bot.sessions.reasons import ServerReason

PRACTICE_FOR_A_PERSON, PRACTICE_FOR_A_SERVER, PRACTICE_FOR_THE_BOT = 3, 10, 100
TABLES_FOR_A_PERSON, TABLES_FOR_A_SERVER = 6, 50
EVENTS_FOR_A_SERVER = 20
_MINUTE = 60
_PEOPLE_COUNTED = 100_000


class Activity(Enum):
    """Each with how many of them a person may start in a minute, one at a time."""

    DOWNLOAD = "download", 6
    HINT = "hint", 15
    REVIEW = "review", 15
    LEAKS = "leaks", 3
    NEW_TABLE = "new-table", 8
    CHART = "chart", 10
    PUBLIC_POST = "public-post", 10
    SCHEDULING = "scheduling", 10
    LUCK = "luck", 15
    TRIAL = "trial", 3


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started: TTLCache[tuple[Activity, int], deque[float]] = TTLCache(
            _PEOPLE_COUNTED, _MINUTE, clock.now
        )
        self._running: set[tuple[Activity, int]] = set()

    @contextmanager
    def doing(self, activity: Activity, user_id: int) -> Iterator[None]:
        """Refuses at once past the limit, or while this person's last one is still running."""
        key, now, (what, most) = (activity, user_id), self._clock.now(), activity.value
        started = self._started.get(key) or deque(maxlen=most)
        if key in self._running:
            raise Refusal(ServerReason.ONE_AT_A_TIME)
        if len(started) == most and 0 <= now - started[0] < _MINUTE:
            when = f"<t:{int(started[0] + _MINUTE) + 1}:R>"
            raise Refusal(ServerReason.TOO_OFTEN, what=what, most=most, when=when)
        started.append(now)
        self._started[key] = started
        self._running.add(key)
        try:
            yield
        finally:
            self._running.discard(key)
