"""Decks stacked so that a test knows what is dealt."""

import random

from bot.fair.sealed_deck import Shuffle, shuffled
from bot.poker.cards import DECK, from_codes


def stacked(*hands):
    """Each hand is a seat's cards in the order dealt. Shorter hands are for seats that fold after them."""
    held = [from_codes(hand) for hand in hands]
    spare = [card for card in DECK if not any(card in cards for cards in held)]
    deck = [cards[place] for place in range(3) for cards in held]
    for place in range(3, 7):
        deck += [spare.pop(), *(cards[place] for cards in held if len(cards) > place)]
    return tuple(deck + spare)


class Shuffler(random.Random):
    """Deals the decks that a test has put in `decks`, and seeded ones after that."""

    def __init__(self, seed=1):
        super().__init__(seed)
        self.decks = []

    def next_deck(self, rng):
        """A stacked deck goes unsealed, and so has no proof: sealing exists to make stacking impossible."""
        return Shuffle(tuple(self.decks.pop(0))) if self.decks else shuffled(rng)
