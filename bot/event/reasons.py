"""Why an event refuses a request, where the reason is not a tournament's alone."""

from bot.poker.refusal import Reason


class EventReason(Reason):
    FULL = "tournament-full"
    EVENT_OVER = "event-over"
    NIGHT_OVER = "night-over"
    WEEKLY_NEEDS_A_TIME = "weekly-needs-a-time"
    NOT_WEEKLY = "not-weekly"
    THREAD_RESERVED = "thread-reserved"
    NOT_PAUSED = "series-not-paused"
    NO_ROOM = "night-has-no-room"
    COSTS_MORE = "night-costs-more"
    NOT_SIGNED_UP = "not-signed-up"
