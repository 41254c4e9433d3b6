"""Why a server's own rules, or a player's wallet, refuse a request."""

from bot.poker.refusal import Reason


class ServerReason(Reason):
    BANNED = "banned"
    WRONG_CHANNEL = "wrong-channel"
    NOT_BROKE = "not-broke"
    TOPPED_UP = "topped-up"
    NO_TOP_UPS = "no-top-ups"
    TOO_RICH = "too-rich"
    TOO_POOR = "too-poor"
    CLASH_IN_CHANNEL = "clash-in-channel"
    ALREADY_DONE = "already-done"
    NOTHING_STORED = "nothing-stored"
    BUSY = "busy"
    ONE_AT_A_TIME = "one-at-a-time"
    TOO_OFTEN = "too-often"
    TOO_MANY_TABLES = "too-many-tables"
    TOO_MUCH_PRACTICE = "too-much-practice"
    TOO_MANY_EVENTS = "too-many-events"
    TOURNAMENT_HERE = "tournament-here"
    STILL_ENTERED = "still-entered"
    NOTHING_TO_STRIKE = "nothing-to-strike"
    NOTHING_WOULD_COUNT = "nothing-would-count"
    NO_CHANNEL_LEFT = "no-channel-left"
    TOO_MANY_CHANNELS = "too-many-channels"
