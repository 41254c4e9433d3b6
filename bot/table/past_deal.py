"""A sealed hand that is over or was voided, with what its proof is made from."""

from dataclasses import dataclass

from bot.fair.sealed_deck import SealedDeck
from bot.poker.record import HandRecord
from bot.table.seats import Player


@dataclass(frozen=True, slots=True)
class PastDeal:
    number: int
    players: tuple[Player, ...]
    record: HandRecord
    sealed: SealedDeck
    voided: bool = False
