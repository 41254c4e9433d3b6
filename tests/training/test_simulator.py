"""The simulator deals the game that the bot deals, and shows the network the same inputs."""

import random
from itertools import pairwise

import numpy as np
import pytest

from bot.opponents.expert import choices
from bot.opponents.expert.situation import GAMES, STRUCTURES, card_set, read_situation
from bot.opponents.rivals import TableNotes, Tendencies, observe
from bot.poker.actions import CALL, FOLD, Action, Intent
from bot.poker.cards import DECK
from bot.poker.hand import act, start
from bot.poker.ranking import SCORERS
from bot.poker.redaction import player_view, public_view
from bot.poker.rules import Rules, Stakes, Structure
from bot.poker.view import Phase
from training.network import Trainable
from training.real_engine import dealt
from training.scores import eight_low_score, main_score
from training.self_play import Batch

STAKES = Stakes(ante=2, bring_in=10, small_bet=20, big_bet=40, min_bet=10)
STACK, TABLES = 2000, 15


def replayed(rules, batch, rows, index, notes):
    """One table's hand in the real engine, checking each decision on the way."""
    deck = batch.tables[index]["deck"].tolist()
    hand = dealt(start(rules, [STACK] * len(notes.by_seat)), deck)
    for row in np.flatnonzero(batch.decisions["table"][:rows] == index):
        decision = batch.decisions[row]
        assert hand.actor == decision["seat"]
        situation = read_situation(player_view(hand, hand.actor), notes)
        assert situation.totals == decision["totals"].tolist()
        assert situation.inputs == pytest.approx(batch.inputs[row, : batch.width].tolist(), abs=1e-4)
        wager = Action(Intent.RAISE, int(situation.totals[decision["choice"]]))
        action = {choices.FOLD: FOLD, choices.STAY: CALL}.get(decision["choice"], wager)
        hand = dealt(act(hand, hand.actor, action), deck)
    assert hand.phase is Phase.OVER
    return hand


@pytest.mark.parametrize("structure", Structure)
@pytest.mark.parametrize("game", GAMES)
def test_simulated_hands_replay_in_the_engine_with_the_same_inputs_and_results(game, structure):
    rng = np.random.default_rng(1)
    batch, sizes = Batch(GAMES[game], TABLES, rng), [2 + index % 5 for index in range(TABLES)]
    settings = {"ante": 2, "bring_in": 10, "cap": 4, "open_pair": 1, "stacks": STACK}
    settings["takes_notes"] = not structure.big_bet
    for name, value in {**settings, "structure": STRUCTURES[structure], "players": sizes}.items():
        batch.tables[name] = value
    player = Trainable((batch.width, 8, choices.OUTPUTS), batch.rows, rng)
    player.biases[-1][choices.STAY] = 1.8
    known = [(Tendencies(),) * size for size in sizes]
    for _ in range(2):
        rows = batch.play(player)
        for index, size in enumerate(sizes):
            hand = replayed(Rules(game, structure, STAKES), batch, rows, index, TableNotes(known[index]))
            won = [stack - STACK for stack in hand.stacks]
            assert won == pytest.approx(batch.tables[index]["won"][:size].tolist(), abs=1.5)
            known[index] = tuple(
                observe(each, public_view(hand), seat) for seat, each in enumerate(known[index])
            )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("count", [2, 3, 4, 7])
def test_compiled_scores_order_hands_as_the_engine_does(game, count):
    rng = random.Random(count)
    decks = (DECK, DECK[:20] + DECK[-4:], DECK[::2])
    hands = [rng.sample(deck, count) for deck in decks for _ in range(1500)]
    for ranking, score in zip(game.rankings, (main_score, eight_low_score), strict=False):
        scores = sorted((SCORERS[ranking](cards), score(GAMES[game], card_set(cards))) for cards in hands)
        for (theirs, ours), (their_next, our_next) in pairwise(scores):
            assert np.sign(their_next - theirs) == np.sign(our_next - ours)
