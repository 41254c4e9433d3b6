"""What a seat tells its player of the rules, and of what was done without their tap."""

from dataclasses import replace

import pytest

from bot.poker.actions import CALL, FOLD, Action, Intent
from bot.table.requests import Expire, Join, SetPlaying
from bot.table.seats import Player
from bot.table.settings import Lineup, Settings
from bot.table.waits import current_wait
from bot.ui.screens.message import Remark
from bot.ui.screens.table.seat import seat_screen
from bot.ui.screens.table.seat_remarks import Said, still_to_say
from bot.ui.text.words import Words
from tests.decks import stacked
from tests.table.game import Game
from tests.ui.screens.seated import content_of, seat_of, words_on

ANN, BOB = 1, 2


def dealt(ann, bob, lineup=Lineup.STUD):
    game = Game.of(2, Settings(lineup), names=["Ann", "Bob"])
    game.deal(stacked(bob, ann))
    return game


def read(game, player):
    return words_on(seat_of(game.table, player))


def run_out_of_time(game):
    game.do(Expire(current_wait(game.table)))


def test_a_fold_by_the_clock_is_not_called_the_players_own():
    game = dealt("2c3c4d", "Kd8s9h")
    game.act(CALL)
    run_out_of_time(game)
    assert "the clock folded for you. A second time in a row sits you out." in read(game, BOB)
    assert "You folded" not in read(game, BOB)
    assert "clock" not in read(game, ANN)
    game.deal(stacked("Kd8s9h", "2c3c4d"))
    assert "Once more, and you sit out" in read(game, BOB)
    game.act(CALL)
    assert "sit out" not in read(game, BOB)


def test_the_clock_names_a_bring_in_and_a_check():
    game = dealt("2c3c4d 5h", "Kd8s9h Ah")
    run_out_of_time(game)
    assert "the clock posted the bring-in for you" in read(game, ANN)
    game.act(CALL)
    run_out_of_time(game)
    assert "the clock checked for you" in read(game, BOB)


def test_whoever_opens_a_street_is_told_why():
    game = dealt("2c3c4d 5h", "Kd8s9h Ah")
    assert "Your 4♦ is lowest: you bring in." in read(game, ANN)
    assert "lowest" not in read(game, BOB)
    game.act(CALL)
    assert "lowest" not in read(game, ANN)
    game.act(CALL)
    assert "Your board is best: ace high." in read(game, BOB)


def test_a_board_that_only_ties_is_not_called_the_best():
    game = dealt("2c3c4d 9c", "Kd8s9h 4h")
    game.act(CALL)
    game.act(CALL)
    told = read(game, game.table.deal.on_turn.id)
    assert ("Your board ties: nine high." in told, "is best" in told) == (True, False)


def test_a_double_bet_on_offer_is_told_to_everyone():
    game = dealt("2c3c4d 5h", "Kd8s9h 9c")
    game.act(CALL)
    game.act(CALL)
    game.act(Action(Intent.RAISE, 10))
    assert "Open pair: 20 is allowed." in read(game, ANN)


@pytest.mark.parametrize(("ann", "no_low"), [("2c3c4d 5h 7d Qs Qd", False), ("2c3c4d Th Jd Qs Qd", True)])
def test_a_hi_lo_pot_without_a_low_says_so(ann, no_low):
    game = dealt(ann, "KdKs9h 9c Jc Tc Kh", lineup=Lineup.HI_LO)
    game.call_down()
    assert ("Nobody has a low" in read(game, ANN)) == no_low


def test_a_low_draw_is_named_while_it_can_still_come():
    game = dealt("Ac3d4h 8s Kd Kc Qs", "Ad2d3c Qc Qd Jc 9h", lineup=Lineup.HI_LO)
    held = {}
    while running := game.table.running:
        held[running.hand.street] = [seat_of(game.table, each).picture.scene.best_hand for each in (ANN, BOB)]
        if running.hand.street == 4:
            assert "ace high / 8-4-3-A low draw" in words_on(seat_of(game.table, ANN, pictures=False))
        game.act(CALL)
    assert held[4] == ["ace high / 8-4-3-A low draw", "ace high / 3-2-A low draw"]
    assert held[6] == ["a pair of kings / 8-4-3-A low draw", "a pair of queens"]
    assert held[7] == ["a pair of kings", "a pair of queens"]


