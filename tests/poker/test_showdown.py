"""Who shows, and how the pots are cut and paid."""

import pytest

from bot.poker.best_hand import best_hand
from bot.poker.cards import from_codes
from bot.poker.events import Dealt, Mucked, Returned, Shown
from bot.poker.pots import divide
from bot.poker.ranking import Ranking
from bot.poker.redaction import public_view
from tests.poker.rigging import HI_LO, NO_LIMIT, RAZZ, STUD, Rigged, plain, rules

# Seated in this order, KINGS shows the best board on seventh street and NOTHING brings in.
QUEENS = "QcQd5s 9h7d3hJd"
KINGS = "KcKd6s Ah8d4hTd"
NOTHING = "4c7c2s 9dJh3dQh"
TRIPS = "8c8h8s 5d2hTcJs"
SEVEN_LOW = "As2c3c 5c7h9cQs"


def order_of_showing(game):
    return [(event.seat, event.kind) for event in game.events((Shown, Mucked))]


def test_without_a_bet_on_seventh_street_its_first_actor_shows_first_then_clockwise():
    game = Rigged(rules(everyone_shows=True), QUEENS, KINGS, NOTHING)
    game.call_until(6).play("check 40").call_down()
    assert order_of_showing(game) == [(1, "shown"), (2, "shown"), (0, "shown")]


def test_the_last_to_bet_or_raise_on_seventh_street_shows_first():
    game = Rigged(rules(), QUEENS, KINGS, NOTHING).call_until(7).play("40 80 call call")
    assert order_of_showing(game) == [(2, "shown"), (0, "shown"), (1, "shown")]


def test_a_hand_that_can_win_nothing_is_mucked_unseen():
    game = Rigged(rules(), QUEENS, KINGS, NOTHING).call_down()
    assert order_of_showing(game) == [(1, "shown"), (2, "mucked"), (0, "mucked")]
    assert [bool(seat.shown) for seat in public_view(game.hand).seats] == [False, True, False]


def test_a_beaten_high_hand_is_still_shown_for_its_low():
    game = Rigged(rules(HI_LO), KINGS, SEVEN_LOW).call_down()
    assert order_of_showing(game) == [(0, "shown"), (1, "shown")]


def test_a_player_who_wins_because_all_others_folded_shows_nothing():
    game = plain(rules(), 100, 100, 100).play("post 20 fold fold")
    assert order_of_showing(game) == []
    assert game.hand.stacks == (94, 107, 99)


def test_hands_go_face_up_once_someone_is_all_in_and_no_betting_is_possible():
    game = plain(rules(), 6, 100, 100).play("post fold call")
    assert [event.kind for event in game.events((Shown, Dealt))][:4] == ["dealt", "shown", "shown", "dealt"]
    assert [event.seat for event in game.events(Shown)][:2] == [0, 2]


def test_hands_stay_down_while_two_players_can_bet_but_none_is_mucked_against_an_all_in():
    game = Rigged(rules(), QUEENS, KINGS, NOTHING, stacks=[6, 100, 100]).call_until(7)
    assert order_of_showing(game) == []
    assert order_of_showing(game.call_down()) == [(1, "shown"), (2, "shown"), (0, "shown")]


def test_the_unmatched_part_of_the_top_wager_goes_back():
    game = plain(rules(structure=NO_LIMIT), 500, 61, 41).play("300 call call")
    assert game.events(Returned) == [Returned(0, 240)]


def test_side_pots_are_cut_at_each_all_in_total_antes_included():
    game = Rigged(rules(structure=NO_LIMIT), NOTHING, TRIPS, KINGS, QUEENS, stacks=[500, 31, 101, 500])
    game.play("200 call call call").call_down()
    assert game.pots == [(124, (0, 1, 2, 3)), (210, (0, 2, 3)), (200, (0, 3))]
    assert game.hand.stacks == (299, 124, 210, 499)


