"""One player's turn to choose the game. It is public, and is saved with an open table."""

from dataclasses import dataclass
from enum import StrEnum

from bot.table.twists import Twist

SECONDS_TO_CHOOSE = 20


class ChoiceStage(StrEnum):
    OPEN = "open"
    MADE = "made"
    LAPSED = "lapsed"  # the time ran out
    DEALT = "dealt"  # its first hand has begun


@dataclass(frozen=True, slots=True)
class Choice:
    player_id: int
    chair: int  # from which the next choice passes on, even if the player has left
    stage: ChoiceStage = ChoiceStage.OPEN
    twist: Twist | None = None  # with which the menu offers its games, while the choice is open

    @property
    def awaits_its_deal(self) -> bool:
        return self.stage in (ChoiceStage.MADE, ChoiceStage.LAPSED)
