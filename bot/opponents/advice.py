"""A computer player's choice, with the figures and the reason behind it."""

import random
from dataclasses import dataclass, field
from enum import StrEnum

from bot.poker.actions import Action, Options
from bot.poker.view import PlayerView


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
    DRIVES_OUT = "drives-out"  # wager without the best of it, though a rival who is all-in cannot fold
    UNBEATABLE = "unbeatable"  # wager last with a hand that is sure to win
    SURE_SHARE = "sure-share"  # call, since the cards in view prove that it pays
    TOO_GOOD_TO_FOLD = "too-good-to-fold"  # call a tiny price, or with a hand that hardly any cards beat
    BEATEN = "beaten"  # fold, since the cards in view prove that a call cannot pay


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action  # a raise always names its total
    chance: float  # the estimated share of the pot at a showdown with the live opponents
    pot_odds: float  # cost / (pot + cost), or 0 when staying is free
    motive: Motive


@dataclass(frozen=True, slots=True)
class Play:
    action: Action
    frequency: float
    motive: Motive


@dataclass(frozen=True, slots=True)
class Assessment:
    """All that a player thinks of a spot."""

    plays: tuple[Play, ...]  # those that it ever makes here
    chance: float
    rival: int  # the seat that matters most
    preferences: dict[Action, float] = field(default_factory=dict)  # the expert's, for all that it weighed
    close_calls: tuple[Action, ...] = ()  # what a sampled chance might as well have led to

    def pick(self, rng: random.Random) -> Play:
        return rng.choices(self.plays, [play.frequency for play in self.plays])[0]


def own_options(view: PlayerView) -> Options:
    options = view.hand.options
    if options is None or options.seat != view.seat:
        raise ValueError(f"it is not the turn of seat {view.seat}")
    return options


def pot_in_reach(view: PlayerView) -> int:
    """The pot, less what our stack cannot cover."""
    ours = view.hand.seats[view.seat]
    return sum(min(seat.paid, ours.paid + ours.stack) for seat in view.hand.seats)


def pot_odds(options: Options) -> float:
    return options.cost / (options.pot + options.cost) if options.cost else 0.0