def test_a_result_leads_with_what_i_won_or_lost():
    game = dealt("2c3c4d 5h 7d Qs Qd", "KdKs9h 9c Jc Tc Kh")
    game.call_down()
    assert read(game, BOB).startswith("### 🏆 You win 12\n")
    assert read(game, ANN).startswith("### You lose 6\nBob wins 12 with a full house")
    assert [seat_of(game.table, each).picture.scene.won for each in (ANN, BOB)] == [False, True]


def test_half_a_pot_that_only_returns_my_chips_is_not_called_a_win():
    game = dealt("2c3c4d 5h 7d Qs Qd", "KdKs9h 9c Jc Tc Kh", lineup=Lineup.HI_LO)
    game.call_down()
    assert read(game, ANN).startswith(
        "### You break even\n6 for low, with 7-5-4-3-2 low.\nBob wins 6 for high"
    )
    assert not seat_of(game.table, ANN).picture.scene.won


def test_a_half_that_is_all_i_won_is_not_counted_out_twice():
    game = Game.of(3, Settings(Lineup.HI_LO), names=["Ann", "Bob", "Cas"])
    game.deal(stacked("KdKs9h 9c Jc Tc Kh", "QhQc8h 8d Jd Td 9s", "2c3c4d 5h 7d Qs Qd"))
    game.call_down()
    assert read(game, ANN).startswith("### 🏆 You win 9\nFor low, with 7-5-4-3-2 low.\nBob wins 9 for high")


def test_a_rival_who_takes_both_halves_is_named_once():
    game = dealt("2c3c4d 5h 6d Qs Qd", "KdKs9h 9c Jc 2h 3h", lineup=Lineup.HI_LO)
    game.call_down()
    assert read(game, BOB).splitlines()[1] == "Ann wins 12 with a straight, six high, and 6-5-4-3-2 low."
    assert read(game, BOB).count("Ann") == 1


def with_remark(game, player, remark):
    content = content_of(game.table, player)
    return seat_screen(Words(), content, remark, ends_at=0, pictures=True, chances={})


def test_a_hint_is_the_last_thing_before_the_buttons():
    game = dealt("2c3c4d", "Kd8s9h")
    picture, told, *rows = with_remark(game, ANN, Remark("💡 Bring in.")).blocks
    assert picture.scene.turn
    assert told.endswith("\n💡 Bring in.")
    assert all(isinstance(row, tuple) for row in rows)


def test_a_receipt_leaves_the_tip_on_a_showdown():
    game = dealt("2c3c4d 5h 7d Qs Qd", "KdKs9h 9c Jc Tc Kh")
    game.call_down()
    content = content_of(game.table, ANN)
    learning = replace(content, seat=replace(content.seat, learning=True))
    seat = seat_screen(Words(), learning, Remark("Done."), ends_at=0, pictures=True, chances={})
    assert "Showdown: highest hand wins.\nDone." in words_on(seat)


def test_whoever_has_folded_is_told_once_and_has_no_hand_to_finish():
    game = Game.of(3)
    game.deal()
    game.act(CALL)
    folder = game.table.deal.on_turn.id
    game.act(FOLD)
    assert read(game, folder).count("fold") == 1
    game.do(SetPlaying(folder, playing=False))
    assert "finish this hand" not in read(game, folder)


def test_a_waiter_is_told_the_step_that_deals_them_in():
    game = Game.of(8)
    game.do(Join(Player(9, "Ida"), None, 10**9))
    assert "number 1 on the waiting list. Press Deal me in" in read(game, 9)
    game.do(SetPlaying(9, playing=True))
    said = words_on(with_remark(game, 9, Remark(Words()("anted-waiting"))))
    assert said.count("You are dealt in as soon as you get a seat.") == 1
    assert "Press" not in said


def test_the_first_chooser_is_no_longer_told_to_wait_for_players():
    game = Game.of(1, Settings(Lineup.CHOICE))
    said = Said(Remark(Words()("anted-alone")), 0, content_of(game.table, ANN))
    assert words_on(with_remark(game, ANN, said.remark)).count("another player") == 1
    game.do(Join(Player(BOB, "Bob"), None, 10**9))
    game.do(SetPlaying(BOB, playing=True))
    assert still_to_say(said, content_of(game.table, ANN), 1, unread=False).remark == Remark()


def test_the_answer_to_my_action_is_said_once_and_goes_when_a_rival_acts():
    game, answer = dealt("2c3c4d", "Kd8s9h"), Remark("You bring in 5.")
    game.act(CALL)
    assert words_on(with_remark(game, ANN, answer)).count("You bring in") == 1
    game.act(FOLD)
    assert "You bring in" not in words_on(with_remark(game, ANN, answer))
