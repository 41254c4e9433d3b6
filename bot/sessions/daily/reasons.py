"""Why something about the daily deal was refused."""

from bot.poker.refusal import Reason


class DailyReason(Reason):
    DAY_IS_OVER = "daily-is-over"
    NOT_FINISHED = "daily-not-finished"
    NO_SECOND_ATTEMPT = "daily-no-second-attempt"
    NOT_KEPT = "daily-not-kept"
    ALREADY_SHARED = "daily-already-shared"
