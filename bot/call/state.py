"""A call for players as it is stored, and its limits."""

from dataclasses import dataclass
from enum import StrEnum

from bot.poker.refusal import Reason
from bot.poker.rules import MIN_PLAYERS
from bot.table.place import Place

HOUR = 3600
USUAL_HOURS, HOURS_OFFERED = 3, (1, 2, 3, 6, 12)
PLAYERS_OFFERED = (2, 3, 4, 5, 6)
HOURS_AHEAD = 24
MOST_PEOPLE = 20
# Of the pings to those who are in: how many one tap brings, and how far apart.
PINGS_FOR_A_TAP, MINUTES_BETWEEN_PINGS = 3, 10
MOST_LIVE_PINGS = 5  # that are kept up to date. An older one is marked as over.


class CallReason(Reason):
    CALL_FULL = "call-full"
    CALL_TOO_FAR = "call-too-far"
    CALL_TIME_OVER = "call-time-over"
    CALL_IN_PRIVATE = "call-in-private"
    NOT_IN_CALL = "not-in-call"
    JUST_ENTERED = "call-just-entered"
    TOO_MANY_CALLS = "too-many-calls"


@dataclass(frozen=True, slots=True)
class Entry:
    """A stretch of time in which one person is up for a game. Each has at most one now and one later."""

    player_id: int
    starts_at: int
    ends_at: int
    players: int = MIN_PLAYERS  # the fewest that they want at the table, themselves included
    begun: bool = False
    played: bool = False  # they have been dealt in since, so the entry ends when they get up
    pings: int = 0
    pinged_at: int | None = None  # that there are enough players
    told_at: int | None = None  # of an answer that leaves too few


@dataclass(frozen=True, slots=True)
class Asking:
    """A ping that is owed to those who have asked to hear of calls."""

    entry: Entry  # that it tells of
    player_ids: tuple[int, ...] = ()  # once they are chosen, and their pings are counted
    counted_at: int = 0


class PingKind(StrEnum):
    ASKING = "asking"
    TOO_FEW = "too-few"
    MET = "met"


@dataclass(frozen=True, slots=True)
class Ping:
    """One of a call's pings, as much as is needed to write it again."""

    kind: PingKind
    player_ids: tuple[int, ...]
    caller_id: int = 0  # of an asking
    later_at: int | None = None  # the time that an asking names, unless it is for now
    message_id: int = 0


@dataclass(frozen=True, slots=True)
class Call:
    id: int
    place: Place
    entries: tuple[Entry, ...] = ()
    at_table: tuple[int, ...] = ()  # those who are dealt in at the channel's table, in the call or not
    met: tuple[int, ...] = ()  # all who could play now, those at the table included; empty if too few
    dealt: bool = False  # someone who was in has been dealt a hand here
    to_ping: tuple[int, ...] = ()  # those who are owed the news that there are enough players
    to_tell: tuple[int, ...] = ()  # those who are owed the news of an answer that leaves too few for them
    live_pings: tuple[Ping, ...] = ()  # whose messages still have their buttons, the oldest first
    asking: Asking | None = None
    asked: int = 0  # how many pings its askings have sent
    message_id: int | None = None
    posted_at: int = 0
    post_again: bool = False  # its message should move to the foot of the channel

    @property
    def is_over(self) -> bool:
        return not self.entries

    @property
    def player_ids(self) -> set[int]:
        return {each.player_id for each in self.entries}

    def entries_of(self, player_id: int) -> list[Entry]:
        return [each for each in self.entries if each.player_id == player_id]

    def entry_from(self, player_id: int, later_at: int | None) -> Entry | None:
        """Their entry from that time, or without one, their entry for now."""
        own = self.entries_of(player_id)
        return next((each for each in own if (each.starts_at == later_at if later_at else each.begun)), None)

    @property
    def free_now(self) -> tuple[int, ...]:
        """All who could play now, however many players they want."""
        free = {each.player_id for each in self.entries if each.begun and not each.played}
        return tuple(sorted({*free, *self.at_table}))

    @property
    def wanting_more(self) -> set[int]:
        """Those who have company now, but have asked for more players than will play."""
        free = self.free_now
        short = (each for each in self.entries if each.begun and each.player_id in free)
        wanting = {each.player_id for each in short if each.players > MIN_PLAYERS}
        return wanting - {*self.met, *self.at_table} if len(free) >= MIN_PLAYERS else set()

    @property
    def next_change(self) -> int | None:
        """When time alone next changes it."""
        return min((each.ends_at if each.begun else each.starts_at for each in self.entries), default=None)


@dataclass(frozen=True, slots=True)
class Situation:
    """What a call needs to know of its server. Practice counts for none of it."""

    now: int
    at_table: frozenset[int] = frozenset()  # ready or in a hand, at the cash table in the call's channel
    in_a_hand: frozenset[int] = frozenset()  # at any table
    seated: frozenset[int] = frozenset()  # at any table
    barred: frozenset[int] = frozenset()  # banned or forgotten, or no table may open in the channel
