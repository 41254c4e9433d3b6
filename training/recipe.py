"""The stages in which a game's two networks are trained, from nothing but a seed."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from bot.opponents.expert.choices import CHOICES, LEAST_WAGER, OUTPUTS, SMALL_WAGER
from bot.opponents.expert.features import SIZE_INPUTS
from bot.opponents.expert.network import Network
from bot.opponents.expert.situation import GAMES
from bot.poker.games import Game
from training.learning import Schedule, learn
from training.lineups import FOR_BIG_BET, FOR_BOTH, FOR_FIXED_LIMIT, vary
from training.network import Trainable, with_sizes
from training.self_play import Batch

SEED, STEPS, TABLES = 1, 64_000, 256
TRAINED = Path("trained")
_STEPS_AN_EXPLOITER = 1500
_HARDENING_ROUNDS = 2
_HARDENING_RUNS = (0, 0, 0.6)  # in a round: how much each weighs a decision by its pot
_WIDTHS = (128, 64)
# An input that hardly varies at first must not be blown up.
_LEAST_SPREAD = 0.2


def train_start(game: Game, steps: int, seed: int) -> Network:
    """The network that both others go on from. It plays mostly fixed limit."""
    rng = np.random.default_rng([seed, GAMES[game]])
    batch = Batch(GAMES[game], TABLES, rng)
    policy = Trainable((batch.width - SIZE_INPUTS, *_WIDTHS, OUTPUTS), batch.rows, rng)
    # Starting passive saves the time that raising wars between random players would take.
    policy.biases[-1][SMALL_WAGER:CHOICES] = -1.0
    policy.biases[-1][LEAST_WAGER] = -30.0
    before_hand = partial(vary, batch.tables, batch.styles, FOR_BOTH)
    before_hand()
    sample = batch.inputs[: batch.play(policy), : batch.width]
    batch.centres, batch.scales = sample.mean(axis=0), 1 / np.maximum(sample.std(axis=0), _LEAST_SPREAD)
    learn(batch, policy, Schedule(steps, rate=2e-3, first_entropy=0.08, last_entropy=0.008), before_hand, rng)
    return policy.finished(batch.centres, batch.scales)


def train_fixed_limit(game: Game, start: Network, steps: int, seed: int) -> Iterator[Network]:
    """Two candidates for fixed limit: `start` itself, and a hardened one. `steps` is as for `start`."""
    yield start
    schedule = Schedule(steps // 4, 4e-4, 0.008, 0.008, critic_only=steps // 80)
    mean = _hardened(game, start, schedule, FOR_FIXED_LIMIT, np.random.default_rng([seed, GAMES[game], 100]))
    yield mean.finished(np.array(start.centres), np.array(start.scales))


def train_big_bet(game: Game, start: Network, steps: int, seed: int) -> Iterator[Network]:
    """A candidate for pot limit and no limit after each round of hardening. `steps` is as for `start`."""
    network = _learn_sizes(game, start, steps * 3 // 8, seed)
    for number in range(_HARDENING_ROUNDS):
        yield (network := _harden(game, network, steps * 3 // 16, seed, number))


def _learn_sizes(game: Game, first: Network, steps: int, seed: int) -> Network:
    """Against itself, and an exploiter that learns its own sizes."""
    rng, start = np.random.default_rng([seed, GAMES[game]]), with_sizes(first)
    batch = Batch(GAMES[game], TABLES, rng)
    batch.scale_as(start)
    policy, exploiter = (Trainable.copy_of(start, batch.rows) for _ in range(2))
    exploiter.soften()
    schedule = Schedule(steps, rate=1e-3, first_entropy=0.04, last_entropy=0.012, critic_only=steps // 100)
    learn(batch, policy, schedule, partial(vary, batch.tables, batch.styles, FOR_BIG_BET), rng, exploiter)
    return policy.finished(batch.centres, batch.scales)


def _harden(game: Game, start: Network, steps: int, seed: int, round_number: int) -> Network:
    """The mean of several runs, since each leaves holes of its own."""
    mean = Trainable.copy_of(start, 1)
    for count, by_pot_size in enumerate(_HARDENING_RUNS, 1):
        rng = np.random.default_rng([seed, GAMES[game], round_number * len(_HARDENING_RUNS) + count])
        schedule = Schedule(steps, 4e-4, 0.02, 0.02, critic_only=steps // 20, by_pot_size=by_pot_size)
        mean.move_towards(_hardened(game, start, schedule, FOR_BIG_BET, rng), 1 / count)
    return mean.finished(np.array(start.centres), np.array(start.scales))


def _hardened(
    game: Game, start: Network, schedule: Schedule, purpose: int, rng: np.random.Generator
) -> Trainable:
    """Against one new exploiter after another. It gives the running mean of the weights."""
    batch = Batch(GAMES[game], TABLES, rng)
    batch.scale_as(start)
    policy, exploiter, mean = (Trainable.copy_of(start, batch.rows) for _ in range(3))

    def after_step(step: int) -> None:
        done = step - schedule.critic_only
        mean.move_towards(policy, 2 / (done + 2))
        if done % _STEPS_AN_EXPLOITER == 0:
            exploiter.move_towards(mean, 1)
            exploiter.soften(0.7)

    before_hand = partial(vary, batch.tables, batch.styles, purpose)
    learn(batch, policy, schedule, before_hand, rng, exploiter, after_step)
    return mean
