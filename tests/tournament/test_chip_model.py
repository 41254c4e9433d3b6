import random
from fractions import Fraction
from functools import cache
from itertools import permutations
from operator import mul

import pytest

from bot.tournament.chip_model import shares_by_chip_model
from bot.tournament.prizes import prizes_for


def by_every_order(stacks, prizes):
    worth = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, chips = Fraction(1), sum(stacks)
        for player in order:
            chance, chips = chance * stacks[player] / chips, chips - stacks[player]
        for player, prize in zip(order, prizes, strict=False):
            worth[player] += chance * prize
    return worth


def test_the_worked_example():
    assert shares_by_chip_model([5000, 3000, 2000], [500, 300, 200]) == (384, 327, 289)


@pytest.mark.parametrize("seed", range(20))
def test_each_share_is_within_a_chip_of_the_sum_over_every_order_of_finishing(seed):
    rng = random.Random(seed)
    stacks = [rng.choice([1, 40, 1500, rng.randint(1, 30_000)]) for _ in range(rng.randint(1, 5))]
    prizes = sorted((rng.randint(0, 2000) for _ in range(rng.randint(1, 6))), reverse=True)
    shares = shares_by_chip_model(stacks, prizes)
    assert all(
        abs(got - worth) < 1 for got, worth in zip(shares, by_every_order(stacks, prizes), strict=True)
    )


@pytest.mark.parametrize("players", [2, 8, 9, 24, 25, 60, 200])
@pytest.mark.parametrize("buy_in", [1, 100, 10**9])
def test_shares_add_up_follow_the_stacks_and_lie_between_the_first_prize_and_the_next_due(players, buy_in):
    rng, entries = random.Random(players), min(3 * players, 200)
    stacks = sorted((rng.choice([1, 1500, rng.randint(1, 10**7)]) for _ in range(players)), reverse=True)
    prizes = prizes_for(
        entries * buy_in, entries=entries, people=entries, buy_in=buy_in, winner_takes_all=False
    )
    shares = shares_by_chip_model(stacks, prizes)
    assert (sum(shares), list(shares)) == (sum(prizes[:players]), sorted(shares, reverse=True))
    assert prizes[0] >= shares[0] >= shares[-1] >= sum(prizes[players - 1 : players])


def by_groups_of_equal_stacks(groups, prizes):
    """The worth of one stack of each size. `groups` has how many there are of each."""

    @cache
    def worth(left, place):
        totals, chips = [0.0] * len(left), sum(map(mul, groups, left))
        for at, (stack, number) in enumerate(zip(groups, left, strict=True)):
            if number and place < len(prizes):
                rest = list(worth((*left[:at], number - 1, *left[at + 1 :]), place + 1))
                rest[at] += prizes[place]
                totals = [
                    total + stack * number / chips * more for total, more in zip(totals, rest, strict=True)
                ]
        return totals

    return {
        stack: total / groups[stack]
        for stack, total in zip(groups, worth(tuple(groups.values()), 0), strict=True)
    }


def test_a_leader_among_twelve_short_stacks():
    assert shares_by_chip_model([9900, *[800] * 12], [585, 351, 234, 130]) == (426, *[73] * 10, 72, 72)


@pytest.mark.parametrize(
    "groups",
    [
        {9900: 1, 800: 12},
        {200_000: 1, 1500: 60, 1: 139},
        {4000: 20, 1500: 80, 300: 100},
        dict.fromkeys(range(200, 2600, 200), 1),
    ],
)
@pytest.mark.parametrize("payouts", [(), (1, 1, 1), (1,) * 100], ids=["usual", "flat", "flat and long"])
def test_a_large_field_is_exact_to_the_chip_even_in_a_pool_of_billions(groups, payouts):
    stacks = [stack for stack, number in groups.items() for _ in range(number)]
    people = len(stacks)
    prizes = prizes_for(
        people * 10**8, entries=people, people=people, buy_in=10**8, winner_takes_all=False, payouts=payouts
    )
    worth = by_groups_of_equal_stacks(groups, prizes)
    shares = shares_by_chip_model(stacks, prizes)
    assert max(abs(share - worth[stack]) for stack, share in zip(stacks, shares, strict=True)) < 1


def test_those_who_wait_for_their_place_with_no_chips_share_the_last_prizes():
    assert shares_by_chip_model([900, 0, 0], [500, 300, 200]) == (500, 250, 250)
