"""Who is at a table. These values are public, and are saved with open tables."""

from dataclasses import dataclass

from bot.opponents.levels import Level


@dataclass(frozen=True, slots=True)
class Player:
    """The id is ours, not Discord's. Computers have negative ids and a level."""

    id: int
    name: str
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    stack: int  # always what the ledger says: a running hand's bets come off only when it ends
    playing: bool = False
    leaving: bool = False
    timeouts: int = 0
    hands_missed: int = 0

    @property
    def ready(self) -> bool:
        return self.playing and self.stack > 0 and not self.leaving
