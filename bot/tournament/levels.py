"""The stakes of each level, and the plan that makes a tournament last as long as its host wants."""

import math
from dataclasses import dataclass
from itertools import count

from bot.poker.rules import Stakes, Structure

STARTING_STACK = 1500
BREAK_SECONDS, SECONDS_BETWEEN_BREAKS, LONGEST_WITHOUT_BREAKS = 300, 3600, 90 * 60
_FIRST_SMALL_BETS = (10, 20, 40, 60, 80, 100, 150)  # from there on, each is twice the one two steps back
_LATEST_FIRST_STEP = 7  # 200/400, which leaves a starting stack one hand to the end
_WANTED_LEVEL_SECONDS, _SHORTEST_LEVEL_SECONDS = 300, 60
# Fitted by `benchmarks.tournaments`: a tournament ends about this long after the small bet has reached
# this share of all the chips.
_LAST_SMALL_BET = {Structure.FIXED_LIMIT: 1 / 30, Structure.POT_LIMIT: 1 / 30, Structure.NO_LIMIT: 1 / 30}
_LAST_HANDS_SECONDS = 600


def small_bet(step: int) -> int:
    return _FIRST_SMALL_BETS[step] if step < len(_FIRST_SMALL_BETS) else 2 * small_bet(step - 2)


@dataclass(frozen=True, slots=True)
class Plan:
    first_step: int  # of the ladder of small bets
    level_seconds: int
    breaks: bool

    def stakes(self, level: int) -> Stakes:
        # Long before this step, one ante is more than all the chips.
        small = small_bet(min(self.first_step + level - 1, 60))
        return Stakes(small // 5, small // 2, small, 2 * small, small // 2)


def plan_for(players: int, minutes: int, structure: Structure) -> Plan:
    """It starts as low as it can while a level still has time for a few hands."""
    seconds = minutes * 60
    breaks = seconds > LONGEST_WITHOUT_BREAKS
    seconds -= breaks * BREAK_SECONDS * ((seconds - 1) // (SECONDS_BETWEEN_BREAKS + BREAK_SECONDS))
    seconds = max(seconds - _LAST_HANDS_SECONDS, seconds // 3)
    last_step = _step_of(players * STARTING_STACK * _LAST_SMALL_BET[structure])
    first = math.ceil(last_step - seconds / _WANTED_LEVEL_SECONDS)
    first = max(0, min(first, _LATEST_FIRST_STEP, math.floor(last_step) - 1))
    length = seconds / max(last_step - first, 1)
    return Plan(first, max(30 * round(length / 30), _SHORTEST_LEVEL_SECONDS), breaks)


def _step_of(bet: float) -> float:
    above = next(step for step in count(1) if small_bet(step) >= bet)
    return above - (small_bet(above) - bet) / (small_bet(above) - small_bet(above - 1))
