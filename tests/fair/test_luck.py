"""Luck is measured against the true chances, and an honest deck is seldom called unusual."""

import pytest

from bot.fair.luck import Luck, Tally, chance_of_a_good_start, luck_of
from bot.poker.actions import ALL_IN, CALL
from bot.poker.games import Game as Variant
from bot.poker.record import record_of
from bot.poker.redaction import seen_by
from bot.poker.rules import Structure
from bot.table.settings import Settings
from bot.ui.screens.records.fair import fair_screen
from bot.ui.text.words import Words
from tests.decks import stacked
from tests.fair.dealt import played_at_random
from tests.table.game import Game


def view_of(game, seat):
    return seen_by(record_of(game.table.deal.hand), seat)


def test_the_chances_of_a_good_start_match_the_counts_by_hand():
    paired, low = 13 * 6 * 48 + 13 * 4, 56 * 4**3
    games = (Variant.STUD, Variant.RAZZ, Variant.HI_LO)
    assert [round(chance_of_a_good_start(game) * 22100) for game in games] == [paired, low, paired + low]
    assert chance_of_a_good_start(Variant.FIVE_CARD) == pytest.approx(3 / 51)
    # Three different ranks with no two among them are the only poor start.
    assert chance_of_a_good_start(Variant.DEUCES) == pytest.approx(1 - 220 * 4**3 / 22100)


def test_an_all_in_on_sixth_street_is_counted_exactly_from_the_cards_then_showing():
    game = Game.of(2, Settings(structure=Structure.NO_LIMIT))
    # Only the last king saves the second hand, and only if the first then misses quads.
    game.deal(stacked("AsAhAd 2c2d7h 9c", "KsKhKd 3c4d8h Kc"))
    while game.table.running:
        hand = game.table.deal.hand
        game.act(ALL_IN if hand.street == 6 and not hand.round.price else CALL)
    loser, winner = (luck_of([view_of(game, seat)] * 3) for seat in (0, 1))
    assert (winner.all_ins.tries, winner.all_ins.got, loser.all_ins.got) == (3, 3, 0)
    assert winner.all_ins.expected == pytest.approx(3 * 38 / (40 * 39), abs=0.05)
    assert winner.all_ins.expected + loser.all_ins.expected == pytest.approx(3)
    assert winner.all_ins.tail == pytest.approx((winner.all_ins.expected / 3) ** 3)
    assert winner.starts.tail == pytest.approx(chance_of_a_good_start(Variant.STUD) ** 3)


def test_honest_deals_come_out_near_what_chance_predicts():
    games = [played_at_random(seed) for seed in range(300) if seed % 3]
    luck = luck_of(view_of(game, 0) for game in games)
    assert (luck.starts.tries, luck.all_ins.tries > 10) == (200, True)
    assert min(luck.starts.tail, luck.all_ins.tail) > 0.005
    assert luck_of(view_of(game, None) for game in games) == Luck()


@pytest.mark.parametrize(
    ("got", "tail", "told"),
    [
        (18, 0.4, "That is ordinary."),
        (23, 0.09, "A little lucky: about 1 player in 11 does"),
        (8, 0.0043, "Unusually unlucky: about 1 player in 230 does"),
        (60, 0.0, "Extremely lucky: fewer than 1 player in 1,000"),
    ],
)
def test_how_unusual_it_is_comes_in_plain_words(got, tail, told):
    assert told in fair_screen(Words(), None, {}, Luck(Tally(100, got, 17.2, tail))).blocks[-1]
