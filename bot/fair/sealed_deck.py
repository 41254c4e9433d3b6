"""A shuffled deck with the key to its salts. It is as secret as the cards."""

import hmac
import random
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bot.fair.hashing import POSITIONS, card_hash, fingerprint_of, order_of, seal_of
from bot.poker.cards import DECK, Cards

KEY_BYTES, SALT_BYTES = 32, 16


@dataclass(frozen=True, slots=True)
class Shuffle:
    cards: Cards = field(repr=False)
    # In hex. A seal decides the order, so a deck that must be dealt as it lies has no key, and no proof.
    key: str = field(default="", repr=False)


def shuffled(rng: random.Random) -> Shuffle:
    return Shuffle(tuple(rng.sample(DECK, len(DECK))), rng.randbytes(KEY_BYTES).hex())


@dataclass(frozen=True, slots=True)
class Cut:
    """The order depends on the hash alone, so a forgotten player's text can go and the proof still holds."""

    hash: str
    text: str = field(repr=False)  # empty once erased
    player_id: int = 0


@dataclass(frozen=True, slots=True)
class SealedDeck:
    table_id: int
    deal: int  # counted at its table, since a hand gets its number only when it is dealt
    cards: Cards = field(repr=False)
    key: str = field(repr=False)
    cuts: tuple[Cut, ...] = ()

    def salt(self, position: int) -> str:
        return hmac.digest(bytes.fromhex(self.key), bytes([position]), "sha256")[:SALT_BYTES].hex()

    def hashes(self) -> tuple[str, ...]:
        return tuple(card_hash(self.salt(position), self.cards[position]) for position in POSITIONS)

    def seal(self) -> str:
        return _seal(self.table_id, self.deal, self.cards, self.key)

    def fingerprint(self) -> str:
        return fingerprint_of(self.seal(), (cut.hash for cut in self.cuts))

    def in_dealing_order(self) -> Cards:
        order = order_of(self.seal(), (cut.hash for cut in self.cuts))
        return tuple(self.cards[position] for position in order)

    def without_text_of(self, player_id: int) -> "SealedDeck":
        cuts = (replace(cut, text="") if cut.player_id == player_id else cut for cut in self.cuts)
        return replace(self, cuts=tuple(cuts))


# Every view of a table needs its seal, which takes over a hundred hashes.
@lru_cache(maxsize=4096)
def _seal(table_id: int, deal: int, cards: Cards, key: str) -> str:
    return seal_of(table_id, deal, SealedDeck(table_id, deal, cards, key).hashes())
