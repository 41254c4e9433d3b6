"""The kinds of table. All that differs between them is said here."""

from dataclasses import dataclass
from enum import StrEnum


class Format(StrEnum):
    CASH = "cash"
    PRACTICE = "practice"
    TOURNAMENT = "tournament"
    PRACTICE_TOURNAMENT = "practice-tournament"

    @property
    def traits(self) -> "Traits":
        return _TRAITS[self]


@dataclass(frozen=True, slots=True)
class Traits:
    real_chips: bool = False  # stacks are bought from wallets, and kept in the ledger
    # Nothing is at stake or recorded. Newcomers are dealt in at once, and there are hints and Skip.
    practice: bool = False
    # Its tournament sets the stakes, seats and unseats the players, and closes it. The absent are dealt in.
    tournament: bool = False


_TRAITS = {
    Format.CASH: Traits(real_chips=True),
    Format.PRACTICE: Traits(practice=True),
    Format.TOURNAMENT: Traits(tournament=True),
    Format.PRACTICE_TOURNAMENT: Traits(practice=True, tournament=True),
}
