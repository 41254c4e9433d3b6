"""Why a table is paused or closing, and the notices that it shows. Saved with open tables."""

from dataclasses import dataclass
from enum import StrEnum

from bot.table.seats import Player


class Pause(StrEnum):
    HOST = "host"
    FAULT = "fault"


class Ending(StrEnum):
    EMPTY = "empty"
    IDLE = "idle"
    HOST = "host"
    UNREACHABLE = "unreachable"
    BROKEN = "broken"  # its players went to other tables
    MADE_WAY = "made-way"  # a practice table, for a real one in its channel
    TOURNAMENT_OVER = "tournament-over"


class News(StrEnum):
    TIMED_OUT = "timed-out"
    SAT_OUT = "sat-out"
    LEFT = "left"
    KICKED = "kicked"
    MISSED_TOO_MANY = "missed-too-many"
    GAVE_WAY = "gave-way"
    SEATED = "seated"
    MOVED = "moved"
    COULD_NOT_MOVE = "could-not-move"
    NO_DEAL = "no-deal"
    OUT = "out"
    HOST_CHOSE = "host-chose"
    REFILLED = "refilled"
    REBOUGHT = "rebought"  # automatically
    STACK_CUT = "stack-cut"  # by a reset of the wallets
    VOID_BY_HOST = "void-by-host"
    VOID_BY_UPGRADE = "void-by-upgrade"
    VOID_BY_CLOSING = "void-by-closing"
    VOID_BY_RESTORE = "void-by-restore"
    VOID_BY_FAULT = "void-by-fault"  # that no host saw to


VOIDS = (
    News.VOID_BY_HOST,
    News.VOID_BY_UPGRADE,
    News.VOID_BY_CLOSING,
    News.VOID_BY_RESTORE,
    News.VOID_BY_FAULT,
)


@dataclass(frozen=True, slots=True)
class Notice:
    news: News
    player: Player | None = None
    detail: int = 0  # the channel that they moved to, the chips that they bought, or their place if known
