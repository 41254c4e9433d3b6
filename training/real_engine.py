"""What a challenger wins from the bot's own expert, in the bot's own engine.

The simulator lacks `certainty.py` and only approximates the answer to an overbet, and the engine is far
slower. So the engine plays a sample of the simulated hands again, with the same cards and the same random
draws, and each difference counts in inverse proportion to its chance of being sampled. The mean is then the
engine's, however the two differ. Large pots are the likeliest to be sampled, which keeps the interval
narrow.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from bot.opponents.expert import choices
from bot.opponents.expert.network import Network
from bot.opponents.expert.situation import read_situation
from bot.opponents.expert.turns import PAID
from bot.opponents.levels import Level
from bot.opponents.rivals import TableNotes, Tendencies
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, FOLD, Action, Intent
from bot.poker.cards import Card
from bot.poker.hand import act, deal, start
from bot.poker.redaction import player_view
from bot.poker.rules import THIRD, Rules, Stakes
from bot.poker.showdown import show_down
from bot.poker.state import Hand
from bot.poker.view import Phase, PlayerView
from training.arena import TABLES, Arena
from training.compiling import Array, Record
from training.network import Trainable
from training.tables import BIG_BET, MIN_BET, SMALL_BET

_EXPERT, _CHALLENGER = range(2)


class _Draws(random.Random):
    """A seat's draws in the simulated hand, and new ones if the real hand goes on for longer."""

    def __init__(self, draws: Iterable[float], seed: int) -> None:
        super().__init__(seed)
        self._draws = iter(draws)

    def random(self) -> float:
        return next(self._draws, super().random())


def dealt(hand: Hand, deck: Sequence[Card]) -> Hand:
    """Up to the next decision, from a simulator's deck, which has seven cards for each seat in turn."""
    while hand.phase is Phase.DEALING:
        first, last = (0, THIRD) if hand.street < THIRD else (hand.street, hand.street + 1)
        hand = deal(hand, [tuple(deck[7 * seat + first : 7 * seat + last]) for seat in hand.live])
    return show_down(hand) if hand.phase is Phase.SHOWDOWN else hand


def challengers_action(network: Network, view: PlayerView, rng: random.Random, notes: TableNotes) -> Action:
    """As in the simulator: any all-in is on offer, and no choice is too rare."""
    situation, frequencies = read_situation(view, notes), [0.0] * choices.CHOICES
    choices.write_totals(situation.totals, situation.turn, situation.seats, np.inf)
    choices.write_frequencies(frequencies, network(situation.inputs), situation.totals, 0.0)
    choice = choices.pick(frequencies, rng.random())
    if choice > choices.STAY:
        return Action(Intent.RAISE, int(situation.totals[choice]))
    return CALL if choice == choices.STAY else FOLD


def _replayed(rules: Rules, table: Record, decisions: Array, challenger: Network, notes: TableNotes) -> int:
    """The challenger's net chips."""
    stakes = Stakes(int(table["ante"]), int(table["bring_in"]), SMALL_BET, BIG_BET, MIN_BET)
    deck, stacks = table["deck"].tolist(), table["stacks"][:2].tolist()
    rngs = [
        _Draws(decisions["draw"][decisions["seat"] == seat].tolist(), int(table["random"]) + seat)
        for seat in (_EXPERT, _CHALLENGER)
    ]
    hand = dealt(start(replace(rules, stakes=stakes), stacks), deck)
    while hand.actor is not None:
        view, rng = player_view(hand, hand.actor), rngs[hand.actor]
        if hand.actor == _EXPERT:
            action = decide(view, Level.EXPERT, rng, notes).action
        else:
            action = challengers_action(challenger, view, rng, notes)
        hand = dealt(act(hand, hand.actor, action), deck)
    return int(hand.stacks[_CHALLENGER] - stacks[_CHALLENGER])


def play_the_expert(
    arena: Arena, challenger: Trainable, hands: int, replayed: float, rng: np.random.Generator
) -> Array:
    """As `Arena.play`. The engine plays at most the share `replayed` of the hands."""
    batch, won = arena.batch, np.zeros(TABLES)
    network, tables = challenger.finished(batch.centres, batch.scales), batch.tables
    arena.forget(1.0)
    for _ in range(hands):
        occasions, surplus = tables["occasions"][:, :2].tolist(), tables["surplus"][:, :2].tolist()
        made = batch.decisions[: batch.play(challenger, arena.defender)]
        simulated, at_stake = tables["won"][:, _CHALLENGER], tables["seats"][:, :2, PAID].max(axis=1)
        chances = np.minimum(replayed * at_stake / at_stake.mean(), 1)
        won += simulated
        for at in np.flatnonzero(rng.random(TABLES) < chances):
            notes = TableNotes(tuple(map(Tendencies, map(tuple, occasions[at]), map(tuple, surplus[at]))))
            real = _replayed(arena.rules, tables[at], made[made["table"] == at], network, notes)
            won[at] += (real - simulated[at]) / chances[at]
    return won / (hands * BIG_BET)
