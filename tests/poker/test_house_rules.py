"""Each house rule alone, and each preset by how it plays."""

import pytest

from bot.poker.actions import Move
from bot.poker.events import Mucked
from bot.poker.house_rules import PRESETS, BoardTie, BringInTie, HouseRules, preset_name
from bot.poker.refusal import HandReason
from tests.poker.rigging import POT_LIMIT, RAZZ, STUD, Rigged, fifth_street, plain, rules, showing


def raises_allowed(players=3, **house):
    """Stops counting at 12."""
    game, raises = fifth_street(rules(bring_in=True, **house), *[5000] * players).play("40"), 0
    while game.options.totals and raises < 12:
        game.play(str(game.span[0]))
        raises += 1
    return raises


def bring_in_among_deuces(**house):
    return showing(rules(bring_in=True, **house), "2s", "2c", "2h", "2d").options.seat


def opener_among_tied_boards(**house):
    return showing(rules(**house), "Kd9s", "9cKs", "Kc9h").call_until(4).options.seat


def has_double_bet(**house):
    return showing(rules(**house), "2c2d", "3cKs").call_until(4).options.totals == (20, 40)


def most_over_a_bet_of_10_into_12(**house):
    table = rules(structure=POT_LIMIT, bet=5, bring_in=True, **house)
    return fifth_street(table, 500, 500).play("10").span[1]


def loser_mucks(**house):
    return bool(Rigged(rules(**house), "KcKd6s Ah8d4hTd", "4c7c2s 9dJh3dQh").call_down().events(Mucked))


@pytest.mark.parametrize("raises", [1, 3, 4, 10])
def test_raises_per_round(raises):
    assert raises_allowed(raises=raises) == raises


def test_the_cap_stays_or_is_lifted_when_the_round_began_heads_up():
    assert raises_allowed(players=2) == 3
    assert raises_allowed(players=2, heads_up_cap=False) == 12


def test_the_cap_is_not_lifted_when_the_round_only_became_heads_up():
    game = fifth_street(rules(heads_up_cap=False), 500, 500, 500).play("40 fold 80 120 160")
    assert game.options.barred is HandReason.CAPPED


@pytest.mark.parametrize("game", [STUD, RAZZ])
def test_without_a_bring_in_the_best_door_card_opens_and_may_check(game):
    offered = showing(rules(game, bring_in=False), "Kc", "Ad", "2c").options
    assert (offered.seat, offered.stay, offered.wager, offered.totals) == (1, Move.CHECK, Move.BET, (20,))


def test_without_a_bring_in_the_lowest_door_card_opens_in_razz_and_the_highest_in_stud():
    seats = [showing(rules(game, bring_in=False), "8c", "Kd", "2c").options.seat for game in (STUD, RAZZ)]
    assert seats == [1, 2]


@pytest.mark.parametrize("board_tie", BoardTie)
def test_without_a_bring_in_tied_door_cards_go_to_the_earliest_seat(board_tie):
    assert showing(rules(bring_in=False, board_tie=board_tie), "2c", "Kd", "Ks", "Kc").options.seat == 1


@pytest.mark.parametrize(("tie", "seat"), [("seat", 0), ("suit", 1), ("norwegian-suit", 2)])
def test_bring_in_tie(tie, seat):
    assert bring_in_among_deuces(bring_in_tie=BringInTie(tie)) == seat


def test_norwegian_suits_put_hearts_below_clubs_in_razz_too():
    assert showing(rules(RAZZ, preset="norwegian"), "Kh", "Kc").options.seat == 1


@pytest.mark.parametrize(("tie", "seat"), [("seat", 0), ("high-suit", 1), ("low-suit", 2)])
def test_tied_boards(tie, seat):
    assert opener_among_tied_boards(board_tie=BoardTie(tie)) == seat


def test_the_top_card_of_a_tied_razz_board_is_not_the_ace():
    assert showing(rules(RAZZ, preset="norwegian-razz"), "Ac7s", "As7d").call_until(4).options.seat == 1


def test_open_pair_double_bet():
    assert has_double_bet(open_pair=True)
    assert not has_double_bet(open_pair=False)


def test_pot_limit_raise_counts_the_call_or_the_pot_as_it_stands():
    assert most_over_a_bet_of_10_into_12(pot_counts_call=True) == 10 + 32
    assert most_over_a_bet_of_10_into_12(pot_counts_call=False) == 10 + 22


def test_losers_muck_or_everyone_shows():
    assert loser_mucks(everyone_shows=False)
    assert not loser_mucks(everyone_shows=True)


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("standard", (3, 3, True, 1, 0, True, 42, True)),
        ("tournament", (4, 4, True, 1, 1, False, 42, True)),
        ("dutch", (3, 3, True, 0, 0, True, 42, True)),
        ("norwegian", (4, 4, True, 2, 0, False, 32, False)),
        ("norwegian-razz", (3, 3, True, 1, 2, False, 42, True)),
        ("home", (3, 12, False, 1, 0, True, 42, False)),
    ],
)
def test_preset(preset, expected):
    assert expected == (
        raises_allowed(preset=preset),
        raises_allowed(players=2, preset=preset),
        plain(rules(preset=preset), 100, 100).opened.brings_in,
        bring_in_among_deuces(preset=preset),
        opener_among_tied_boards(preset=preset),
        has_double_bet(preset=preset),
        most_over_a_bet_of_10_into_12(preset=preset),
        loser_mucks(preset=preset),
    )
    assert preset_name(PRESETS[preset]) == preset


def test_other_combinations_have_no_preset_name():
    assert preset_name(HouseRules(raises=5)) is None
