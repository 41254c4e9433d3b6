"""Training is seeded, learns, and saves what it learned."""

import numpy as np
import pytest

from bot.opponents.expert.choices import ALL_IN, CHOICES, FOLD, NOT_OFFERED, OUTPUTS, SMALL_WAGER, STAY
from bot.opponents.expert.network import Network, shipped
from bot.poker.games import Game
from bot.poker.rules import Rules
from training import learning
from training.arena import Arena
from training.best_response import respond
from training.network import Trainable, scaled_as
from training.recipe import train_big_bet, train_fixed_limit, train_start
from training.styles import explore
from training.tables import DECISION, STYLE, TABLE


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


def explored(offered, frequencies):
    decisions, styles = np.zeros(1, DECISION), np.zeros(1, STYLE)
    styles["extra_calls"], styles["extra_wagers"] = 0.5, 0.2
    decisions["totals"] = [10 if choice in offered else NOT_OFFERED for choice in range(CHOICES)]
    decisions["frequencies"][0, list(offered)] = frequencies
    explore(decisions[0], styles[0])
    return decisions


@pytest.mark.parametrize(
    ("offered", "frequencies", "played"),
    [
        ((FOLD, STAY, SMALL_WAGER, ALL_IN), (1, 0, 0, 0), (0.4, 0.4, 0.1, 0.1)),
        ((FOLD, STAY), (0.6, 0.4), (0.3, 0.7)),
        ((FOLD, ALL_IN), (1, 0), (0.8, 0.2)),
        ((FOLD,), (1,), (1,)),
    ],
)
def test_an_explorer_tries_only_what_is_offered(offered, frequencies, played):
    found = explored(offered, frequencies)["played"][0]
    assert found[list(offered)] == pytest.approx(played)
    assert found.sum() == pytest.approx(1)


def test_exploring_leaves_the_expected_gradient_as_it_was():
    won = {FOLD: 0, STAY: -40, ALL_IN: 90}
    decisions, tables = explored(tuple(won), (0.7, 0.25, 0.05)), np.zeros(1, TABLE)
    decisions["scale"], tables["players"] = 100, 2

    def expected():
        total = np.zeros(OUTPUTS)
        for choice, chips in won.items():
            decisions["choice"], tables["won"] = choice, chips
            outputs, slopes = np.zeros((2, 1, OUTPUTS), "f4")
            values, errors = np.full((2, 1, CHOICES), 0.3, "f4")
            learning._write_gradients(tables, decisions, outputs, values, slopes, errors, 0.02, 1e9)
            total += decisions["played"][0, choice] * slopes[0]
        return total[:CHOICES]

    exploring = expected()
    decisions["played"] = decisions["frequencies"]
    assert exploring == pytest.approx(expected(), abs=1e-6)
    assert exploring[STAY] < 0 < exploring[ALL_IN]


def test_the_larger_the_pot_the_less_the_critics_error_is_passed_back():
    def error_in_pots(pot):
        decisions, tables = np.zeros(1, DECISION), np.zeros(1, TABLE)
        decisions["scale"], decisions["choice"], tables["players"] = pot, STAY, 2
        decisions["frequencies"][0, STAY] = decisions["played"][0, STAY] = 1
        outputs, slopes = np.zeros((2, 1, OUTPUTS), "f4")
        # The call wins nothing, and the critic thinks that it wins a pot.
        values, errors = np.ones((2, 1, CHOICES), "f4")
        learning._write_gradients(tables, decisions, outputs, values, slopes, errors, 0.0, 100.0)
        return tables["later_worth"][0, 0] / pot

    assert [error_in_pots(pot) for pot in (50, 100, 1000)] == pytest.approx([0.4, 0.4, 0.04])
