"""A cash night as it is saved: who has signed up, until its tables open. It holds no chips."""

import math
from dataclasses import dataclass, field

from bot.table.place import Place
from bot.table.seats import Player
from bot.table.settings import Settings
from bot.tournament.schedule import Schedule
from bot.tournament.state import Conclusion, Stage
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
    role_id: int | None = None  # to tell about it


@dataclass(frozen=True, slots=True)
class LeftOut:
    """Someone who had signed up, and could not be seated."""

    player_id: int
    short_of_chips: bool


@dataclass(frozen=True, slots=True)
class Night:
    id: int
    place: Place
    terms: NightTerms
    created_at: int
    settings: Settings = field(default_factory=Settings)
    version: int = 0
    stage: Stage = Stage.REGISTERING  # it is running while its tables are being opened
    called_off: Conclusion | None = None
    players: tuple[Player, ...] = ()
    reminded: bool = False
    opening_since: int = 0
    others_present: int = 0  # at the channel's table when the night opens, without having signed up
    places: tuple[Place, ...] = ()  # for its tables
    tables: tuple[TableSummary, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    host_id: int = 0
    channel_lost: bool = False  # until the bot has posted there again

    @property
    def player_ids(self) -> list[int]:
        return [player.id for player in self.players]

    @property
    def threads_wanted(self) -> int:
        needed = math.ceil((len(self.players) + self.others_present) / self.settings.seats)
        return max(needed - len(self.places), 0) if self.stage is Stage.RUNNING and self.terms.threads else 0
