"""Policy gradient with an entropy bonus, helped by a critic that sees the hole cards.

The critic estimates what each choice is worth over folding, in pots. It only lowers the noise of the
gradient, and is not shipped.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp, log

import numpy as np

from bot.opponents.expert.choices import CHANCE, CHOICES, FOLD, OUTPUTS
from training.compiling import Array, compiled
from training.network import Trainable
from training.self_play import Batch
from training.showdown import worth
from training.tables import BIG_BET, EXPLOITER, LEARNER

# How far a choice is judged by what really followed, and not by the critic's next estimate.
_TRACE = 0.6
# The critic errs by a part of the pot. Where a pot can triple at each wager, that error would grow on its way
# back to earlier choices, until the policy folds every hand or none.
TRUSTED_IN_BIG_BET = 3.0 * BIG_BET
_CHANCE_WEIGHT = 0.2
_CRITIC_WIDTHS = (64, 32)
# An exploiter never settles down, so that it keeps trying what the expert does not expect.
_EXPLOITER_RATE, _EXPLOITER_ENTROPY = 1e-3, 0.02


@dataclass(frozen=True, slots=True)
class Schedule:
    steps: int
    rate: float
    first_entropy: float  # the bonus, in pots
    last_entropy: float
    critic_only: int = 0  # steps before the policy starts to change
    by_pot_size: float = 0  # 0 weighs all decisions alike, and 1 by their chips
    trusted_pot: float = 1e9  # in chips. The larger a pot is than this, the less the critic counts in it.

    def rate_at(self, step: int) -> float:
        return self.rate * min(1.0, (step + 1) / 50) * min(1.0, 0.01 + 1.25 * (1 - step / self.steps))

    def entropy_at(self, step: int) -> float:
        return self.last_entropy * exp(
            log(self.first_entropy / self.last_entropy) * (1 - step / self.steps) ** 3
        )


def learn(
    batch: Batch,
    policy: Trainable,
    schedule: Schedule,
    before_hand: Callable[[], None],
    rng: np.random.Generator,
    other: Trainable | None = None,
    after_step: Callable[[int], None] = lambda _: None,
) -> None:
    """`other` learns too, if it has seats as the exploiter."""
    critic = Trainable((batch.inputs.shape[1], *_CRITIC_WIDTHS, CHOICES), batch.rows, rng)
    by_policy, by_critic = np.zeros((batch.rows, OUTPUTS), "f4"), np.zeros((batch.rows, CHOICES), "f4")
    for step in range(schedule.steps):
        before_hand()
        rows = batch.play(policy, other)
        critic.forward(batch.inputs, 0, rows)
        decisions = batch.decisions[:rows]
        settings = (schedule.entropy_at(step), schedule.trusted_pot)
        _write_gradients(
            batch.tables, decisions, policy.outputs, critic.outputs, by_policy, by_critic, *settings
        )
        critic.ascend(batch.inputs, by_critic[:rows], max(schedule.rate_at(step), 3e-4))
        if step < schedule.critic_only:
            continue
        weights = (decisions["scale"] / decisions["scale"].mean()) ** schedule.by_pot_size
        slopes = by_policy[:rows] * weights.astype("f4")[:, None]
        exploits = (decisions["role"] == EXPLOITER)[:, None]
        if other and exploits.any():
            other.ascend(batch.inputs, slopes * exploits, _EXPLOITER_RATE)
        policy.ascend(batch.inputs, slopes * ~exploits, schedule.rate_at(step))
        after_step(step)


@compiled
def _write_gradients(
    tables: Array,
    decisions: Array,
    outputs: Array,
    values: Array,
    by_policy: Array,
    by_critic: Array,
    entropy: float,
    trusted_pot: float,
) -> None:
    for index in range(len(tables)):
        table = tables[index]
        for seat in range(table.players):
            table.later_worth[seat] = worth(table, seat, table.won[seat])
    for row in range(len(decisions) - 1, -1, -1):
        decision, value, slopes = decisions[row], values[row], by_policy[row]
        for choice in range(CHOICES):
            slopes[choice] = by_critic[row, choice] = 0.0
        slopes[CHANCE] = value[FOLD] = 0.0
        if decision.role not in (LEARNER, EXPLOITER):
            continue
        bonus = entropy if decision.role == LEARNER else _EXPLOITER_ENTROPY
        later, frequencies = tables[decision.table].later_worth, decision.frequencies
        surprise = (later[decision.seat] - decision.folded_worth) / decision.scale - value[decision.choice]
        by_critic[row, decision.choice] = surprise
        # A choice that exploring made likelier counts for less, so the gradient stays the network's own.
        if decision.played[decision.choice] != frequencies[decision.choice]:
            surprise *= frequencies[decision.choice] / decision.played[decision.choice]
        expected = with_bonus = 0.0
        for choice in range(CHOICES):
            if frequencies[choice]:
                slopes[choice] = value[choice] - bonus * log(frequencies[choice])
                expected += frequencies[choice] * value[choice]
                with_bonus += frequencies[choice] * slopes[choice]
        for choice in range(CHOICES):
            slopes[choice] = frequencies[choice] * (slopes[choice] - with_bonus - surprise)
        slopes[decision.choice] += surprise
        if decision.role == LEARNER:
            chance = 1 / (1 + exp(-outputs[row, CHANCE]))
            slopes[CHANCE] = _CHANCE_WEIGHT * (decision.showdown_share - chance)
        trace = _TRACE if decision.scale < trusted_pot else 1 - (1 - _TRACE) * trusted_pot / decision.scale
        later[decision.seat] = decision.folded_worth + decision.scale * (expected + trace * surprise)
