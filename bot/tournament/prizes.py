"""Dividing a pool into whole chips, and league points."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

_PER_CENT = {4: (100,), 6: (60, 40), 12: (50, 30, 20), 24: (45, 27, 18, 10)}  # by the most entries
_SHARE_PAID = 6
FEWEST_FOR_POINTS = 4


def divided(amount: int, weights: Sequence[int | Fraction]) -> tuple[int, ...]:
    """Prizes by place, where the remainder goes to the best."""
    total = sum(weights)
    parts = [amount * weight // total for weight in weights]
    return (amount - sum(parts[1:]), *parts[1:])


def shared(amount: int, weights: Sequence[int]) -> tuple[int, ...]:
    """Among people. The odd ones go one each to those who came nearest to one more, and then to the first."""
    total = sum(weights)
    parts = [amount * weight // total for weight in weights]
    nearest = sorted(range(len(weights)), key=lambda at: -(amount * weights[at] % total))
    for at in nearest[: amount - sum(parts)]:
        parts[at] += 1
    return tuple(parts)


def prizes_for(
    pool: int, *, entries: int, people: int, buy_in: int, winner_takes_all: bool, payouts: Sequence[int] = ()
) -> tuple[int, ...]:
    """By place. Re-entries can make more entries than there are people to pay."""
    if winner_takes_all or people < 2:
        return (pool,)
    if payouts:
        return divided(pool, payouts[:people])
    if shares := next((shares for most, shares in _PER_CENT.items() if entries <= most), None):
        return divided(pool, shares[:people])
    paid = min(math.ceil(entries / _SHARE_PAID), people)
    falling = divided(pool - paid * buy_in, [Fraction(1, place) for place in range(1, paid + 1)])
    return tuple(buy_in + part for part in falling)


def points_for(place: int, people: int, table: Sequence[int] = ()) -> int:
    """By a league's own table, if it has one."""
    if people < FEWEST_FOR_POINTS:
        return 0
    return sum(table[place - 1 : place]) if table else math.floor(10 * math.sqrt(people / place) + 0.5)


def points_by_player(places: Mapping[int, int], table: Sequence[int] = ()) -> dict[int, int]:
    """From each player's place. Those who tie all get the mean of the places that they take up, rounded."""
    points: dict[int, int] = {}
    for place in set(places.values()):
        tied = [player_id for player_id, each in places.items() if each == place]
        total = sum(points_for(each, len(places), table) for each in range(place, place + len(tied)))
        points |= dict.fromkeys(tied, math.floor(total / len(tied) + 0.5))
    return points
