"""Naming one decision in a hand, and what a player may choose ahead of it."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Decision:
    """One moment in one hand. The turn counts the hand's events, so it fixes the price too."""

    table_id: int
    hand: int
    turn: int


class Plan(StrEnum):
    CHECK_FOLD = "check-fold"
    CALL = "call"
    FOLD = "fold"
