"""What stacks are worth in prizes, by the Independent Chip Model.

The next place goes to each player who has none with a chance in proportion to their stack. That is the same
as a race in which each finishes at a random time, at a rate equal to their stack. A sum over the orders of
finishing is too slow for a large field, but an integral over the race's time gives the same value quickly.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from operator import mul

_NEGLIGIBLE = 1e-7  # chips
_NO_STACK = 1e-9  # stands in for 0, which would never finish the race


def shares_by_chip_model(stacks: Sequence[int], prizes: Sequence[int]) -> tuple[int, ...]:
    """Whole chips, in the order of `stacks`, that add up to the prizes of those places."""
    due = [*prizes[: len(stacks)], *[0] * (len(stacks) - len(prizes))]
    contested = tuple(prize - due[-1] for prize in due if prize > due[-1])
    by_stack = dict(zip(stacks, _worth(tuple(stacks), contested), strict=True))  # equal to the last digit
    worth = [by_stack[stack] for stack in stacks]
    shares = [math.floor(each) for each in worth]
    # Odd chips go to those who came nearest to one more, so nobody gets more than the first prize.
    nearest = sorted(range(len(stacks)), key=lambda at: (round(shares[at] - worth[at], 6), -stacks[at]))
    for at in nearest[: sum(contested) - sum(shares)]:
        shares[at] += 1
    return tuple(due[-1] + share for share in shares)


@lru_cache(maxsize=16)  # a question, its answer and the payment all need the same one
def _worth(stacks: tuple[int, ...], prizes: tuple[int, ...]) -> tuple[float, ...]:
    """The integral, over time, of the chance of finishing just then times the prize to expect for it.

    On this scale of time the trapezoid rule is as exact as floats are. More prizes make a steeper curve.
    """
    worth = [0.0] * len(stacks)
    if not prizes:
        return tuple(worth)
    chips = sum(stacks)
    rates = [max(stack, _NO_STACK) / chips for stack in stacks]
    step = min(0.2, 0.7 / math.sqrt(len(prizes)))
    for position in count(-3.6, step):
        time = math.exp(position - math.exp(-position))
        width = step * time * (1 + math.exp(-position))
        racing = [math.exp(-rate * time) for rate in rates]
        at_stake = list(map(mul, racing, _expected_prizes(racing, prizes)))
        worth = [
            so_far + width * rate * more for so_far, rate, more in zip(worth, rates, at_stake, strict=True)
        ]
        if max(at_stake) < _NEGLIGIBLE:
            break
    return tuple(worth)


def _expected_prizes(racing: Sequence[float], prizes: Sequence[int]) -> list[float]:
    """For each player, if they finish now. `racing` has each one's chance of not having finished yet."""
    ahead = [[1.0, *[0.0] * (len(prizes) - 1)]]  # the chances that 0, 1, ... of those listed earlier have
    for chance in racing[:-1]:
        last = ahead[-1]
        ahead.append(
            [fewer + chance * (same - fewer) for same, fewer in zip(last, [0.0, *last], strict=False)]
        )
    expected = []
    behind: Sequence[float] = prizes  # the prize to expect behind so many, with those listed later counted in
    for chance, counts in zip(reversed(racing), reversed(ahead), strict=True):
        expected.append(sum(map(mul, counts, behind)))
        behind = [
            lower + chance * (same - lower) for same, lower in zip(behind, [*behind[1:], 0.0], strict=True)
        ]
    return expected[::-1]
