import pytest

from bot.poker.actions import CALL, FOLD, Move
from bot.poker.events import Tie
from bot.poker.hand import act
from bot.poker.refusal import HandReason, Refusal
from tests.poker.rigging import HI_LO, RAZZ, STUD, Rigged, plain, rules, showing


@pytest.mark.parametrize(("game", "seat"), [(STUD, 1), (HI_LO, 1), (RAZZ, 2)])
def test_the_best_exposed_hand_acts_first(game, seat):
    assert showing(rules(game), "AsKs", "3c3d", "7hAh").call_until(4).options.seat == seat


def test_only_pairs_trips_quads_and_ranks_count_on_a_board():
    assert showing(rules(), "9sTsJsQs", "2c2d4h5h").call_until(6).options.seat == 1
    assert showing(rules(), "AsAhKsKh", "2c2d2h5h").call_until(6).options.seat == 1
    assert showing(rules(), "AsAhAdKh", "2c2d2h2s").call_until(6).options.seat == 1


def test_a_pair_is_a_worse_razz_board_than_any_unpaired_one():
    assert showing(rules(RAZZ), "AsAh", "KcQd").call_until(4).options.seat == 1


def test_tied_boards_go_to_the_earliest_seat():
    opened = showing(rules(), "2c3d", "Kc9c", "Ks9s").call_until(4).opened
    assert (opened.seat, opened.tie) == (1, Tie.SEAT)


def test_a_folded_board_does_not_open():
    assert showing(rules(), "2c3d", "Ac", "4s3s").play("post fold call").options.seat == 2


def test_play_moves_clockwise_from_an_all_in_best_board_and_not_to_the_second_best():
    opened = showing(rules(), "KcKd", "AcAd", "2c7d", stacks=[100, 6, 100]).call_until(4).opened
    assert (opened.seat, opened.actor) == (1, 2)


def test_check_raising_is_allowed():
    offered = plain(rules(), 100, 100).call_until(4).play("check 20").options
    assert (offered.seat, offered.wager, offered.totals) == (0, Move.RAISE, (40,))


def test_a_fold_is_binding_even_when_a_check_was_free():
    assert plain(rules(), 100, 100).call_until(4).play("fold").hand.stacks == (94, 106)


def test_the_last_claimant_to_a_side_pot_wins_it_with_no_chance_to_fold():
    hands = "AsAh2c AdAc9d9h", "3d4d5c Ks8d7hJc", "3h4h6c Qs7dTh2d"
    game = Rigged(rules(), *hands, stacks=[6, 100, 100]).play("post 20 call fold")
    assert game.payments == [(0, 18), (2, 30)]


def test_a_time_out_checks_if_that_is_free_and_otherwise_folds():
    game = plain(rules(), 100, 100).call_until(4)
    assert game.options.when_absent == CALL
    assert game.play("20").options.when_absent == FOLD


def test_acting_out_of_turn_is_refused():
    with pytest.raises(Refusal) as refused:
        act(plain(rules(), 100, 100).call_until(4).hand, 1, CALL)
    assert refused.value.reason is HandReason.OUT_OF_TURN
