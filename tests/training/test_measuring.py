"""Reported figures are the real engine's, and only a network that is no worse is shipped."""

from dataclasses import replace

import numpy as np
import pytest

from bot.opponents.expert.choices import ALL_IN, FOLD, STAY
from bot.opponents.expert.network import DATA, Layer, file_of, shipped
from bot.opponents.expert.policy import last_bet_corrections
from bot.opponents.expert.situation import GAMES
from bot.poker.games import Game
from bot.poker.rules import Rules, Structure
from matches.duplicate import WinRate
from training import __main__ as command
from training import adopt, last_bet
from training.arena import Arena
from training.network import Trainable
from training.real_engine import play_the_expert

RAZZ = Rules(Game.RAZZ)


def preferring(network, *choices):
    """Whatever its cards, it takes the first of these that is on offer."""
    last = network.layers[-1]
    biases = [20.0 * (len(choices) - choices.index(at)) if at in choices else 0.0 for at in range(7)]
    weights = [[0.0] * len(row) for row in last.weights]
    return replace(network, layers=[*network.layers[:-1], Layer(weights, biases)])


def won_from(simulated_defender, replayed):
    """By a player who always calls, at each table."""
    arena = Arena(RAZZ, simulated_defender, np.random.default_rng(1))
    caller = Trainable.copy_of(preferring(shipped(Game.RAZZ), STAY), arena.batch.rows)
    return play_the_expert(arena, caller, 1, replayed, np.random.default_rng(1))


def test_the_reported_figure_is_the_real_experts_whoever_stands_in_for_it():
    expert = shipped(Game.RAZZ)
    timid = replace(expert, layers=[*expert.layers[:-1], preferring(expert, FOLD, STAY).layers[-1]])
    faithful, unreplayed, replayed = won_from(expert, 0), won_from(timid, 0), won_from(timid, 100)
    assert np.mean(np.abs(unreplayed - faithful) < 0.01) < 0.3
    # The expert's later draws are new ones, since its stand-in gave up sooner.
    assert np.mean(np.abs(replayed - faithful) < 0.01) > 0.55
    assert WinRate.of(replayed.tolist()).mean < WinRate.of(unreplayed.tolist()).mean


def test_the_simulated_expert_calls_a_shove_less_often_as_it_grows():
    network, called = shipped(Game.STUD, big_bet=True), []
    for stack in (100, 400, 3000):
        arena = Arena(Rules(Game.STUD, Structure.NO_LIMIT), network, np.random.default_rng(1), [stack])
        arena.challengers["any_all_in"] = True
        shover = Trainable.copy_of(preferring(network, ALL_IN, STAY), arena.batch.rows)
        called.append(np.mean([np.abs(arena.play(1, shover)) * 20 == stack for _ in range(5)]))
    assert called[0] > 2 * called[1] > 4 * called[2] > 0


@pytest.mark.parametrize("game", GAMES)
def test_the_chance_against_a_last_bet_is_within_three_points(game):
    said, got = last_bet.facing_a_last_bet(Rules(game), seed=77, hands=15)
    factor, addend = last_bet_corrections()[str(game)]
    assert last_bet.chances(factor * said + addend).mean() == pytest.approx(got.mean(), abs=0.03)


@pytest.mark.parametrize(
    ("lead", "new_loses", "no_worse"), [(0.5, 4, True), (-0.5, 6, True), (-1.5, 4, False), (3, 7, False)]
)
def test_a_network_is_worse_if_either_measure_shows_it(lead, new_loses, no_worse):
    assert adopt.Comparison(WinRate(lead, 1), WinRate(new_loses, 1), WinRate(5, 1)).no_worse == no_worse


@pytest.mark.long
@pytest.mark.parametrize("better", [True, False])
def test_only_the_better_network_is_adopted(better, tmp_path, monkeypatch):
    data, trained, remeasured = tmp_path / "data", tmp_path / "trained", []
    good, poor = shipped(Game.RAZZ), preferring(shipped(Game.RAZZ), STAY)
    for folder, network in zip((trained, data), (good, poor) if better else (poor, good), strict=True):
        folder.mkdir()
        file_of(Game.RAZZ, big_bet=False, folder=folder).write_bytes(network.to_bytes())
    monkeypatch.setattr(adopt, "DATA", data)
    for module in (adopt.rates, adopt.last_bet):
        monkeypatch.setattr(module, "main", lambda module=module: remeasured.append(module))
    adopt.main([str(trained), "--steps", "20"])
    assert file_of(Game.RAZZ, big_bet=False, folder=data).read_bytes() == good.to_bytes()
    assert len(remeasured) == 2 * better


@pytest.mark.long
def test_training_writes_each_rounds_candidate_and_leaves_the_shipped_networks(tmp_path, monkeypatch):
    before = {file: file.read_bytes() for file in DATA.iterdir()}
    monkeypatch.setattr("sys.argv", ["training", "--game", "razz", "--steps", "16", "--out", str(tmp_path)])
    command.main()
    assert [len(list(tmp_path.glob(f"*/{name}.bin"))) for name in ("razz", "razz-big-bet")] == [3, 3]
    assert before == {file: file.read_bytes() for file in DATA.iterdir()}
