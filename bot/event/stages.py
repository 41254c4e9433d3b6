"""How far an event has come, and how it ended. The values are stored."""

from enum import StrEnum


class Stage(StrEnum):
    REGISTERING = "registering"
    RUNNING = "running"
    OVER = "over"


class Conclusion(StrEnum):
    WON = "won"
    BY_CHIPS = "by-chips"
    AGREED = "agreed"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"
    TOO_LATE = "too-late"
    SKIPPED = "skipped"  # one week of a series
    UNPLAYED = "unplayed"  # it ended before any hand did
    IDLE = "idle"  # a practice tournament whose person stayed away
    NO_TABLE = "no-table"  # the bot had nowhere to post

    @property
    def refunds(self) -> bool:
        return self not in (Conclusion.WON, Conclusion.BY_CHIPS, Conclusion.AGREED)

    @property
    def ends_a_series(self) -> bool:
        return self in (Conclusion.CANCELLED, Conclusion.NO_TABLE)
