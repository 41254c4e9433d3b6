"""One of an event's tables, as its lobby lists it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableSummary:
    number: int
    channel_id: int
    player_ids: tuple[int, ...]
