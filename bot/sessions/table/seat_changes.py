"""What one change of a table means for the other tables, and for its cash night."""

from dataclasses import dataclass

from bot.table.views import TableView


@dataclass(frozen=True, slots=True)
class SeatChanges:
    just_seated: tuple[int, ...] = ()  # the players who came from the waiting list
    got_company: tuple[int, ...] = ()  # those who were waiting for players, if one has come
    concerns_night: bool = False  # a bet, for one, does not

    @classmethod
    def between(cls, before: TableView, after: TableView) -> "SeatChanges":
        waited = {seat.player.id for seat in before.waiting}
        joined = before.lacks_players and len(after.seats) > len(before.seats)
        return cls(
            just_seated=tuple([seat.player.id for seat in after.seats if seat.player.id in waited]),
            got_company=tuple([seat.player.id for seat in before.seats if joined]),
            concerns_night=after.closed or _followed_by_night(before) != _followed_by_night(after),
        )


def _followed_by_night(view: TableView) -> object:
    return view.seats, view.waiting, view.running is None, view.ending, view.pause, view.lineup, view.settings
