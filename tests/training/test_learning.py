"""Training is seeded, learns, and saves what it learned."""

import numpy as np
import pytest

from bot.opponents.expert.network import Network, shipped
from bot.poker.games import Game
from bot.poker.rules import Rules
from training.arena import Arena
from training.best_response import respond
from training.network import Trainable, scaled_as
from training.recipe import train_big_bet, train_fixed_limit, train_start


@pytest.mark.long
def test_a_seed_repeats():
    first, again, other = (train_start(Game.RAZZ, 3, seed).to_bytes() for seed in (1, 1, 2))
    assert first == again != other
    for stage in (train_fixed_limit, train_big_bet):
        first, again, other = (list(stage(Game.RAZZ, shipped(Game.RAZZ), 32, seed)) for seed in (1, 1, 2))
        assert first == again != other


def test_a_network_computes_the_same_with_anothers_scales():
    network, other = shipped(Game.RAZZ), shipped(Game.STUD)
    inputs = np.random.default_rng(1).random(len(network.centres)).tolist()
    rescaled = scaled_as(network, other)
    assert rescaled.scales == other.scales != network.scales
    assert rescaled(inputs) == pytest.approx(network(inputs))


def test_the_bot_computes_what_training_computed():
    rng = np.random.default_rng(1)
    network, inputs = Trainable((5, 7, 4, 3), 1, rng), rng.standard_normal((1, 5)).astype("f4")
    network.biases[0] += 0.3
    centres, scales = np.full(5, 0.5, "f4"), np.full(5, 2, "f4")
    network.forward((inputs - centres) * scales, 0, 1)
    saved = Network.from_bytes(network.finished(centres, scales).to_bytes())
    assert saved(inputs[0].tolist()) == pytest.approx(network.outputs[0].tolist(), abs=1e-5)


@pytest.mark.long
def test_a_best_response_learns_to_beat_a_player_who_always_folds():
    expert, rng = shipped(Game.RAZZ), np.random.default_rng(1)
    arena = Arena(Rules(Game.RAZZ), expert, rng)
    arena.defender.weights[-1][:] = 0
    arena.defender.biases[-1][:2] = 20, 10
    before = arena.win_rate(20, Trainable.copy_of(expert, arena.batch.rows))
    after = arena.win_rate(20, respond(arena, expert, 100, rng))
    assert after.mean - after.margin > before.mean + before.margin
