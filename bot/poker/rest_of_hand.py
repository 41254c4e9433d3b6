"""Imagining how a hand ends if nobody else folds, from public facts and any cards that are supposed."""

from collections.abc import Sequence

from bot.poker.cards import DECK, Card, Face
from bot.poker.holding import Holding
from bot.poker.view import HandView


def ends_with_common_card(view: HandView) -> bool:
    """Whether the deck runs short if nobody else folds."""
    before_last = view.rules.game.traits.last_street - 1
    dealt = sum(seat.card_count if seat.folded else before_last for seat in view.seats)
    return len(DECK) - dealt < len(view.live) + 2


class RestOfHand:
    """Made once for a view, and then dealt any number of times."""

    def __init__(self, view: HandView) -> None:
        streets, players = view.rules.game.traits.streets, len(view.live)
        faces = [face for street in streets if street > view.street for face in streets[street]]
        common = bool(faces) and ends_with_common_card(view)
        own = faces[:-1] if common else faces
        self._up_end = own.count(Face.UP) * players
        self._down_end = len(own) * players
        self._common_end = self._down_end + common
        self.cards_needed = self._common_end

    def deal(self, holdings: Sequence[Holding], stub: Sequence[Card]) -> list[Holding]:
        """Completes each live seat's holding, in seat order, from `cards_needed` cards in random order."""
        stub, players = tuple(stub), len(holdings)
        up, down = stub[: self._up_end], stub[self._up_end : self._down_end]
        common = stub[self._down_end : self._common_end]
        finished = []
        for place, held in enumerate(holdings):
            hole = down[place::players]
            finished.append(Holding(held.cards + up[place::players] + hole + common, held.hole + hole))
        return finished
