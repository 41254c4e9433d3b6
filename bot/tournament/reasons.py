"""Why a tournament refuses a request."""

from bot.poker.refusal import Reason


class TournamentReason(Reason):
    NO_TOURNAMENT = "no-tournament"
    OVER = "tournament-over"
    ALREADY_ENTERED = "already-entered"
    NOT_ENTERED = "not-entered"
    TARGET_NOT_ENTERED = "target-not-entered"
    FULL = "tournament-full"
    ENTRIES_CLOSED = "entries-closed"
    NO_RE_ENTRY = "no-re-entry"
    ALREADY_STARTED = "already-started"
    NOT_STARTED = "not-started"
    TOO_FEW = "too-few-entrants"
    PRIZE_PAID = "prize-paid"
    NO_REBUYS = "no-rebuys"
    ONE_BUY_IN = "one-buy-in"
    CANNOT_CLOSE = "cannot-close"
    TABLE_ELSEWHERE = "table-elsewhere"
    NIGHT_OVER = "night-over"
    WEEKLY_NEEDS_A_TIME = "weekly-needs-a-time"
