"""How often a player does each thing, beside how often the expert would at the same tables."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt

from bot.opponents.advice import own_options
from bot.opponents.expert.network import DATA
from bot.poker.actions import Move
from bot.poker.rules import SEVENTH, THIRD, Rules
from bot.poker.view import PastAction

RATES_FILE = DATA / "rates.json"
# Out of all hands: chips put in by choice on third street, a wager there, and a showdown.
PLAYS, RAISES, SHOWDOWNS = "plays", "raises", "showdowns"
# Out of the hands in which the player faced a bet on that street.
FOLDS = {street: f"folds-{street}" for street in range(THIRD, SEVENTH + 1)}
MEASURES = (PLAYS, RAISES, *FOLDS.values(), SHOWDOWNS)

FEWEST_OCCASIONS = 20
# A difference is pointed out when chance would hardly give it, and it is large enough to matter.
_STANDARD_ERRORS, _LEAST_DIFFERENCE = 2.5, 0.05


@dataclass(frozen=True, slots=True)
class Rate:
    occasions: int = 0
    times: int = 0
    expected: float = 0.0  # how many times the expert would have

    def with_occasion(self, done: bool, experts_rate: float) -> "Rate":
        return Rate(self.occasions + 1, self.times + done, self.expected + experts_rate)

    @property
    def can_tell(self) -> bool:
        return self.occasions >= FEWEST_OCCASIONS

    @property
    def direction(self) -> int:
        """1 if clearly more often than the expert, -1 if clearly less, and otherwise 0."""
        if not self.can_tell:
            return 0
        usual, gap = self.expected / self.occasions, (self.times - self.expected) / self.occasions
        noise = _STANDARD_ERRORS * sqrt(usual * (1 - usual) / self.occasions)
        return 0 if abs(gap) <= max(noise, _LEAST_DIFFERENCE) else 1 if gap > 0 else -1


def occasions_in(actions: Sequence[PastAction], *, showdown: bool) -> dict[str, bool]:
    """For each measure that one hand bears on, whether the player did it."""
    done = {PLAYS: False, RAISES: False, SHOWDOWNS: showdown}
    for past in actions:
        options, street = own_options(past.view), past.view.hand.street
        move = options.resolve(past.action)[0]
        if street == THIRD:
            done[PLAYS] |= move.is_wager or move is Move.CALL
            done[RAISES] |= move.is_wager
        if options.stay is Move.CALL:
            done[FOLDS[street]] = move is Move.FOLD
    return done


def experts_rates(rules: Rules, players: int) -> dict[str, float]:
    return _measured()[table_key(rules, players)]


def table_key(rules: Rules, players: int) -> str:
    return f"{rules.game} {rules.structure} {players}"


@cache
def _measured() -> dict[str, dict[str, float]]:
    """Written by `training.rates`."""
    rates: dict[str, dict[str, float]] = json.loads(RATES_FILE.read_bytes())
    return rates
