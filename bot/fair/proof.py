"""A hand's proof for one reader, and checking it against the cards that this reader knows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.fair.hashing import card_hash, cut_hash, fingerprint_of, order_of, seal_of
from bot.fair.places import known_cards
from bot.fair.sealed_deck import Cut, SealedDeck
from bot.poker.cards import label
from bot.poker.view import FinishedHandView


@dataclass(frozen=True, slots=True)
class Proof:
    table_id: int
    deal: int
    seal: str
    hashes: tuple[str, ...]
    cuts: tuple[Cut, ...]
    salts: Mapping[int, str] = field(repr=False)  # by sealed position

    def order(self) -> tuple[int, ...]:
        return order_of(self.seal, (cut.hash for cut in self.cuts))

    def fingerprint(self) -> str:
        return fingerprint_of(self.seal, (cut.hash for cut in self.cuts))


class Mismatch(StrEnum):
    SEAL = "seal"
    CUT = "cut"
    NO_SALT = "no-salt"
    CARD = "card"
    SPARE_SALT = "spare-salt"


@dataclass(frozen=True, slots=True)
class Finding:
    mismatch: Mismatch
    fields: Mapping[str, int | str]


def proof_for(hand: FinishedHandView, deck: SealedDeck) -> Proof:
    """A salt lets its holder try all 52 cards against its hash, so only a card in the view gets one."""
    hashes = deck.hashes()
    seal = seal_of(deck.table_id, deck.deal, hashes)
    order = order_of(seal, (cut.hash for cut in deck.cuts))
    seen = [order[dealt.place] for dealt, _ in known_cards(hand)]
    salts = {position: deck.salt(position) for position in seen}
    return Proof(deck.table_id, deck.deal, seal, hashes, deck.cuts, salts)


def first_mismatch(hand: FinishedHandView, proof: Proof) -> Finding | None:
    return seal_mismatch(proof) or card_mismatch(hand, proof) or spare_salt(hand, proof)


def seal_mismatch(proof: Proof) -> Finding | None:
    if (computed := seal_of(proof.table_id, proof.deal, proof.hashes)) != proof.seal:
        return Finding(Mismatch.SEAL, {"computed": computed})
    for number, cut in enumerate(proof.cuts, 1):
        if cut.text and cut_hash(proof.seal, cut.text) != cut.hash:
            return Finding(Mismatch.CUT, {"number": number})
    return None


def card_mismatch(hand: FinishedHandView, proof: Proof) -> Finding | None:
    order = proof.order()
    for dealt, card in known_cards(hand):
        position = order[dealt.place]
        salt = proof.salts.get(position)
        if salt is None or card_hash(salt, card) != proof.hashes[position]:
            player = 0 if dealt.seat is None else dealt.seat + 1
            return Finding(
                Mismatch.NO_SALT if salt is None else Mismatch.CARD,
                {"card": label(card), "player": player, "nth": dealt.index + 1, "position": position},
            )
    return None


def spare_salt(hand: FinishedHandView, proof: Proof) -> Finding | None:
    """Without this, a card that does not fit could be passed off as unknown."""
    order = proof.order()
    spare = proof.salts.keys() - {order[dealt.place] for dealt, _ in known_cards(hand)}
    return Finding(Mismatch.SPARE_SALT, {"position": min(spare)}) if spare else None
