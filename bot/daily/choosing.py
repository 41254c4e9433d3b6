"""Choosing a day's deals from its secret seed."""

import random
from hashlib import sha256

from bot.daily.attempt import Deals
from bot.daily.days import DEALS, PLAYERS, SEAT
from bot.daily.deal import Deal
from bot.daily.experts import expert, played_by
from bot.opponents.strength import strength
from bot.poker.cards import DECK
from bot.poker.games import Game
from bot.poker.rules import SEVENTH, THIRD, Rules

# This many deals are the best start of several. The rest are as they come, and mostly a fold.
_CHOSEN, _BEST_OF = 6, 6


def choose_deals(seed: str, game: Game) -> tuple[Deal, ...]:
    """A day's deals. The choice looks at the person's first three cards, and at no other."""
    chosen = random.Random(_derived(seed, "order")).sample(range(DEALS), _CHOSEN)
    return tuple(
        max(
            (
                _shuffled(_derived(seed, number, each), game)
                for each in range(_BEST_OF if number in chosen else 1)
            ),
            key=lambda deal: strength(game, deal.cards[SEAT][:THIRD]),
        )
        for number in range(DEALS)
    )


def prepare(seed: str, game: Game) -> Deals:
    deals = choose_deals(seed, game)
    return Deals(deals, tuple(played_by(expert, deal) for deal in deals))


def _derived(seed: str, *purpose: object) -> str:
    """A seed for one purpose. It is hashed, so that one deal's cards say nothing of another's."""
    return sha256(":".join(map(str, (seed, *purpose))).encode()).hexdigest()


def _shuffled(seed: str, game: Game) -> Deal:
    deck = random.Random(seed).sample(DECK, PLAYERS * SEVENTH)
    cards = tuple(tuple(deck[seat::PLAYERS]) for seat in range(PLAYERS))
    return Deal(Rules(game), cards, _derived(seed, "experts"))
