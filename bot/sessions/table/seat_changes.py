"""What one change of a table means for the other tables, and for its cash night."""

from dataclasses import dataclass

from bot.table.seats import Player
from bot.table.views import TableView


@dataclass(frozen=True, slots=True)
class SeatChanges:
    just_seated: tuple[int, ...] = ()  # the players who came from the waiting list
    company: Player | None = None  # who has sat down, or asked to be dealt in, where players were lacking
    got_company: tuple[int, ...] = ()  # the others who were waiting there
    concerns_night: bool = False  # a bet, for one, does not

    @classmethod
    def between(cls, before: TableView, after: TableView) -> "SeatChanges":
        waited = {seat.player.id for seat in before.waiting}
        company = _company(before, after) if before.lacks_players else None
        return cls(
            just_seated=tuple([seat.player.id for seat in after.seats if seat.player.id in waited]),
            company=company,
            got_company=tuple(
                [seat.player.id for seat in before.seats if company and seat.player != company]
            ),
            concerns_night=after.closed or _followed_by_night(before) != _followed_by_night(after),
        )


def _company(before: TableView, after: TableView) -> Player | None:
    was_ready = {seat.player.id: seat.ready for seat in before.seats}
    came = (
        seat.player
        for seat in after.seats
        if seat.player.id not in was_ready or (seat.ready and not was_ready[seat.player.id])
    )
    return next(came, None)


def _followed_by_night(view: TableView) -> object:
    return view.seats, view.waiting, view.running is None, view.ending, view.pause, view.lineup, view.settings
