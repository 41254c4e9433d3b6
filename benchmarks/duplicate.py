"""Duplicate poker: one deck is dealt once for each rotation of the players, which cancels most luck."""

import random
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, fmean, stdev

from benchmarks.players import PLAYERS
from bot.poker.cards import DECK, Cards
from bot.poker.hand import act, advance, start
from bot.poker.redaction import player_view
from bot.poker.rules import Rules
from bot.poker.view import Phase

STACK_IN_BIG_BETS = 50


@dataclass(frozen=True, slots=True)
class WinRate:
    """In big bets per 100 hands."""

    mean: float
    margin: float  # half the width of the 95% interval

    @classmethod
    def of(cls, per_hand: Sequence[float]) -> "WinRate":
        """One figure for each duplicate set: the hands within a set are not independent."""
        error = stdev(per_hand) / sqrt(len(per_hand))
        return cls(100 * fmean(per_hand), 100 * NormalDist().inv_cdf(0.975) * error)


@dataclass(slots=True)
class Match:
    rules: Rules
    names: Sequence[str]
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # CPU, by decision

    def play(self, deals: int, seed: int) -> dict[str, WinRate]:
        """A name that is seated more than once gets the average of its seats."""
        sets = [self._play_set(f"{seed}/{self.rules.game}/{deal}") for deal in range(deals)]
        return {name: WinRate.of([won[name] for won in sets]) for name in self.names}

    def _play_set(self, seed: str) -> dict[str, float]:
        deck = tuple(random.Random(seed).sample(DECK, len(DECK)))
        won = defaultdict(list)
        for turn in range(len(self.names)):
            seated = [*self.names[turn:], *self.names[:turn]]
            for name, chips in zip(seated, self._play_hand(seated, deck, seed), strict=True):
                won[name].append(chips / self.rules.stakes.big_bet)
        return {name: fmean(results) for name, results in won.items()}

    def _play_hand(self, seated: Sequence[str], deck: Cards, seed: str) -> list[int]:
        stack = STACK_IN_BIG_BETS * self.rules.stakes.big_bet
        # A seat's luck in its own choices is duplicated along with its cards.
        rngs = [random.Random(f"{seed}/{seat}") for seat in range(len(seated))]
        hand = start(self.rules, [stack] * len(seated))
        while hand.phase is not Phase.OVER:
            if hand.actor is None:
                hand = advance(hand, deck)
                continue
            name, view = seated[hand.actor], player_view(hand, hand.actor)
            began = time.thread_time()
            action = PLAYERS[name](view, rngs[hand.actor])
            self.seconds[name].append(time.thread_time() - began)
            hand = act(hand, hand.actor, action)
        return [chips - stack for chips in hand.stacks]
