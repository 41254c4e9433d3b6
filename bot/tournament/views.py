"""What a lobby shows: the tournament, and who sits where."""

from dataclasses import dataclass

from bot.event.stages import Conclusion, Stage
from bot.event.table_summary import TableSummary
from bot.table.dealing import is_running_out
from bot.table.status import Pause
from bot.tournament.progress import Progress
from bot.tournament.seating import tables_missing
from bot.tournament.state import Tournament
from bot.tournament.timing import is_break_due


@dataclass(frozen=True, slots=True)
class TournamentView:
    tournament: Tournament
    tables: tuple[TableSummary, ...]
    tables_missing: int
    on_break: bool
    running_out: int = 0  # hands whose players are all in, and whose last cards are being dealt

    @property
    def event(self) -> Tournament:
        return self.tournament

    @property
    def player_ids(self) -> list[int]:
        return [each.player.id for each in self.tournament.entrants if each.player.level is None]

    @property
    def next_table_number(self) -> int:
        return max(self.tournament.threads_opened, len(self.tables) + len(self.spare_threads)) + 1

    @property
    def spare_threads(self) -> tuple[int, ...]:
        """Those that have no table now, and are kept for one."""
        return () if self.is_over else tuple(each.channel_id for each in self.tournament.spare_threads)

    @property
    def threads(self) -> set[int]:
        at_tables = {table.channel_id for table in self.tables} - {self.tournament.place.channel_id}
        return at_tables | set(self.spare_threads)

    @property
    def is_running(self) -> bool:
        return self.tournament.stage is Stage.RUNNING

    @property
    def is_over(self) -> bool:
        return self.tournament.stage is Stage.OVER

    @property
    def conclusion(self) -> Conclusion | None:
        return self.tournament.conclusion

    @property
    def likely_minutes(self) -> int:
        return self.tournament.likely_minutes

    def holds_chips_of(self, player_id: int) -> bool:
        """A prize or a refund may yet come to someone who is out."""
        return not self.is_over and self.tournament.find(player_id) is not None

    def staked_by(self, player_id: int) -> int:
        return self.tournament.terms.buy_in if self.tournament.is_in(player_id) else 0

    @property
    def threads_wanted(self) -> int:
        tournament = self.tournament
        return max(self.tables_missing - len(tournament.spare_threads), 0) if tournament.terms.threads else 0

    def channel_of(self, player_id: int) -> int | None:
        return next((table.channel_id for table in self.tables if player_id in table.player_ids), None)


def tournament_view(progress: Progress) -> TournamentView:
    tables = tuple(
        TableSummary(
            table.tournament.table_number,
            table.place.channel_id,
            tuple(seat.player.id for seat in table.seats),
        )
        for table in progress.tables.values()
        if table.tournament
    )
    tournament = progress.tournament
    deals = filter(
        None, (table.running for table in progress.tables.values() if table.pause is not Pause.FAULT)
    )
    running_out = sum(is_running_out(deal.hand) for deal in deals)
    return TournamentView(tournament, tables, tables_missing(progress), is_break_due(tournament), running_out)
