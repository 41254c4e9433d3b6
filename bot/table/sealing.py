"""Sealing the next deck, cutting it, and keeping a hand's proof when the hand leaves the table."""

from dataclasses import replace

from bot.fair.hashing import cut_hash
from bot.fair.sealed_deck import Cut, SealedDeck
from bot.poker.cards import DECK, Cards
from bot.poker.record import record_of
from bot.poker.refusal import Refusal
from bot.table.outcome import Outcome
from bot.table.past_deal import PastDeal
from bot.table.reasons import TableReason
from bot.table.requests import CutDeck, SealDeck, StartHand
from bot.table.state import Table

CUT_LENGTH = 100
# One for each chair, and as many again for those who take a chair before the deal.
MOST_CUTS = 16


def _next_deck(table: Table, cards: Cards, key: str) -> SealedDeck | None:
    """A seal may have been shown, so a new shuffle never replaces one."""
    if tuple(sorted(cards)) != DECK:
        raise ValueError("a deck holds each of the 52 cards once")
    return table.next_deck or (SealedDeck(table.id, table.deals + 1, cards, key) if key else None)


def seal(table: Table, request: SealDeck) -> Outcome:
    return Outcome(replace(table, next_deck=_next_deck(table, request.deck, request.key)))


def deck_to_cut(table: Table, player_id: int, seen_seal: str, fingerprint: str | None) -> SealedDeck:
    """A cut proves something only if it is made after seeing its deck's seal and every earlier cut."""
    if table.seat(player_id) not in table.seats:
        raise Refusal(TableReason.WAITING_TO_CUT)
    deck = table.next_deck
    if deck is None or deck.seal() != seen_seal:
        raise Refusal(TableReason.CUT_TOO_LATE)
    if sum(each.player_id != player_id for each in deck.cuts) >= MOST_CUTS:
        raise Refusal(TableReason.TOO_MANY_CUTS, most=MOST_CUTS)
    if fingerprint not in (None, deck.fingerprint()):
        raise Refusal(TableReason.CUTS_CHANGED)
    return deck


def cut(table: Table, request: CutDeck) -> Outcome:
    """A player's new cut replaces their old one, so anyone can always be the last to cut."""
    deck = deck_to_cut(table, request.player_id, request.seal, request.fingerprint)
    if not 0 < len(request.text) <= CUT_LENGTH:
        raise Refusal(TableReason.CUT_LENGTH, most=CUT_LENGTH)
    others = (each for each in deck.cuts if each.player_id != request.player_id)
    new = Cut(cut_hash(request.seal, request.text), request.text, request.player_id)
    return Outcome(replace(table, next_deck=replace(deck, cuts=(*others, new))))


def take_deck(table: Table, request: StartHand) -> tuple[Table, SealedDeck | None]:
    """The deck for this deal, and the table without it."""
    # Other tables' hands are in the history.
    previous = last_deal(table) if table.format.traits.practice else None
    after = replace(table, next_deck=None, deals=table.deals + 1, previous=previous)
    return after, _next_deck(table, request.deck, request.key)


def last_deal(table: Table) -> PastDeal | None:
    """The latest that is over. The running hand has no proof yet."""
    deal = table.deal
    if deal is None or table.running:
        return table.previous
    if deal.sealed is None:
        return None
    return PastDeal(table.hand_number, deal.players, record_of(deal.hand), deal.sealed)


def as_voided(table: Table) -> PastDeal | None:
    deal = table.running
    if deal is None or deal.sealed is None:
        return None
    record = replace(record_of(deal.hand), finishing_stacks=deal.hand.starting_stacks)
    return PastDeal(table.hand_number, deal.players, record, deal.sealed, voided=True)


def hand_over_voided(outcome: Outcome) -> Outcome:
    """A hand can be voided as its table is restored, outside any step, so it waits on the table for one."""
    table = outcome.table
    if table.voided is None:
        return outcome
    if table.format.traits.practice:
        return outcome.then(replace(table, voided=None, previous=table.voided))
    return replace(outcome, table=replace(table, voided=None), voided=table.voided)


def without_cut_texts(table: Table, player_id: int) -> Table:
    def erased(past: PastDeal | None) -> PastDeal | None:
        return past and replace(past, sealed=past.sealed.without_text_of(player_id))

    deal = table.deal
    if deal and deal.sealed:
        deal = replace(deal, sealed=deal.sealed.without_text_of(player_id))
    return replace(
        table,
        deal=deal,
        next_deck=table.next_deck and table.next_deck.without_text_of(player_id),
        previous=erased(table.previous),
        voided=erased(table.voided),
    )
