"""Fit the correction to our chance against a bet on seventh street: `python -m training.last_bet`.

A fixed-limit network learns that chance at tables where many players bluff far more than a sensible one, so
it overrates it against a stranger. The correction is fitted in self-play on one seed, and checked on another.
"""

import json
from itertools import product

import numpy as np

from bot.opponents.expert.choices import CHANCE
from bot.opponents.expert.network import shipped
from bot.opponents.expert.policy import LAST_BET_FILE
from bot.opponents.expert.situation import GAMES
from bot.poker.rules import SEVENTH, Rules, Structure
from training.arena import Arena
from training.compiling import Array
from training.tables import FINISHED

_FITTING_SEED, _REPORTING_SEED = 1, 2
_TABLE_SIZES, _HANDS_AT_EACH_TABLE, _NEWTON_STEPS = (2, 4, 6), 60, 8


def facing_a_last_bet(rules: Rules, seed: int, hands: int = _HANDS_AT_EACH_TABLE) -> tuple[Array, Array]:
    """From self-play: the network's log-odds in each such spot, and the share that the hand would take."""
    arena = Arena(rules, shipped(rules.game, big_bet=rules.structure.big_bet), np.random.default_rng(seed))
    batch, said, got = arena.batch, [], []
    for players, _ in product(_TABLE_SIZES, range(hands)):
        batch.tables["players"], batch.tables["takes_notes"], batch.styles["role"] = players, False, FINISHED
        made = batch.decisions[: batch.play(arena.defender)]
        rows = np.flatnonzero((made["street"] == SEVENTH) & (made["faces_bet"] > 0))
        said.append(arena.defender.outputs[rows, CHANCE])
        got.append(made["showdown_share"][rows])
    return np.concatenate(said), np.concatenate(got)


def chances(log_odds: Array) -> Array:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def _fit(said: Array, got: Array) -> list[float]:
    """The factor and the addend for the log-odds, by logistic regression."""
    terms, line = np.stack([said, np.ones_like(said)], axis=1), np.array([1.0, 0.0])
    for _ in range(_NEWTON_STEPS):
        fitted = chances(terms @ line)
        line += np.linalg.solve(terms.T * (fitted * (1 - fitted)) @ terms, terms.T @ (got - fitted))
    return [round(float(each), 3) for each in line]


def main() -> None:
    fits = {game: _fit(*facing_a_last_bet(Rules(game), _FITTING_SEED)) for game in GAMES}
    LAST_BET_FILE.write_text(json.dumps({str(game): fit for game, fit in fits.items()}) + "\n")
    for game, structure in product(GAMES, (Structure.FIXED_LIMIT, Structure.NO_LIMIT)):
        said, got = facing_a_last_bet(Rules(game, structure), _REPORTING_SEED)
        factor, addend = (1, 0) if structure.big_bet else fits[game]
        says = chances(factor * said + addend).mean()
        print(f"{game}, {structure}: it says {says:.1%} and gets {got.mean():.1%}, in {len(got):,} spots")


if __name__ == "__main__":
    main()
