"""What every session shares."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.fair.sealed_deck import Shuffle, shuffled
from bot.sessions.background import Background
from bot.sessions.clock import Clock, Delays
from bot.sessions.troubles import EventMissed
from bot.sessions.workers import Workers
from bot.shards import EVERY_SERVER, Shards
from bot.storage.database import Database
from bot.table.state import Table


async def _always(_guild_id: int) -> bool:
    return True


@dataclass(frozen=True, slots=True)
class Services:
    db: Database
    background: Background
    rng: random.Random = field(default_factory=random.SystemRandom)
    workers: Workers = field(default_factory=Workers)
    shards: Shards = EVERY_SERVER  # other servers in the database belong to other processes
    # Whether a click in this server would reach us just now.
    hears_from: Callable[[int], Awaitable[bool]] = _always
    shuffle: Callable[[random.Random], Shuffle] = shuffled  # for a deal whose seal nobody has asked for
    on_missed: Callable[[EventMissed], None] = lambda _: None
    # By server and player: their practice table as it was when it made way for a real one.
    kept_practice: dict[tuple[int, int], Table] = field(default_factory=dict, repr=False)

    @property
    def clock(self) -> Clock:
        return self.background.clock

    @property
    def delays(self) -> Delays:
        return self.background.delays
