"""What one step gives: the tournament and its tables, and everything that must be saved with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.table.accounts import Transfer
from bot.table.outcome import Outcome
from bot.table.requests import Request
from bot.table.state import Table
from bot.table.step import step
from bot.tournament.state import Entrant, Tournament


@dataclass(frozen=True, slots=True)
class Progress:
    tournament: Tournament
    tables: Mapping[int, Table]  # the open ones, oldest first
    outcomes: Mapping[int, Outcome] = field(default_factory=dict)  # by table, for those that changed
    transfers: tuple[Transfer, ...] = ()

    def changing(self, **changes: Any) -> "Progress":
        return replace(self, tournament=replace(self.tournament, **changes))

    def with_entrants(self, *changed: Entrant) -> "Progress":
        return replace(self, tournament=self.tournament.with_entrants(*changed)) if changed else self

    def paying(self, *transfers: Transfer) -> "Progress":
        return replace(self, transfers=self.transfers + tuple(each for each in transfers if each.amount))

    def with_table(self, table: Table) -> "Progress":
        return self._after(Outcome(table, from_version=table.version))

    def asking(self, table_id: int, request: Request) -> "Progress":
        return self._after(step(self.tables[table_id], request))

    def _after(self, outcome: Outcome) -> "Progress":
        table = outcome.table
        if earlier := self.outcomes.get(table.id):
            outcome = replace(
                outcome,
                finished=outcome.finished or earlier.finished,
                amended=outcome.amended or earlier.amended,
                voided=outcome.voided or earlier.voided,
                from_version=earlier.from_version,
            )
        tables = {key: each for key, each in {**self.tables, table.id: table}.items() if not each.closed}
        return replace(self, tables=tables, outcomes={**self.outcomes, table.id: outcome})

    def table_of(self, player_id: int) -> Table | None:
        return next((table for table in self.tables.values() if table.find(player_id)), None)

    @property
    def unseated(self) -> list[Entrant]:
        seated = {seat.player.id for table in self.tables.values() for seat in table.seats}
        return [each for each in self.tournament.entrants if each.stack and each.player.id not in seated]

    @property
    def paused(self) -> bool:
        """By a host, or by a fault at one of its tables."""
        return self.tournament.paused or any(table.pause for table in self.tables.values())

    @property
    def between_hands(self) -> bool:
        return not any(table.running for table in self.tables.values())
