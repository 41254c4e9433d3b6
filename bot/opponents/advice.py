"""A computer player's choice, with the figures and the reason behind it."""

from dataclasses import dataclass
from enum import StrEnum

from bot.poker.actions import Action, Options


class Motive(StrEnum):
    VALUE = "value"  # likely best, so build the pot
    PRESSURE = "pressure"  # not far behind, and a wager may win at once
    STEAL = "steal"  # weak boards behind, so go for the antes
    BLUFF = "bluff"  # the board looks stronger than the hand
    SEMI_BLUFF = "semi-bluff"  # a good draw that may also win at once
    ODDS = "odds"  # the price is right for a call
    DRAW = "draw"  # call with a live draw
    FREE_CARD = "free-card"  # check
    FORCED = "forced"  # post the bring-in
    WEAK_START = "weak-start"  # fold a poor starting hand
    DEAD_CARDS = "dead-cards"  # fold, since the needed cards are gone
    BEHIND = "behind"  # fold, since the price is too high for the chance


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action  # a raise always names its total
    chance: float  # the estimated share of the pot at a showdown with the live opponents
    pot_odds: float  # cost / (pot + cost), or 0 when staying is free
    motive: Motive


def pot_odds(options: Options) -> float:
    return options.cost / (options.pot + options.cost) if options.cost else 0.0
