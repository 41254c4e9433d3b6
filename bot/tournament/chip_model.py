"""What stacks are worth in prizes, by the Independent Chip Model.

The next place goes to each player who has none with a chance in proportion to their stack.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

# Of players with a place, that the exact sum goes through. Any final table has fewer.
_MOST_SETS = 300


def shares_by_chip_model(stacks: Sequence[int], prizes: Sequence[int]) -> tuple[int, ...]:
    """Whole chips, in the order of `stacks`, that add up to the prizes of those places."""
    due = [*prizes[: len(stacks)], *[0] * (len(stacks) - len(prizes))]
    contested = [prize - due[-1] for prize in due if prize > due[-1]]
    sets = sum(math.comb(len(stacks), placed) for placed in range(len(contested)))
    worth = (_exact if sets <= _MOST_SETS else _estimated)(stacks, contested)
    shares = [math.floor(each) for each in worth]
    # Odd chips go to those who came nearest to one more, so nobody gets more than the first prize.
    nearest = sorted(range(len(stacks)), key=lambda at: (round(shares[at] - worth[at], 6), -stacks[at]))
    for at in nearest[: sum(contested) - sum(shares)]:
        shares[at] += 1
    return tuple(due[-1] + share for share in shares)


def _exact(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    worth = [0.0] * len(stacks)
    chances: dict[frozenset[int], float] = {frozenset(range(len(stacks))): 1.0}  # by who has no place yet
    for prize in prizes:
        following: dict[frozenset[int], float] = defaultdict(float)
        for unplaced, chance in chances.items():
            chips = sum(stacks[at] for at in unplaced)
            for at in unplaced:
                takes_it = chance * stacks[at] / chips
                worth[at] += prize * takes_it
                following[unplaced - {at}] += takes_it
        chances = following
    return worth


def _estimated(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """The model is a race in which each player finishes at a rate equal to their stack.

    This gives the nth place to those who finish between the times by which n - 1 and n are expected to.
    """
    times = [0.0]
    for finished in range(1, len(prizes) + 1):
        time = times[-1]
        while (short := finished - sum(-math.expm1(-stack * time) for stack in stacks)) > 1e-12:
            time += short / sum(stack * math.exp(-stack * time) for stack in stacks)
        times.append(time)
    return [
        sum(
            prize * (math.exp(-stack * early) - math.exp(-stack * late))
            for prize, (early, late) in zip(prizes, pairwise(times), strict=True)
        )
        for stack in stacks
    ]
