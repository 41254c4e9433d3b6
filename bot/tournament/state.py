"""A tournament's whole state, less its tables. Nothing in it is secret, and all of it is saved."""

from dataclasses import dataclass, field, replace

from bot.event.schedule import Schedule
from bot.event.series import Series
from bot.event.stages import Conclusion, Stage
from bot.poker.games import Game
from bot.poker.rules import MAX_PLAYERS, MIN_PLAYERS, Structure
from bot.table.place import Place
from bot.table.seats import Player
from bot.table.settings import Lineup, Settings
from bot.tournament.levels import STARTING_STACK, LevelPlan, likely_minutes, plan_for
from bot.tournament.prizes import divided, prizes_for

MAX_ENTRANTS, MAX_ENTRIES_EACH = 200, 4
MIN_MINUTES, MAX_MINUTES, MAX_LATE_LEVELS = 10, 480, 12
MIN_STACK, MAX_STACK, MAX_LEVEL_MINUTES = 100, 1_000_000, 120

Stacks = tuple[tuple[int, int], ...]  # by player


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
    stack: int | None = None
    level_minutes: int | None = None
    payouts: tuple[int, ...] = ()  # by place, in hundredths of a per cent
    bounty: int = 0  # a part of the buy-in
    role_id: int | None = None  # to tell about it
    rotation: tuple[Game, ...] = ()  # the admin's list as it was then, if the lineup is a rotation
    series: Series = field(default_factory=Series)

    def dealing(self, lineup: Lineup, listed: tuple[Game, ...]) -> "Terms":
        """Every table must play the same game, so dealer's choice becomes a rotation of its menu."""
        if lineup.follows_the_list:
            return replace(self, lineup=Lineup.ROTATION, rotation=listed)
        return replace(self, lineup=lineup, rotation=())

    @property
    def games(self) -> tuple[Game, ...]:
        """A level of each, in turn."""
        return self.rotation or self.lineup.games

    @property
    def table_size(self) -> int:
        return min(game.traits.most_players for game in self.games)

    @property
    def starting_stack(self) -> int:
        return self.stack or STARTING_STACK

    def plan_for(self, players: int) -> LevelPlan:
        return plan_for(players, self.minutes, self.structure, self.stack, self.level_minutes)

    def prizes_for(self, pool: int, *, entries: int, people: int) -> tuple[int, ...]:
        return prizes_for(
            pool,
            entries=entries,
            people=people,
            buy_in=self.buy_in - self.bounty,
            winner_takes_all=self.winner_takes_all,
            payouts=self.payouts,
        )

    def pool_of(self, entries: int) -> int:
        return entries * (self.buy_in - self.bounty) + self.added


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
    bounties: int = 0  # the chips that they have won in them, with all their entries
    bounty_to: tuple[int, ...] | None = None  # who got the one on them, once it is gone

    @property
    def won(self) -> int:
        return (self.prize or 0) + self.bounties


@dataclass(frozen=True, slots=True)
class ReplacedEntry:
    """What a reset of the wallets replaced of one player's entries, and takes back as the pool pays out."""

    player_id: int
    unrefunded: int  # from their refund
    excess: int  # from everyone's prizes and bounties


