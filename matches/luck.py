"""The luck of each card: the pot, times the change that the card makes to a player's equity.

Its expectation is zero whatever the players do, so subtracting it narrows an interval without moving it.
"""

import random

import poker_equity

from bot.poker.cards import Cards, to_codes
from bot.poker.games import Game
from bot.poker.holding import Holding, pot_shares
from bot.poker.redaction import public_view
from bot.poker.rest_of_hand import ends_with_common_card
from bot.poker.rules import SEVENTH, THIRD
from bot.poker.state import Hand

_VARIANTS = {Game.STUD: "stud", Game.RAZZ: "razz", Game.HI_LO: "stud_hi_lo"}
_SAMPLES = 600


def equities(game: Game, hands: list[Cards], dead: Cards, samples: int, seed: int) -> list[float]:
    """Each hand's share of the pot at a showdown, from the `poker-equity` package."""
    if len(hands[0]) == SEVENTH:
        return pot_shares(game, [Holding(cards) for cards in hands])
    fields = [to_codes(cards) for cards in hands]
    found = poker_equity.chunk_from_text(_VARIANTS[game], fields, "", to_codes(dead), samples, seed, 1)
    return [player["equity"] for player in found["players"]]


def card_luck(before: Hand, after: Hand, rng: random.Random) -> list[float]:
    """In chips by seat, for the dealer's step between these two states."""
    luck = [0.0] * len(before.seats)
    # Duplicate deals cancel the first three cards. The package knows three games, and no common card.
    if before.rules.game not in _VARIANTS:
        return luck
    if not THIRD <= before.street < SEVENTH or ends_with_common_card(public_view(before)):
        return luck
    dead = tuple(card for seat in before.seats if seat.folded for card in seat.cards)
    old, new = (
        equities(
            hand.rules.game,
            [hand.cards_of(seat) for seat in before.live],
            dead,
            _SAMPLES,
            rng.getrandbits(32),
        )
        for hand in (before, after)
    )
    for seat, was, now in zip(before.live, old, new, strict=True):
        luck[seat] = before.pot * (now - was)
    return luck
