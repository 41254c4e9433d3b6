"""What shows only when proofs are compared with each other: a deck dealt twice, and deals left out."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from itertools import pairwise

from bot.fair.proof import Proof
from bot.poker.events import Acted
from bot.poker.record import HandRecord


class Likeness(StrEnum):
    COPY = "copy"  # such as two players' downloads of one hand
    SAME_DECK = "same-deck"
    SAME_DEAL = "same-deal"  # another deck under the same table and deal


@dataclass(frozen=True, slots=True)
class Repeat:
    likeness: Likeness
    source: str  # of the earlier hand


@dataclass(frozen=True, slots=True)
class Gap:
    table_id: int
    first: int
    last: int


def _digest(*parts: object) -> bytes:
    """So that a large export's hands need not stay in memory."""
    return sha256(repr(parts).encode()).digest()


class DealsSeen:
    def __init__(self) -> None:
        self._decks: dict[bytes, tuple[bytes, str]] = {}
        self._deals: defaultdict[int, dict[int, str]] = defaultdict(dict)

    def add(self, source: str, number: str, proof: Proof, record: HandRecord) -> Repeat | None:
        """A deck is known by its hashes, since it could be sealed again under another table or deal."""
        deck, deals = _digest(sorted(proof.hashes)), self._deals[proof.table_id]
        # Names and known cards differ between readers of one hand. The betting does not.
        betting = [event for event in record.events if isinstance(event, Acted)]
        hand = _digest(number, proof.order(), record.rules, record.starting_stacks, betting)
        same_deal = deals.get(proof.deal)
        deals.setdefault(proof.deal, source)
        if deck in self._decks:
            earlier, where = self._decks[deck]
            return Repeat(Likeness.COPY if earlier == hand else Likeness.SAME_DECK, where)
        self._decks[deck] = (hand, source)
        return Repeat(Likeness.SAME_DEAL, same_deal) if same_deal else None

    def gaps(self) -> Iterator[Gap]:
        for table_id, deals in self._deals.items():
            for before, after in pairwise(sorted(deals)):
                if after > before + 1:
                    yield Gap(table_id, before + 1, after - 1)