@dataclass(frozen=True, slots=True)
class Proposal:
    """To end the tournament and share the prizes."""

    number: int
    made_by: int
    made_at: int  # on the level clock
    players: int
    stacks: Stacks  # that it is worked out from
    agreed: tuple[int, ...]
    ends_at: int | None = None  # None until the vote opens
    closed: bool = False
    refused_by: int | None = None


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
    fixed_plan: LevelPlan | None = None
    clock: LevelClock = field(default_factory=LevelClock)
    paused: bool = False
    stalled_since: int | None = None  # everyone is absent, or there is nowhere to play
    chips_removed: int = 0  # with those who quit
    dealt_this_round: tuple[int, ...] | None = None  # tables, while play is hand for hand
    spare_threads: tuple[Place, ...] = ()
    tables_opened: int = 0
    threads_opened: int = 0
    channel_lost: bool = False  # until the bot has posted there again
    channel_gone: bool = False  # for good
    played: bool = False  # a hand has finished
    cut_off_since: int | None = None  # some players have no table, or cannot see theirs
    held: bool = False  # for those players, so that nobody gains by sitting idle
    re_entry_ends_at: int | None = None  # while the last player waits for someone to come back
    forfeits: tuple[int, ...] = ()  # for the bounty of each who quit, the places that share it
    last_proposal: Proposal | None = None
    barred: tuple[int, ...] = ()  # hosts who have kicked a player from it, and so may not enter late
    replaced: tuple[ReplacedEntry, ...] = ()  # for its messages; a copy of what the reset saved

    @property
    def expected_entries(self) -> int:
        filling = self.stage is Stage.REGISTERING and not self.terms.schedule
        return self.terms.seats if filling else max(self.entries, MIN_PLAYERS)

    @property
    def level_plan(self) -> LevelPlan:
        """Its levels, or until the start those that it would get now."""
        return self.fixed_plan or self.terms.plan_for(self.expected_entries)

    @property
    def likely_minutes(self) -> int:
        """What the host asked for, if the levels come near that."""
        terms = self.terms
        likely = likely_minutes(
            self.level_plan, self.expected_entries * terms.starting_stack, terms.structure
        )
        return terms.minutes if abs(likely - terms.minutes) <= max(5, terms.minutes // 10) else likely

    @property
    def level(self) -> int:
        return 1 + self.clock.played // self.level_plan.level_seconds

    @property
    def rises_at(self) -> int | None:
        clock = self.clock
        return clock.since and clock.since + self.level * self.level_plan.level_seconds - clock.played

    def settings_at(self, level: int) -> Settings:
        games = self.terms.games
        return replace(
            self.settings,
            lineup=Lineup(games[(level - 1) % len(games)].value),
            structure=self.terms.structure,
            stakes=self.level_plan.stakes(level),
        )

    @property
    def free_seats(self) -> int:
        return self.terms.seats - len(self.entrants)

    @property
    def entries_open(self) -> bool:
        room = self.terms.re_entry or self.free_seats > 0
        late = room and self.stage is Stage.RUNNING and self.level <= self.terms.late_levels
        return late or self.stage is Stage.REGISTERING

    @property
    def entries(self) -> int:
        return sum(each.entries for each in self.entrants)

    @property
    def pool(self) -> int:
        """For the prizes. Its account also holds the bounties."""
        return self.terms.pool_of(self.entries) + self.terms.bounty * len(self.forfeits)

    @property
    def prizes(self) -> tuple[int, ...]:
        """A forfeited bounty raises only those that had not been paid yet."""
        terms, entries, people = self.terms, self.entries, len(self.entrants)
        paid_places = len(terms.prizes_for(self.pool, entries=entries, people=people))
        late = [places for places in self.forfeits if places < paid_places]
        prizes = list(terms.prizes_for(self.pool - terms.bounty * len(late), entries=entries, people=people))
        for places in late:
            for place, more in enumerate(divided(terms.bounty, prizes[:places] if prizes[0] else [1])):
                prizes[place] += more
        return tuple(prizes)

    @property
    def paid_out(self) -> int:
        return sum(each.won for each in self.entrants)

    @property
    def refunded(self) -> bool:
        return self.conclusion is not None and self.conclusion.refunds

    @property
    def paid_in(self) -> int:
        return self.entries * self.terms.buy_in + self.terms.added

    @property
    def series_after(self) -> Series:
        """Its series, with this week counted once that is over."""
        series = self.terms.series
        if self.conclusion in (Conclusion.TOO_FEW, Conclusion.UNPLAYED):
            return series.after_an_empty_week()
        return series.after_a_game(self.id) if self.conclusion and not self.refunded else series

    @property
    def still_in_pool(self) -> int:
        return 0 if self.refunded else self.paid_in - self.paid_out

    @property
    def share_taken_back(self) -> int:
        """Of each prize and bounty, by a reset of the wallets, in hundredths of a per cent."""
        excess = sum(each.excess for each in self.replaced)
        return max(1, round(10_000 * excess / self.paid_in)) if excess and self.paid_in else 0

    @property
    def chips_in_play(self) -> int:
        return self.entries * self.terms.starting_stack - self.chips_removed

    @property
    def stacks(self) -> Stacks:
        return tuple([(each.player.id, each.stack) for each in self.remaining])

    @property
    def proposal(self) -> Proposal | None:
        """The one that play waits for."""
        last = self.last_proposal
        return last if last and not last.closed and self.stage is Stage.RUNNING else None

    @property
    def remaining(self) -> tuple[Entrant, ...]:
        """Everyone without a place."""
        return tuple([each for each in self.entrants if each.out is None])

    def after_restart(self) -> "Tournament":
        """The time that the bot was down counts neither as play nor as a wait."""
        # Before database format 8, only the stacks and prizes showed that a hand had finished.
        moved = any(each.stack not in (0, self.terms.starting_stack) for each in self.entrants)
        return replace(
            self,
            clock=replace(self.clock, since=None),
            played=self.played or moved or self.paid_out > 0,
            stalled_since=None,
            cut_off_since=None,
            re_entry_ends_at=None,
            last_proposal=replace(self.proposal, ends_at=None) if self.proposal else self.last_proposal,
        )

    def find(self, player_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.player.id == player_id), None)

    def entrant(self, player_id: int) -> Entrant:
        return next(each for each in self.entrants if each.player.id == player_id)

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

    def place_of(self, entrant: Entrant) -> int | None:
        """None while they are in, and while the tournament could only be refunded."""
        return self.ranks()[entrant.player.id] if entrant.out and self.played else None

    def with_entrants(self, *changed: Entrant) -> "Tournament":
        new = {each.player.id: each for each in changed}
        return replace(self, entrants=tuple([new.get(each.player.id, each) for each in self.entrants]))
