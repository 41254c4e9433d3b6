"""What a seat tells its player of the rules, and of what was done without their tap."""

import pytest

from bot.poker.actions import CALL, Action, Intent
from bot.table.requests import Expire
from bot.table.settings import Lineup, Settings
from bot.table.waits import current_wait
from tests.decks import stacked
from tests.table.game import Game
from tests.ui.screens.seated import seat_of, words_on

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
