"""Which of a night's tables could be spared, and where their players would go."""

from collections.abc import Sequence

from bot.table.views import TableView


def _people(table: TableView) -> int:
    return sum(not seat.leaving for seat in table.seats + table.waiting)


def _free(table: TableView) -> int:
    return max(table.capacity - len(table.seats) - len(table.waiting), 0)


def _kept_and_spared(
    table: TableView, tables: Sequence[TableView]
) -> tuple[list[TableView], list[TableView]]:
    """Among those with this one's game and stakes. Of two as full the channel's own stays, for latecomers."""
    alike = [
        each
        for each in tables
        if (each.lineup, each.settings) == (table.lineup, table.settings) and not (each.ending or each.pause)
    ]
    alike.sort(key=lambda each: (-_people(each), bool(each.place.parent_id), each.id))
    for kept in range(1, len(alike)):
        if sum(map(_free, alike[:kept])) >= sum(map(_people, alike[kept:])):
            return alike[:kept], alike[kept:]
    return alike, []


def could_be_spared(table: TableView, tables: Sequence[TableView]) -> bool:
    return any(each.id == table.id for each in _kept_and_spared(table, tables)[1])


def destination(table: TableView, tables: Sequence[TableView]) -> TableView | None:
    """The one with the most free seats, among those that stay."""
    kept, _ = _kept_and_spared(table, tables)
    return max((each for each in kept if each.id != table.id and _free(each)), key=_free, default=None)
