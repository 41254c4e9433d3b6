"""The stakes of each level, and the plan that makes a tournament last as long as its host wants."""

import math
from dataclasses import dataclass, replace
from itertools import count

from bot.poker.rules import Stakes, Structure

STARTING_STACK = 1500
BREAK_SECONDS, SECONDS_BETWEEN_BREAKS, LONGEST_WITHOUT_BREAKS = 300, 3600, 90 * 60
_FIRST_SMALL_BETS = (10, 20, 40, 60, 80, 100, 150)  # from there on, each is twice the one two steps back
_FEWEST_SMALL_BETS = 7.5  # in a starting stack, which lets it play one hand to the end
_WANTED_LEVEL_SECONDS, _SHORTEST_LEVEL_SECONDS = 300, 60
# Fitted by `benchmarks.tournaments`: a tournament ends about this long after the small bet has reached
# this share of all the chips.
_LAST_SMALL_BET = {Structure.FIXED_LIMIT: 1 / 30, Structure.POT_LIMIT: 1 / 30, Structure.NO_LIMIT: 1 / 30}
_LAST_HANDS_SECONDS = 600


def small_bet(step: int) -> int:
    return _FIRST_SMALL_BETS[step] if step < len(_FIRST_SMALL_BETS) else 2 * small_bet(step - 2)


@dataclass(frozen=True, slots=True)
class LevelPlan:
    first_step: int  # of the ladder of small bets
    level_seconds: int
    breaks: bool

    def stakes(self, level: int) -> Stakes:
        # Long before this step, one ante is more than all the chips.
        small = small_bet(min(self.first_step + level - 1, 60))
        return Stakes(small // 5, small // 2, small, 2 * small, small // 2)


def plan_for(
    players: int,
    minutes: int,
    structure: Structure,
    stack: int | None = None,
    level_minutes: int | None = None,
) -> LevelPlan:
    """It starts as low as it can while a level still has time for a few hands.

    A host who gives both the stack and the levels' length gets the whole ladder, however long that takes.
    """
    chips = players * (stack or STARTING_STACK)
    if stack and level_minutes:
        plan = LevelPlan(0, 60 * level_minutes, breaks=False)
        return replace(plan, breaks=60 * likely_minutes(plan, chips, structure) > LONGEST_WITHOUT_BREAKS)
    seconds = minutes * 60
    breaks = seconds > LONGEST_WITHOUT_BREAKS
    seconds -= breaks * BREAK_SECONDS * ((seconds - 1) // (SECONDS_BETWEEN_BREAKS + BREAK_SECONDS))
    seconds = max(seconds - _LAST_HANDS_SECONDS, seconds // 3)
    last_step = _step_of(chips * _LAST_SMALL_BET[structure])
    first = math.ceil(last_step - seconds / (60 * level_minutes if level_minutes else _WANTED_LEVEL_SECONDS))
    latest = _step_of((stack or STARTING_STACK) / _FEWEST_SMALL_BETS)
    first = max(0, min(first, math.floor(latest), math.floor(last_step) - 1))
    length = 60 * level_minutes if level_minutes else 30 * round(seconds / max(last_step - first, 1) / 30)
    return LevelPlan(first, max(length, _SHORTEST_LEVEL_SECONDS), breaks)


def likely_minutes(plan: LevelPlan, chips: int, structure: Structure) -> int:
    """To the nearest five, with breaks."""
    levels = max(_step_of(chips * _LAST_SMALL_BET[structure]) - plan.first_step, 0)
    seconds = levels * plan.level_seconds + _LAST_HANDS_SECONDS
    seconds += plan.breaks * BREAK_SECONDS * (seconds // SECONDS_BETWEEN_BREAKS)
    return 5 * round(seconds / 300)


def _step_of(bet: float) -> float:
    above = next(step for step in count(1) if small_bet(step) >= bet)
    return above - (small_bet(above) - bet) / (small_bet(above) - small_bet(above - 1))
