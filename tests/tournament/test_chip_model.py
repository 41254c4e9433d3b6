import random
from fractions import Fraction
from itertools import permutations

import pytest

from bot.tournament import chip_model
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


def test_the_estimate_for_a_large_field_is_near_the_exact_value(monkeypatch):
    stacks, prizes = [200 * number for number in range(1, 25)], [10_800, 6480, 4320, 2400]
    estimate = shares_by_chip_model(stacks, prizes)
    monkeypatch.setattr(chip_model, "_MOST_SETS", 10_000)
    exact = shares_by_chip_model(stacks, prizes)
    assert estimate != exact
    assert all(abs(near - true) <= 0.04 * true for near, true in zip(estimate, exact, strict=True))
