"""Piecing together a player's cards from what a history deals and what it later shows."""

from collections import defaultdict
from collections.abc import Iterable

from bot.phh.notation import Deal, Show, Step
from bot.poker.cards import UNKNOWN, Cards, known


def reconciled(dealt: Cards, shown: Cards) -> Cards | None:
    """The dealt cards with their unknown ones filled in, or None if these cannot be the same hand."""
    if len(shown) > len(dealt) or len(set(known(shown))) < len(known(shown)):
        return None
    new = [card for card in known(shown) if card not in dealt]
    gaps = [place for place, card in enumerate(dealt) if card == UNKNOWN]
    if len(new) > len(gaps):
        return None
    # People may show a hand in any order, but where the order fits the deal it says which card went where.
    own_places = [shown.index(card) for card in new]
    filled = dict(zip(own_places if set(own_places) <= set(gaps) else gaps, new, strict=False))
    return tuple(filled.get(place, card) for place, card in enumerate(dealt))


def without(cards: Cards, common: Cards) -> Cards:
    """A player may show the common card with their own."""
    return tuple(card for card in cards if card not in known(common))


def cards_by_seat(steps: Iterable[Step]) -> dict[int | None, Cards]:
    """Each seat's cards in the order dealt, with later shows filled in. The common card is under None."""
    held: dict[int | None, Cards] = defaultdict(tuple)
    for step in steps:
        if isinstance(step, Deal):
            held[step.seat] += step.cards
        elif isinstance(step, Show):
            # A show that does not fit is left for the replay to refuse when it gets there.
            held[step.seat] = reconciled(held[step.seat], without(step.cards, held[None])) or held[step.seat]
    return held
