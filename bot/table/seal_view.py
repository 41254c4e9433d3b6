"""What one reader may be shown of a table's seals."""

from dataclasses import dataclass

from bot.fair.proof import Proof, proof_for
from bot.fair.sealed_deck import SealedDeck
from bot.poker.redaction import seen_by
from bot.poker.view import FinishedHandView
from bot.table.past_deal import PastDeal
from bot.table.sealing import last_deal
from bot.table.seats import Player
from bot.table.state import Table


@dataclass(frozen=True, slots=True)
class DeckView:
    """What the whole channel is shown of a sealed deck."""

    fingerprint: str
    cut_by: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ShownSeal:
    """Other players' texts wait for the proof."""

    seal: str
    fingerprint: str
    cut_by: tuple[int, ...]
    own_cut: str
    cut_last: bool  # whether the reader did
    cut_hashes: tuple[str, ...]  # or an earlier text could be rewritten once the last is known


@dataclass(frozen=True, slots=True)
class ProvedHand:
    number: int
    players: tuple[Player, ...]
    view: FinishedHandView
    proof: Proof
    voided: bool


@dataclass(frozen=True, slots=True)
class SealView:
    table_id: int
    hand_number: int
    next: ShownSeal | None
    running: ShownSeal | None
    last_practice_hand: ProvedHand | None  # which no history holds

    @property
    def cutters(self) -> set[int]:
        past = self.last_practice_hand.proof.cuts if self.last_practice_hand else ()
        shown = (player_id for seal in (self.next, self.running) if seal for player_id in seal.cut_by)
        return {*shown, *(cut.player_id for cut in past)}


def _cut_by(deck: SealedDeck) -> tuple[int, ...]:
    return tuple(cut.player_id for cut in deck.cuts)


def deck_view(deck: SealedDeck | None) -> DeckView | None:
    return DeckView(deck.fingerprint(), _cut_by(deck)) if deck else None


def seal_view(table: Table, reader_id: int | None) -> SealView:
    past = last_deal(table) if table.format.traits.practice else None
    return SealView(
        table.id,
        table.hand_number,
        _shown(table.next_deck, reader_id),
        _shown(table.running.sealed, reader_id) if table.running else None,
        proved(past, reader_id) if past else None,
    )


def _shown(deck: SealedDeck | None, reader_id: int | None) -> ShownSeal | None:
    if deck is None:
        return None
    own = next((cut.text for cut in deck.cuts if cut.player_id == reader_id), "")
    cut_by, hashes = _cut_by(deck), tuple(cut.hash for cut in deck.cuts)
    return ShownSeal(deck.seal(), deck.fingerprint(), cut_by, own, cut_by[-1:] == (reader_id,), hashes)


def proved(past: PastDeal, reader_id: int | None) -> ProvedHand:
    seat = next((seat for seat, player in enumerate(past.players) if player.id == reader_id), None)
    view = seen_by(past.record, seat)
    return ProvedHand(past.number, past.players, view, proof_for(view, past.sealed), past.voided)
