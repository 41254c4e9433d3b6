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
_MINUTE, _HOUR = 60, 3600
_PEOPLE_COUNTED = 100_000


class Activity(Enum):
    """The limited activities.

    Each has how many a person may start in a minute, or in the seconds given, one at a time.
    """

    DOWNLOAD = "download", 6
    HINT = "hint", 15
    REVIEW = "review", 15
    LEAKS = "leaks", 3
    NEW_TABLE = "new-table", 8
    NEW_THREAD = "new-thread", 3
    CHART = "chart", 10
    PUBLIC_POST = "public-post", 10
    SCHEDULING = "scheduling", 10
    LUCK = "luck", 15
    TRIAL = "trial", 3
    CALL = "call", 6
    CALL_BACK = "call-back", 1, 5 * _MINUTE  # counted for the practice table that is told
    INVITE = "invite", 7, _HOUR
    INVITED = "invited", 1, _HOUR  # counted for the one who is pinged

    def __init__(self, what: str, most: int, seconds: int = _MINUTE) -> None:
        self.what, self.most, self.seconds = what, most, seconds


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started: TTLCache[tuple[Activity, int], deque[float]] = TTLCache(
            _PEOPLE_COUNTED, _HOUR, clock.now
        )
        self._running: set[tuple[Activity, int]] = set()

    def next_time(self, activity: Activity, user_id: int) -> str:
        """When this person may next start the activity, as Discord shows a time.

        Empty if they are within the limit now.
        """
        started = self._started.get((activity, user_id)) or deque()
        if len(started) == activity.most and 0 <= self._clock.now() - started[0] < activity.seconds:
            return f"<t:{int(started[0] + activity.seconds) + 1}:R>"
        return ""

    @contextmanager
    def doing(self, activity: Activity, user_id: int) -> Iterator[None]:
        """Counts one activity for as long as it runs.

        Refuses at once past the limit, or while this person's last one is still running.
        """
        if (key := (activity, user_id)) in self._running:
            raise Refusal(ServerReason.ONE_AT_A_TIME)
        if when := self.next_time(activity, user_id):
            raise Refusal(ServerReason.TOO_OFTEN, what=activity.what, most=activity.most, when=when)
        started = self._started[key] = self._started.get(key) or deque(maxlen=activity.most)
        started.append(self._clock.now())
        self._running.add(key)
        try:
            yield
        finally:
            self._running.discard(key)
