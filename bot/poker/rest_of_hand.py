"""Imagining how a hand ends if nobody else folds, from public facts and any cards that are supposed."""

from collections.abc import Sequence

from bot.poker.cards import DECK, Card, Face
from bot.poker.held_cards import up_cards_dealt
from bot.poker.holding import Holding
from bot.poker.view import HandView


def ends_with_common_card(view: HandView, extra_cards: int = 0) -> bool:
    """Whether the deck runs short if nobody else folds, and this many more extra cards are earned."""
    to_come = (view.rules.game.traits.last_street - 1 - view.street) * len(view.live)
    dealt = sum(seat.card_count for seat in view.seats) + to_come + extra_cards
    return len(DECK) - dealt < len(view.live) + 2


class RestOfHand:
    """Made once for a view, and then dealt any number of times."""

    def __init__(self, view: HandView) -> None:
        self._game = game = view.rules.game.traits
        to_come, players = game.last_street - view.street, len(view.live)
        self._up_so_far = tuple(up_cards_dealt(view.rules.game, view.events))
        self._last_is_up = game.streets[game.last_street][-1] is Face.UP
        self._early = max(to_come - 1, 0) * players  # the up-cards before the last street
        self._earners = {card for card in DECK if game.earns_extra_card(card, view.street + 1)}
        most_extras = min(len(self._earners.difference(view.seen_cards)), self._early)
        # How many cards the last street takes, by the number of extra cards before it.
        self._last = [
            0 if not to_come else 1 if ends_with_common_card(view, extras) else players
            for extras in range(most_extras + 1)
        ]
        self.cards_needed = self._early + max(map(sum, enumerate(self._last)))

    def deal(self, holdings: Sequence[Holding], stub: Sequence[Card]) -> list[Holding]:
        """Completes each live seat's holding, in seat order, from `cards_needed` cards in random order.

        They go to the streets before the last, then to the extra cards seat by seat, then to the last street.
        """
        stub, players, earners = tuple(stub), len(holdings), self._earners
        early = stub[: self._early]
        earned = len(earners.intersection(early))
        extras, last = iter(stub[self._early :]), stub[self._early + earned :][: self._last[earned]]
        common, last = (last, ()) if len(last) == 1 else ((), last)
        up, down = (early + last, ()) if self._last_is_up else (early, last)
        wild, finished = self._game.wild_ranks(self._up_so_far + up), []
        for place, held in enumerate(holdings):
            hole = down[place::players]
            if earned:
                hole += tuple([next(extras) for card in early[place::players] if card in earners])
            cards = held.cards + up[place::players] + hole + common
            finished.append(Holding(cards, held.hole + hole, wild, held.low_hole_wild))
        return finished
