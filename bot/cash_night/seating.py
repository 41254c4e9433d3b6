"""Where a night seats whoever comes, and whom it moves so that nobody waits alone while another does."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.poker.rules import MIN_PLAYERS
from bot.table.seating import MAX_WAITING
from bot.table.seats import Seat
from bot.table.views import TableView
from bot.table.waits import WaitKind


@dataclass(frozen=True, slots=True)
class Move:
    seat: Seat
    source: TableView
    target: TableView

    @property
    def leaves_a_chair(self) -> bool:
        return self.seat in self.source.seats


def _ready(table: TableView) -> list[Seat]:
    return [seat for seat in table.seats if seat.ready]


def is_idle(table: TableView) -> bool:
    """Whether it has too few players to deal."""
    return table.wait is not None and table.wait.kind is WaitKind.IDLE


def table_for_a_newcomer(tables: Sequence[TableView], asked_in: int) -> TableView | None:
    """The table that the next to come should join, or None if there is none.

    A free seat goes before a waiting list, and a table with players before one where all sit out. The longest
    waiting list is chosen, since two on one list get a table of their own.
    """

    def merit(table: TableView) -> tuple[bool, bool, int, bool, int]:
        is_here = table.place.channel_id == asked_in
        waiting = len(table.waiting) if len(table.waiting) < MAX_WAITING else -1
        return table.has_room, bool(_ready(table)), waiting, is_here, len(table.seats)

    return max((each for each in tables if not each.ending), key=merit, default=None)


def due_move(tables: Sequence[TableView]) -> Move | None:
    """A move that gives a game to someone who has none, between tables with the same game and stakes."""
    playable = sorted((each for each in tables if not (each.ending or each.pause)), key=_better_to_keep)
    for source in playable:
        for target in reversed(playable):
            alike = (source.lineup, source.settings) == (target.lineup, target.settings)
            seat = _would_move(source, target) if alike and source.id != target.id else None
            if seat and not target.find(seat.player.id):
                return Move(seat, source, target)
    return None


def _better_to_keep(table: TableView) -> tuple[int, bool, int]:
    return len(_ready(table)), not table.place.parent_id, -table.id


def _would_move(source: TableView, target: TableView) -> Seat | None:
    if source.waiting:
        would_pair_up = len(source.waiting) == len(target.waiting) == MIN_PLAYERS - 1
        return source.waiting[0] if target.has_room or would_pair_up else None
    alone = _ready(source) if is_idle(source) else []
    return alone[0] if alone and target.has_room and _ready(target) else None


def overflowing(tables: Sequence[TableView]) -> TableView | None:
    """A table whose waiting list could have a game of its own."""
    return next((each for each in tables if each.offers_second_table and not each.pause), None)
