"""A cash night as it is saved: who has signed up, and which tables it has. It holds no chips."""

from dataclasses import dataclass, field

from bot.event.schedule import Schedule
from bot.event.series import Series
from bot.event.stages import Conclusion, Stage
from bot.event.table_summary import TableSummary
from bot.table.place import Place
from bot.table.price import Price
from bot.table.seats import Player
from bot.table.settings import BuyIn, Overrides, Settings

MAX_SIGN_UPS = 80
MOST_THREADS = 20
QUIET_SECONDS = 3600  # how long a night stays open without a hand
WARNING_SECONDS = 600  # before that is up
_NOT_YET_READ = Schedule(0)


@dataclass(frozen=True, slots=True)
class NightTerms:
    name: str
    schedule: Schedule = _NOT_YET_READ
    threads: bool = True
    listed: bool = False
    minutes: int = 180  # for its listing alone
    practice: bool = False
    role_id: int | None = None  # to tell about it
    choices: Overrides = field(default_factory=Overrides)  # its own game and stakes
    series: Series = field(default_factory=Series)


@dataclass(frozen=True, slots=True)
class LeftOut:
    """Someone whom an older release could not seat at the start."""

    player_id: int
    short_of_chips: bool
    buy_in_rose: bool = False  # the least is now more than they signed up for


@dataclass(frozen=True, slots=True)
class Agreement:
    """The stakes and buy-ins that someone signed up for."""

    player_id: int
    price: Price
    buy_in: BuyIn

    def covers(self, settings: Settings) -> bool:
        now, then = settings.buy_in, self.buy_in
        dearer = now.least > then.least or now.usual > then.usual
        return not (dearer or Price.of(settings).is_far_above(self.price))


@dataclass(frozen=True, slots=True)
class Night:
    id: int
    place: Place
    terms: NightTerms
    created_at: int
    settings: Settings = field(default_factory=Settings)
    version: int = 0
    stage: Stage = Stage.REGISTERING
    called_off: Conclusion | None = None
    players: tuple[Player, ...] = ()
    reminded: bool = False
    opening_since: int = 0
    places: tuple[Place, ...] = ()  # the threads that were opened for its tables
    seated: bool = False  # it has been open for play
    open_channels: tuple[int, ...] = ()  # that have one of its tables now
    host_id: int = 0
    channel_lost: bool = False  # until the bot has posted there again
    agreements: tuple[Agreement, ...] = ()  # an older release saved none
    spare_thread: int | None = None  # one that has had no table yet. One that has may since be deleted.
    lacks_a_place: bool = False  # for its first table, or for a waiting list
    alone_ids: tuple[int, ...] = ()  # all who are seated, while no table deals and one of them is ready to
    played: bool = False  # a hand has been dealt
    closes_at: int | None = None  # while no table deals
    warned: bool = False  # that it will close then
    closing: bool = False  # a host has ended it, and its tables finish their hands
    # An older release seated everyone at the start, and saved these.
    others_present: int = 0
    tables: tuple[TableSummary, ...] = ()
    left_out: tuple[LeftOut, ...] = ()

    def agreement_of(self, player_id: int) -> Agreement:
        present = Agreement(player_id, Price.of(self.settings), self.settings.buy_in)
        return next((each for each in self.agreements if each.player_id == player_id), present)

    def is_too_dear_for(self, player_id: int) -> bool:
        """Whether a seat takes more than the buy-in that they signed up for."""
        return self.settings.buy_in.least > self.agreement_of(player_id).buy_in.usual

    @property
    def asked_again(self) -> list[int]:
        """Until the start, those who signed up for less than it now costs."""
        agreements = self.agreements if self.stage is Stage.REGISTERING else ()
        return [each.player_id for each in agreements if not each.covers(self.settings)]

    @property
    def player_ids(self) -> list[int]:
        return [player.id for player in self.players]

    @property
    def is_open(self) -> bool:
        """Whether it seats those who come."""
        return self.stage is Stage.RUNNING and not self.closing

    @property
    def series_after(self) -> Series:
        """Its series, with this week counted once that is over."""
        series = self.terms.series
        if self.stage is not Stage.OVER or self.called_off:
            return series
        return series.after_a_game(self.id) if self.played else series.after_an_empty_week()

    def has(self, place: Place) -> bool:
        """Whether that thread was opened for one of its tables."""
        return any(each.channel_id == place.channel_id for each in self.places)

    def overlaps(self, starts_at: int, minutes: int, now: int) -> bool:
        """Whether both would probably be played at once. One that is running may go on for long."""
        own_start = self.terms.schedule.starts_at
        likely_end = max(own_start, now) + 60 * self.terms.minutes
        return (
            self.stage is not Stage.OVER and own_start < starts_at + 60 * minutes and starts_at < likely_end
        )

    def takes(self, place: Place, opened_from: int | None) -> bool:
        """Whether a cash table that opens there now is one of its own."""
        channel_ids = {each.channel_id for each in (self.place, *self.places)}
        return self.is_open and bool(channel_ids & {place.channel_id, opened_from})

    @property
    def threads_wanted(self) -> int:
        may_open = self.terms.threads and len(self.places) < MOST_THREADS
        return int(self.is_open and self.lacks_a_place and may_open and self.spare_thread is None)
