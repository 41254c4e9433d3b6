"""A tournament's whole state, less its tables. Nothing in it is secret, and all of it is saved."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from hashlib import blake2b

from bot.poker.rules import MAX_PLAYERS, MIN_PLAYERS, Structure
from bot.table.place import Place
from bot.table.seats import Player
from bot.table.settings import Lineup, Settings
from bot.tournament.levels import Plan, plan_for
from bot.tournament.prizes import prizes_for
from bot.tournament.schedule import Schedule

MAX_ENTRANTS, MAX_ENTRIES_EACH = 200, 4
MIN_MINUTES, MAX_MINUTES, MAX_LATE_LEVELS = 10, 480, 12


class Stage(StrEnum):
    REGISTERING = "registering"
    RUNNING = "running"
    OVER = "over"


class Conclusion(StrEnum):
    WON = "won"
    BY_CHIPS = "by-chips"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"
    TOO_LATE = "too-late"

    @property
    def refunds(self) -> bool:
        return self not in (Conclusion.WON, Conclusion.BY_CHIPS)


@dataclass(frozen=True, slots=True)
class Terms:
    """What its host chose."""

    name: str = ""
    buy_in: int = 100
    lineup: Lineup = Lineup.STUD
    structure: Structure = Structure.FIXED_LIMIT
    seats: int = MAX_PLAYERS
    minutes: int = 60
    schedule: Schedule | None = None  # None for a sit-and-go
    late_levels: int = 2
    re_entry: bool = False
    winner_takes_all: bool = False
    added: int = 0
    practice: bool = False
    threads: bool = True  # whether the bot may open any here
    listed: bool = False  # whether it may list it among the server's scheduled events


@dataclass(frozen=True, slots=True)
class Entrant:
    player: Player
    entries: int = 1
    stack: int = 0  # as their last hand left it, so chips in a live pot count as theirs
    moves: int = 0
    absent: bool = False
    quit: bool = False
    last_stack: int = 0  # what they began their last hand with, once they have lost it
    # Rises as players go out, and is equal for those who share a place. A place itself is not stored, since
    # a late entry changes it.
    out: int | None = None
    prize: int | None = None  # once it is decided and paid


@dataclass(frozen=True, slots=True)
class LevelClock:
    played: int = 0  # seconds, until `since`
    since: int | None = None  # None while it is stopped
    breaks_taken: int = 0
    break_ends_at: int | None = None


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    place: Place  # of its lobby
    terms: Terms
    host_id: int
    created_at: int
    settings: Settings = field(default_factory=Settings)  # the channel's, as they were at the start
    version: int = 0
    stage: Stage = Stage.REGISTERING
    conclusion: Conclusion | None = None
    entrants: tuple[Entrant, ...] = ()
    reminded: bool = False
    fixed_plan: Plan | None = None
    clock: LevelClock = field(default_factory=LevelClock)
    paused: bool = False
    stalled_since: int | None = None  # everyone is absent, or there is nowhere to play
    chips_removed: int = 0  # with those who quit
    dealt_this_round: tuple[int, ...] | None = None  # tables, while play is hand for hand
    spare_threads: tuple[Place, ...] = ()
    tables_opened: int = 0
    channel_lost: bool = False

    @property
    def plan(self) -> Plan:
        """Until the start, the one that it would get now."""
        terms = self.terms
        expected = len(self.entrants) if terms.schedule else terms.seats
        return self.fixed_plan or plan_for(max(expected, MIN_PLAYERS), terms.minutes, terms.structure)

    @property
    def level(self) -> int:
        return 1 + self.clock.played // self.plan.level_seconds

    @property
    def rises_at(self) -> int | None:
        clock = self.clock
        return clock.since and clock.since + self.level * self.plan.level_seconds - clock.played

    def settings_at(self, level: int) -> Settings:
        games = self.terms.lineup.games
        return replace(
            self.settings,
            lineup=Lineup(games[(level - 1) % len(games)].value),
            structure=self.terms.structure,
            stakes=self.plan.stakes(level),
        )

    @property
    def entries_open(self) -> bool:
        room = self.terms.re_entry or len(self.entrants) < self.terms.seats
        late = room and self.stage is Stage.RUNNING and self.level <= self.terms.late_levels
        return late or self.stage is Stage.REGISTERING

    @property
    def entries(self) -> int:
        return sum(each.entries for each in self.entrants)

    @property
    def pool(self) -> int:
        return self.entries * self.terms.buy_in + self.terms.added

    @property
    def prizes(self) -> tuple[int, ...]:
        return prizes_for(
            self.pool,
            entries=self.entries,
            people=len(self.entrants),
            buy_in=self.terms.buy_in,
            winner_takes_all=self.terms.winner_takes_all,
        )

    @property
    def paid_out(self) -> int:
        return sum(each.prize or 0 for each in self.entrants)

    @property
    def still_in_pool(self) -> int:
        return 0 if self.conclusion and self.conclusion.refunds else self.pool - self.paid_out

    @property
    def remaining(self) -> tuple[Entrant, ...]:
        """Everyone without a place."""
        return tuple([each for each in self.entrants if each.out is None])

    def after_restart(self) -> "Tournament":
        """The time that the bot was down counts neither as play nor as a stall."""
        return replace(self, clock=replace(self.clock, since=None), stalled_since=None)

    def find(self, player_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.player.id == player_id), None)

    def is_in(self, player_id: int) -> bool:
        entrant = self.find(player_id)
        return entrant is not None and entrant.out is None and self.stage is not Stage.OVER

    def ranks(self) -> dict[int, int]:
        """By player, best first: by chips for those still in, and then by place. Equals share a rank."""

        def merit(each: Entrant) -> tuple[bool, int]:
            return each.out is None, each.stack if each.out is None else each.out

        first_with: dict[tuple[bool, int], int] = {}
        ordered = sorted(self.entrants, key=merit, reverse=True)
        return {
            each.player.id: first_with.setdefault(merit(each), row) for row, each in enumerate(ordered, 1)
        }

    def with_entrants(self, *changed: Entrant) -> "Tournament":
        new = {each.player.id: each for each in changed}
        return replace(self, entrants=tuple([new.get(each.player.id, each) for each in self.entrants]))


def derived_id(*parts: object) -> int:
    """For a table or an event that no interaction lends its id to."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest()) >> 2
