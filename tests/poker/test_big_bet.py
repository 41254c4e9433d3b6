"""Pot limit and no limit."""

import pytest

from bot.poker.actions import ALL_IN, Move
from bot.poker.events import Acted
from bot.poker.refusal import HandReason, Refusal
from tests.poker.rigging import NO_LIMIT, POT_LIMIT, fifth_street, plain, rules, showing

DEEP = 5000
NO_LIMIT_20 = rules(structure=NO_LIMIT)
EIGHT_DOORS = ("2c", "3c", "4c", "5c", "6c", "7c", "8c", "9c")


@pytest.mark.parametrize("structure", [POT_LIMIT, NO_LIMIT])
def test_there_is_no_cap(structure):
    game = fifth_street(rules(structure=structure), DEEP, DEEP, DEEP).play("20 40 60 80 100 120")
    assert game.span[0] == 140


def test_there_is_no_completing():
    assert plain(NO_LIMIT_20, DEEP, DEEP).play("post 20").events(Acted)[-1].move is Move.RAISE


def test_there_is_no_half_bet_rule():
    game = fifth_street(NO_LIMIT_20, DEEP, 199, DEEP).play("100 199 call")
    assert game.options.barred is HandReason.NOT_REOPENED


def test_there_is_no_open_pair():
    assert not showing(NO_LIMIT_20, "2c2d", "3cKs").call_until(4).opened.open_pair


@pytest.mark.parametrize("street", [3, 4, 5, 6, 7])
def test_the_minimum_bet_is_the_same_on_every_street(street):
    assert plain(NO_LIMIT_20, DEEP, DEEP).call_until(street).span[0] == 20


def test_the_bring_in_may_open_for_anything_up_to_the_maximum():
    assert plain(NO_LIMIT_20, 301, DEEP).span == (20, 300)
    assert plain(rules(structure=POT_LIMIT, ante=30), DEEP, DEEP, DEEP).span == (20, 90)


@pytest.mark.parametrize(("minimum_bet", "least"), [(3, 10), (5, 10), (8, 10), (20, 20)])
def test_the_least_raise_over_the_bring_in_doubles_it_and_reaches_the_minimum_bet(minimum_bet, least):
    assert plain(rules(structure=NO_LIMIT, bet=minimum_bet), DEEP, DEEP).play("post").span[0] == least


def test_a_raise_adds_at_least_the_largest_full_bet_or_raise():
    assert fifth_street(NO_LIMIT_20, DEEP, DEEP, DEEP).play("100 350").span[0] == 600
    assert fifth_street(NO_LIMIT_20, DEEP, 140, DEEP).play("100 140").span[0] == 240


def test_over_an_opening_all_in_below_the_minimum_a_whole_minimum_bet_is_added():
    assert fifth_street(NO_LIMIT_20, 7, DEEP, DEEP).play("7").span[0] == 27


@pytest.mark.parametrize(("first", "all_in"), [("100", 140), ("check", 19)])
def test_a_short_all_in_does_not_reopen_for_a_player_who_has_acted(first, all_in):
    game = fifth_street(NO_LIMIT_20, DEEP, all_in, DEEP).play(f"{first} {all_in} call")
    assert game.options.barred is HandReason.NOT_REOPENED


def test_short_all_ins_reopen_once_they_add_a_full_raise_since_the_players_turn():
    game = fifth_street(NO_LIMIT_20, DEEP, 140, DEEP, 200).play("100 140 call 200")
    assert (game.options.seat, game.span[0]) == (0, 300)
    assert game.play("call").options.barred is HandReason.NOT_REOPENED


def test_the_pot_limit_maximum_is_a_call_and_then_the_whole_pot():
    game = showing(rules(structure=POT_LIMIT, ante=100, post=150, bet=150), *EIGHT_DOORS, stacks=[DEEP] * 8)
    assert game.play("post").span == (300, 1250)
    assert game.play("650").span == (1150, 2900)


def test_the_minimum_wager_is_legal_even_above_the_pot():
    assert fifth_street(rules(structure=POT_LIMIT, bet=50), DEEP, DEEP).span == (50, 50)


def test_all_in_is_refused_above_the_pot_limit():
    with pytest.raises(Refusal) as refused:
        fifth_street(rules(structure=POT_LIMIT, bet=5), DEEP, DEEP).options.resolve(ALL_IN)
    assert refused.value.fields == {"move": Move.BET, "least": 5, "most": 12}


def test_pot_sized_wagers_count_the_call_and_stay_legal():
    # A pot of 12 and a bet of 20: after calling, the pot is 52.
    offered = fifth_street(NO_LIMIT_20, DEEP, 100).play("20").options
    assert [offered.pot_sized(share) for share in (0.1, 0.5, 1, 3)] == [40, 46, 72, 100]
