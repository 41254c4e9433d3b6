"""Duplicate poker: one deck is dealt once for each rotation of the players, which cancels most luck."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import add
from statistics import NormalDist, fmean, stdev

from bot.opponents.rivals import TableNotes, Tendencies, observe
from bot.poker.actions import Action
from bot.poker.cards import DECK, Cards
from bot.poker.hand import act, advance, start
from bot.poker.redaction import player_view, public_view
from bot.poker.rules import Rules
from bot.poker.view import HandView, Phase, PlayerView
from matches.luck import card_luck
from matches.players import choose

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

    def __str__(self) -> str:
        return f"{self.mean:+.1f} ± {self.margin:.1f}"


@dataclass(slots=True)
class Match:
    rules: Rules
    names: Sequence[str]
    subtracts_luck: bool = False
    takes_notes: bool = True  # whether the expert learns from the hands played so far
    stack_in_big_bets: int = STACK_IN_BIG_BETS
    choose: Callable[[str, PlayerView, random.Random, TableNotes], Action] = choose
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # CPU, by decision

    def play(self, deals: int, seed: int) -> dict[str, WinRate]:
        """A name that is seated more than once gets the average of its seats."""
        known = [Tendencies() for _ in self.names]
        sets = [self._play_set(f"{seed}/{self.rules.game}/{deal}", known) for deal in range(deals)]
        return {name: WinRate.of([won[name] for won in sets]) for name in self.names}

    def _play_set(self, seed: str, known: list[Tendencies]) -> dict[str, float]:
        """`known` is updated, but what a deck shows is not used until all of its hands are played."""
        deck, size = tuple(random.Random(seed).sample(DECK, len(DECK))), len(self.names)
        won, before = defaultdict(list), tuple(known)
        for turn in range(size):
            order = [(turn + seat) % size for seat in range(size)]
            notes = TableNotes(tuple(before[player] for player in order))
            hand, results = self._play_hand([self.names[player] for player in order], deck, seed, notes)
            for seat, player in enumerate(order):
                won[self.names[player]].append(results[seat] / self.rules.stakes.big_bet)
                if self.takes_notes:
                    known[player] = observe(known[player], hand, seat)
        return {name: fmean(results) for name, results in won.items()}

    def _play_hand(
        self, seated: Sequence[str], deck: Cards, seed: str, notes: TableNotes
    ) -> tuple[HandView, list[float]]:
        stack = self.stack_in_big_bets * self.rules.stakes.big_bet
        # A seat's luck in its own choices is duplicated along with its cards.
        rngs = [random.Random(f"{seed}/{seat}") for seat in range(len(seated))]
        luck, sampler = [0.0] * len(seated), random.Random(f"{seed}/luck")
        hand = start(self.rules, [stack] * len(seated))
        while hand.phase is not Phase.OVER:
            if hand.actor is None:
                before, hand = hand, advance(hand, deck)
                if self.subtracts_luck:
                    luck = list(map(add, luck, card_luck(before, hand, sampler)))
                continue
            name, view = seated[hand.actor], player_view(hand, hand.actor)
            began = time.thread_time()
            action = self.choose(name, view, rngs[hand.actor], notes)
            self.seconds[name].append(time.thread_time() - began)
            hand = act(hand, hand.actor, action)
        return public_view(hand), [
            chips - stack - lucky for chips, lucky in zip(hand.stacks, luck, strict=True)
        ]
