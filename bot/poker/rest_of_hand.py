"""Imagining how a hand ends if nobody else folds, from public facts and any cards that are supposed."""

from collections.abc import Sequence

from bot.poker.cards import DECK, Card, Face
from bot.poker.held_cards import up_cards_dealt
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
        self._game = game = view.rules.game.traits
        faces = [face for street in game.streets if street > view.street for face in game.streets[street]]
        common = bool(faces) and ends_with_common_card(view)
        own = faces[:-1] if common else faces
        self._up_so_far = tuple(up_cards_dealt(view.rules.game, view.events))
        self._up_end = own.count(Face.UP) * len(view.live)
        self._down_end = len(own) * len(view.live)
        self._common_end = self._down_end + common
        earners = sum(game.earns_extra_card(card, Face.UP) for card in set(DECK) - set(view.seen_cards))
        self.cards_needed = self._common_end + min(earners, self._up_end)

    def deal(self, holdings: Sequence[Holding], stub: Sequence[Card]) -> list[Holding]:
        """Completes each live seat's holding, in seat order, from `cards_needed` cards in random order."""
        game, stub, players = self._game, tuple(stub), len(holdings)
        up, down = stub[: self._up_end], stub[self._up_end : self._down_end]
        common, extras = stub[self._down_end : self._common_end], iter(stub[self._common_end :])
        wild, finished = game.wild_ranks(self._up_so_far + up), []
        for place, held in enumerate(holdings):
            board, hole = up[place::players], down[place::players]
            if game.extra_card_for:
                hole += tuple([next(extras) for card in board if game.earns_extra_card(card, Face.UP)])
            finished.append(Holding(held.cards + board + hole + common, held.hole + hole, wild))
        return finished
