"""A cash night as it is saved: who has signed up, and which tables it has. It holds no chips."""

import math
from dataclasses import dataclass, field

from bot.event.schedule import Schedule
from bot.event.stages import Conclusion, Stage
from bot.event.table_summary import TableSummary
from bot.table.place import Place
from bot.table.price import Price
from bot.table.seats import Player
from bot.table.settings import BuyIn, Overrides, Settings

MAX_SIGN_UPS = 80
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


@dataclass(frozen=True, slots=True)
class LeftOut:
    """Someone who had signed up, and could not be seated."""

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
    stage: Stage = Stage.REGISTERING  # it runs until its last table closes
    called_off: Conclusion | None = None
    players: tuple[Player, ...] = ()
    reminded: bool = False
    opening_since: int = 0
    others_present: int = 0  # at the channel's table when the night opens, without having signed up
    places: tuple[Place, ...] = ()  # for its tables
    seated: bool = False  # its tables have been opened
    tables: tuple[TableSummary, ...] = ()  # where those who had signed up were seated
    open_channels: tuple[int, ...] = ()  # that have one of its tables now
    left_out: tuple[LeftOut, ...] = ()
    host_id: int = 0
    channel_lost: bool = False  # until the bot has posted there again
    agreements: tuple[Agreement, ...] = ()  # an older release saved none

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
    def is_opening(self) -> bool:
        return self.stage is Stage.RUNNING and not self.seated

    def has(self, place: Place) -> bool:
        """Whether it was given that channel or thread for a table."""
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
        return self.stage is Stage.RUNNING and bool(channel_ids & {place.channel_id, opened_from})

    @property
    def threads_wanted(self) -> int:
        needed = math.ceil((len(self.players) + self.others_present) / self.settings.seats)
        return max(needed - len(self.places), 0) if self.is_opening and self.terms.threads else 0
