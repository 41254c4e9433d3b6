"""What every session shares."""

import random
from dataclasses import dataclass, field

from bot.sessions.background import Background
from bot.sessions.clock import Clock, Delays
from bot.storage.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    db: Database
    background: Background
    rng: random.Random = field(default_factory=random.SystemRandom)

    @property
    def clock(self) -> Clock:
        return self.background.clock

    @property
    def delays(self) -> Delays:
        return self.background.delays