def test_folded_chips_stay_in_the_layers_they_reached():
    game = Rigged(rules(structure=NO_LIMIT), NOTHING, TRIPS, KINGS, QUEENS, stacks=[500, 31, 101, 500])
    game.play("50 call 100 call fold")
    assert game.pots == [(124, (1, 2, 3)), (20 + 70 + 70, (2, 3))]


def test_a_player_short_of_the_ante_wins_only_that_much_from_each_opponent():
    game = Rigged(rules(ante=10), NOTHING, TRIPS, KINGS, stacks=[100, 3, 100]).call_down()
    assert game.payments == [(1, 9), (2, 7 + 7 + 5 + 5)]


def test_razz_pays_the_lowest_hand():
    assert Rigged(rules(RAZZ), KINGS, SEVEN_LOW).call_down().payments == [(1, 12)]


def test_hi_lo_halves_the_pot_between_high_and_low():
    assert Rigged(rules(HI_LO), SEVEN_LOW, KINGS).call_down().payments == [(1, 6), (0, 6)]


def test_hi_lo_without_a_low_gives_high_everything():
    assert Rigged(rules(HI_LO), QUEENS, KINGS).call_down().payments == [(1, 12)]


def test_hi_lo_tied_lows_are_quartered():
    game = Rigged(rules(HI_LO, ante=5), SEVEN_LOW, "Ad2d3d 5h7sKhKs").call_down()
    assert game.hand.stacks == (995, 1005)


def test_hi_lo_one_hand_may_scoop():
    assert Rigged(rules(HI_LO), "As2c3c 4d5c9cQs", KINGS).call_down().payments == [(0, 6), (0, 6)]


def test_the_odd_chip_between_halves_goes_to_high():
    game = Rigged(rules(HI_LO), SEVEN_LOW, KINGS, QUEENS).play("post call fold").call_down()
    assert game.payments == [(1, 7), (0, 6)]


@pytest.mark.parametrize(
    ("game", "loses_chip", "gets_chip"),
    [
        pytest.param(STUD, "AhKdQc Jc9s3d2h", "AsKcQd Jd9h3c2d", id="the top card's suit"),
        pytest.param(STUD, "9s9hAc Kd7d3d2h", "9c9dAd Kc7c3c2d", id="the top card, not the pair"),
        pytest.param(STUD, "9h8d7c 6c5sAs2h", "9s8c7d 6d5h3c2d", id="only the five played"),
        pytest.param(STUD, "As2h3d 4c5dKcQd", "Ac2d3c 4d5hKdQc", id="an ace low in a straight"),
        pytest.param(RAZZ, "As2h3d 4c7dKsQd", "Ac2d3c 4d7hKdQc", id="an ace low in razz"),
    ],
)
def test_the_odd_chip_among_tied_hands_goes_to_the_highest_card_played(game, loses_chip, gets_chip):
    # The third player's only chip is the odd one.
    tie = Rigged(rules(game), loses_chip, gets_chip, "Th4s6h 8sJsQh2c", stacks=[99, 99, 1])
    assert tie.call_down().hand.stacks == (99, 100, 0)


def test_odd_chips_go_one_each():
    ties = "Ac2h3d KdQcJc9s", "As2d3c KcQdJd9h", "Ah2s3h KhQsJs9c"
    game = Rigged(rules(), *ties, "????Td", "????Th").play("post call fold fold call").call_down()
    assert game.payments == [(1, 7), (2, 7), (0, 6)]


def test_when_the_highest_card_is_the_common_card_the_odd_chip_goes_to_the_earliest_seat():
    common = from_codes("As")
    hands = {5: from_codes("KsQsJs9h3c2d"), 2: from_codes("KcQcJc9d3d2h")}
    holdings = {seat: {Ranking.HIGH: best_hand(Ranking.HIGH, held + common)} for seat, held in hands.items()}
    assert [(share.seat, share.amount) for share in divide(7, (Ranking.HIGH,), holdings)] == [(2, 4), (5, 3)]
