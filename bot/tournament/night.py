"""A cash night: who has signed up, until its tables open. It holds no chips."""

import math
from dataclasses import dataclass, field, replace

from bot.poker.rules import MAX_PLAYERS
from bot.table.place import Place
from bot.table.seats import Player
from bot.table.settings import Settings
from bot.tournament.schedule import Schedule
from bot.tournament.state import Conclusion, Stage, derived_id
from bot.tournament.views import TableSummary

MAX_SIGN_UPS = 80


@dataclass(frozen=True, slots=True)
class NightTerms:
    name: str
    schedule: Schedule
    threads: bool = True
    listed: bool = False
    minutes: int = 180  # for its listing alone
    practice: bool = False


@dataclass(frozen=True, slots=True)
class Night:
    """It is its own view, and has the properties that a lobby asks of a tournament's."""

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
    others_present: int = 0  # at the channel's table when the night opens, without having signed up
    places: tuple[Place, ...] = ()  # for its tables
    tables: tuple[TableSummary, ...] = ()

    @property
    def event(self) -> "Night":
        return self

    @property
    def player_ids(self) -> list[int]:
        return [player.id for player in self.players]

    @property
    def is_running(self) -> bool:
        """Its time has come, and its tables are being opened."""
        return self.stage is Stage.RUNNING

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def threads_wanted(self) -> int:
        needed = math.ceil((len(self.players) + self.others_present) / MAX_PLAYERS)
        return max(needed - len(self.places), 0) if self.is_running and self.terms.threads else 0

    @property
    def next_table_number(self) -> int:
        return len(self.places) + 1

    def holds_chips_of(self, player_id: int) -> bool:
        return False

    def staked_by(self, player_id: int) -> int:
        return 0

    def following(self, now: int) -> "Night | None":
        schedule = self.terms.schedule.following(now)
        if schedule is None or self.called_off is Conclusion.CANCELLED:
            return None
        terms = replace(self.terms, schedule=schedule)
        return Night(derived_id(self.id, "next"), self.place, terms, now, self.settings, version=1)
