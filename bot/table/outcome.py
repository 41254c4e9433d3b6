"""What one step gives: the new table, and everything that must be saved with it."""

from dataclasses import dataclass, replace

from bot.fair.sealed_deck import SealedDeck
from bot.poker.record import HandRecord
from bot.table.accounts import Transfer
from bot.table.past_deal import PastDeal
from bot.table.state import Table


@dataclass(frozen=True, slots=True)
class FinishedHand:
    number: int
    player_ids: tuple[int, ...]
    record: HandRecord
    tournament: bool = False
    played_at: int = 0  # the id of its table, or of its tournament
    channel_id: int = 0  # that it counts under in the league
    nth: int = 0  # among its table's hands
    sealed: SealedDeck | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    table: Table
    transfers: tuple[Transfer, ...] = ()
    finished: FinishedHand | None = None
    amended: FinishedHand | None = None  # its winner has since shown their cards
    voided: PastDeal | None = None
    from_version: int = 0  # the table's before these steps, which is the one that is saved

    def then(self, table: Table, *transfers: Transfer) -> "Outcome":
        """Practice chips never reach the ledger, and neither does a transfer of nothing."""
        real = tuple(each for each in transfers if each.amount and table.format.traits.real_chips)
        return replace(self, table=table, transfers=self.transfers + real)
