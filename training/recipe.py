"""The stages in which a game's two networks are trained, from nothing but a seed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from bot.opponents.expert.choices import CHOICES, LEAST_WAGER, OUTPUTS, SMALL_WAGER
from bot.opponents.expert.features import SIZE_INPUTS
from bot.opponents.expert.network import Network
from bot.opponents.expert.situation import GAMES
from bot.poker.games import Game
from training.learning import TRUSTED_IN_BIG_BET, Schedule, learn
from training.lineups import FOR_BIG_BET, FOR_BOTH, FOR_FIXED_LIMIT, vary
from training.network import Trainable, with_sizes
from training.self_play import Batch

SEED, STEPS, TABLES = 1, 64_000, 256
TRAINED = Path("trained")
_STEPS_AN_EXPLOITER = 1500
# Each round's rate, and its first and last entropy.
_EXPLORING_ROUNDS = ((1e-3, 0.04, 0.02), (6e-4, 0.02, 0.012), (4e-4, 0.014, 0.014))
_WIDTHS = (128, 64)
# An input that hardly varies at first must not be blown up.
_LEAST_SPREAD = 0.2


def candidates(game: Game, steps: int, seed: int) -> tuple[list[Network], list[Network]]:
    """For fixed limit, and for pot limit and no limit."""
    fixed_limit = list(train_fixed_limit(game, train_start(game, steps, seed), steps, seed))
    return fixed_limit, list(train_big_bet(game, fixed_limit[1], steps, seed))


def train_start(game: Game, steps: int, seed: int) -> Network:
    """The network that all others go on from. It plays mostly fixed limit."""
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
    """Candidates for fixed limit: `start` itself, hardened once, and twice. `steps` is as for `start`."""
    yield (network := start)
    for number, (length, rate, entropy) in enumerate(((steps // 4, 4e-4, 0.008), (steps // 2, 6e-4, 0.005))):
        rng = np.random.default_rng([seed, GAMES[game], 100 + number])
        schedule = Schedule(length, rate, entropy, entropy, critic_only=steps // 80)
        yield (network := _hardened(game, network, schedule, rng))


def train_big_bet(game: Game, fixed_limit: Network, steps: int, seed: int) -> Iterator[Network]:
    """Candidates for pot limit and no limit, each from the one before. `steps` is as for the start."""
    network = with_sizes(fixed_limit)
    for number, (rate, first_entropy, last_entropy) in enumerate(_EXPLORING_ROUNDS):
        rng = np.random.default_rng([seed, GAMES[game], 200 + number])
        schedule = Schedule(steps * 5 // 8, rate, first_entropy, last_entropy, critic_only=steps // 160)
        schedule = replace(schedule, by_pot_size=0.5, trusted_pot=TRUSTED_IN_BIG_BET)
        yield (network := _explored(game, network, schedule, rng))


def _hardened(game: Game, start: Network, schedule: Schedule, rng: np.random.Generator) -> Network:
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

    before_hand = partial(vary, batch.tables, batch.styles, FOR_FIXED_LIMIT)
    learn(batch, policy, schedule, before_hand, rng, exploiter, after_step)
    return mean.finished(batch.centres, batch.scales)


def _explored(game: Game, start: Network, schedule: Schedule, rng: np.random.Generator) -> Network:
    """Against itself, also in the large pots that it would seldom reach. It gives the running mean."""
    batch = Batch(GAMES[game], TABLES, rng)
    batch.scale_as(start)
    policy, mean = (Trainable.copy_of(start, batch.rows) for _ in range(2))

    def after_step(step: int) -> None:
        mean.move_towards(policy, 3 / (step - schedule.critic_only + 3))

    before_hand = partial(vary, batch.tables, batch.styles, FOR_BIG_BET)
    learn(batch, policy, schedule, before_hand, rng, after_step=after_step)
    return mean.finished(batch.centres, batch.scales)
