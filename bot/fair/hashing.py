"""The public arithmetic of a proof. Downloaded hands depend on it, so any change needs a new `VERSION`."""

from collections.abc import Iterable
from hashlib import sha256

from bot.poker.cards import DECK, Card, to_codes

VERSION = 1
POSITIONS = range(len(DECK))
_FINGERPRINT_DIGITS = 16


def _hash(*parts: object) -> str:
    return sha256(":".join(map(str, parts)).encode()).hexdigest()


def card_hash(salt: str, card: Card) -> str:
    return _hash("card", salt, to_codes([card]))


def seal_of(table_id: int, deal: int, hashes: Iterable[str]) -> str:
    return _hash("seal", table_id, deal, *hashes)


def cut_hash(seal: str, text: str) -> str:
    return _hash("cut", seal, text)


def fingerprint_of(seal: str, cut_hashes: Iterable[str]) -> str:
    """The start of the seed, which covers the seal and every cut. It is short enough to compare by eye."""
    return _hash("seed", seal, *cut_hashes)[:_FINGERPRINT_DIGITS]


def order_of(seal: str, cut_hashes: Iterable[str]) -> tuple[int, ...]:
    """The sealed positions, from the top of the deck that is dealt. A sort by hashes favours no order."""
    seed = _hash("seed", seal, *cut_hashes)
    return tuple(sorted(POSITIONS, key=lambda position: _hash("order", seed, position)))
