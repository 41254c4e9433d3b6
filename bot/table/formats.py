"""The kinds of table. All that differs between them is said here."""

from dataclasses import dataclass
from enum import StrEnum


class Format(StrEnum):
    CASH = "cash"
    PRACTICE = "practice"

    @property
    def traits(self) -> "Traits":
        return _TRAITS[self]


@dataclass(frozen=True, slots=True)
class Traits:
    # Stacks are bought from wallets and kept in the ledger. Otherwise chips are free, and never run out.
    real_chips: bool
    keeps_history: bool
    deals_newcomers_in: bool  # without waiting for their `/ante`
    offers_hints: bool
    skippable: bool  # a hand with only computers left in it


_TRAITS = {
    Format.CASH: Traits(
        real_chips=True, keeps_history=True, deals_newcomers_in=False, offers_hints=False, skippable=False
    ),
    Format.PRACTICE: Traits(
        real_chips=False, keeps_history=False, deals_newcomers_in=True, offers_hints=True, skippable=True
    ),
}
