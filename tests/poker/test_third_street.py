import pytest

from bot.poker.actions import CALL, Move
from bot.poker.events import Acted, Tie
from bot.poker.refusal import HandReason, Refusal
from bot.poker.view import Phase
from tests.poker.rigging import HI_LO, RAZZ, STUD, plain, rules, showing


@pytest.mark.parametrize("game", [STUD, HI_LO])
def test_the_lowest_door_card_brings_in_with_the_ace_high(game):
    assert showing(rules(game), "Ac", "9d", "3s", "Kh").options.seat == 2


@pytest.mark.parametrize(("doors", "seat"), [("2s 2h 2d 2c", 3), ("2s 2h 2d", 2), ("2s 2h 3c", 1)])
def test_the_lowest_suit_brings_in_on_a_tie(doors, seat):
    opened = showing(rules(), *doors.split()).opened
    assert (opened.seat, opened.tie) == (seat, Tie.SUIT)


def test_in_razz_the_highest_door_card_brings_in_with_the_ace_low():
    assert showing(rules(RAZZ), "As", "9d", "3s").options.seat == 1


@pytest.mark.parametrize(("doors", "seat"), [("Kc Kd Kh Ks", 3), ("Kc Kd Kh", 2), ("Kc Kd Qs", 1)])
def test_in_razz_the_highest_suit_brings_in_on_a_tie(doors, seat):
    assert showing(rules(RAZZ), *doors.split()).options.seat == seat


def test_the_low_card_posts_the_bring_in_or_opens_for_a_full_bet():
    offered = plain(rules(), 100, 100).options
    assert (offered.stay, offered.cost, offered.totals) == (Move.BRING_IN, 5, (20,))


@pytest.mark.parametrize("word", ["check", "fold"])
def test_the_low_card_may_not_check_or_fold(word):
    with pytest.raises(Refusal) as refused:
        plain(rules(), 100, 100).play(word)
    assert refused.value.reason is HandReason.MUST_BRING_IN


def test_an_absent_low_card_posts_the_bring_in_and_never_more():
    offered = plain(rules(), 100, 100).options
    assert offered.when_absent == CALL
    assert offered.resolve(offered.when_absent) == (Move.BRING_IN, 5)


def test_completing_is_the_rounds_bet_so_three_raises_remain():
    game = plain(rules(), 500, 500, 500).play("post 20 40 60 80")
    assert [event.move for event in game.events(Acted)] == ["bring-in", "complete", "raise", "raise", "raise"]
    assert game.options.barred is HandReason.CAPPED


def test_the_bring_in_has_no_option_when_only_called():
    assert plain(rules(), 100, 100, 100).play("post call call").hand.street == 4


def test_the_bring_in_may_raise_once_it_is_completed():
    assert plain(rules(), 100, 100, 100).play("post call 20").options.totals == (40,)


def test_when_the_low_card_is_all_in_for_the_ante_the_next_player_may_fold_post_or_complete():
    offered = plain(rules(), 1, 100, 100, 100).options
    assert (offered.seat, offered.can_fold, offered.stay, offered.totals) == (1, True, Move.BRING_IN, (20,))


def test_after_a_fold_the_choice_to_bring_in_passes_on():
    offered = plain(rules(), 1, 100, 100, 100).play("fold").options
    assert (offered.seat, offered.can_fold, offered.stay, offered.cost) == (2, True, Move.BRING_IN, 5)


def test_a_short_bring_in_posts_what_it_has_and_the_others_owe_the_whole():
    game = plain(rules(), 3, 100, 100)
    assert game.options.cost == 2
    assert game.play("post").options.cost == 5
    assert game.options.totals == (20,)


@pytest.mark.parametrize(("stacks", "script"), [((100, 1), ""), ((1, 100), ""), ((1, 100, 100), "fold")])
def test_no_betting_when_at_most_one_player_has_chips_and_owes_nothing(stacks, script):
    hand = plain(rules(), *stacks).play(script).hand
    assert (hand.phase, hand.street, hand.pot) == (Phase.OVER, 7, len(stacks))


def test_the_last_player_with_chips_still_answers_a_bet():
    offered = plain(rules(), 21, 100).play("20").options
    assert (offered.seat, offered.cost) == (1, 20)
