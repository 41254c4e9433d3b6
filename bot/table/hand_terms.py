"""What a hand was dealt under, and to whom. Saved with open tables."""

from dataclasses import dataclass

from bot.poker.rules import Rules
from bot.table.seats import Player
from bot.table.settings import Lineup


@dataclass(frozen=True, slots=True)
class HandTerms:
    """It outlasts a void, so that the hand's message does not follow later changes at the table."""

    rules: Rules
    lineup: Lineup
    list_folded: bool
    players: tuple[Player, ...]
    stacks: tuple[int, ...]  # before the antes
    level: int = 0  # of its tournament
