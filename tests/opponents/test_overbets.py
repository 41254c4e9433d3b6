"""The larger a wager, the fewer hands it is taken to be, by every level and in every game."""

import random
from itertools import islice
from statistics import fmean

import pytest

from benchmarks import shoves
from bot.opponents.hints import hint
from bot.opponents.levels import Level
from bot.opponents.overbets import narrowed_ranges, overbets_by_rivals
from bot.opponents.review import judge
from bot.opponents.sampling import sampled_shares
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, FOLD, Intent
from bot.poker.games import Game
from bot.poker.rules import Rules, Structure
from bot.poker.view import PastAction
from tests.opponents.situations import situation

STUD = Rules(Game.STUD, Structure.NO_LIMIT)


def everyones_actions(view):
    return {hint(view).action, *(decide(view, level, random.Random(1)).action for level in Level)}


@pytest.mark.parametrize("game", [Game.STUD, Game.HI_LO, Game.BASEBALL, Game.CHICAGO])
def test_ten_high_folds_to_999_into_a_pot_of_2(game):
    view = situation(
        Rules(game, Structure.NO_LIMIT), "7cTh 8s" if game.traits.has_wilds else "9cTh 8s", ["2d"], "a"
    )
    assert (view.hand.options.cost, view.hand.pot) == (999, 1001)
    assert everyones_actions(view) == {FOLD}
    assert judge(PastAction(view, CALL)).doubt


@pytest.mark.parametrize(
    ("game", "ours", "board", "script"),
    [
        (Game.STUD, "9s9d Kc", "2d", "a"),
        (Game.RAZZ, "8s6d 2c", "3d", "a"),
        (Game.HI_LO, "TsTd Kc", "2d", "a"),
    ],
)
def test_the_chance_falls_as_the_bet_grows(game, ours, board, script):
    rules = Rules(game, Structure.NO_LIMIT)
    small, large = (hint(situation(rules, ours, [board], script, [stack] * 2)) for stack in (40, 3000))
    assert small.chance > large.chance + 8
    assert large.action == FOLD


def test_the_best_hands_still_call():
    assert everyones_actions(situation(STUD, "KsKd Kc", ["2d"], "a", [3000] * 2)) == {CALL}
    assert everyones_actions(situation(STUD, "AsAd Kc", ["2d"], "a", [400] * 2)) == {CALL}


def test_chips_that_nobody_can_match_say_nothing():
    covered, equal = (situation(STUD, "9s9d Kc", ["2d"], "a", [60, theirs]) for theirs in (3000, 60))
    assert narrowed_ranges(covered) == narrowed_ranges(equal)


def test_a_call_of_an_overbet_narrows_a_range_too_and_for_the_rest_of_the_hand():
    view = situation(STUD, "9s9d Kc Ah", ["2d 7c", "5h Jd"], "pcc")
    assert {seat: each.street for seat, each in overbets_by_rivals(view).items()} == {1: 3, 2: 3}
    assert hint(view).chance < hint(situation(STUD, "9s9d Kc Ah", ["2d 7c", "5h Jd"], "ccc")).chance - 10


def test_a_short_stack_with_aces_is_not_priced_against_players_who_have_yet_to_pay():
    view = situation(STUD, "AsAd Kc", ["3h", "4s", "5c", "6d", "7h", "2d"], "a", [30] * 7)
    assert everyones_actions(view) == {CALL}


def test_a_sure_half_builds_the_pot_against_three_rivals():
    view = situation(Game.CHICAGO, "As7d 4c", ["2d", "Kh", "Qd"], "crr")
    assert {action.intent for action in everyones_actions(view)} == {Intent.RAISE}


def test_the_benchmark_prints_a_figure_for_each_shover(capsys):
    shoves.main(["--game", "stud", "--stack", "400", "--deals", "2", "--players", "3"])
    assert capsys.readouterr().out.splitlines()[-1].count("±") == len(shoves.SHOVERS)


@pytest.mark.parametrize("game", [Game.STUD, Game.HI_LO, Game.CHICAGO])
def test_fewer_hands_call_as_the_all_in_grows(game):
    rules, pairs = Rules(game, Structure.NO_LIMIT), [f"{rank}s{rank}d 3c" for rank in "579JKA"]

    def calls(stack):
        return sum(hint(situation(rules, ours, ["2d"], "a", [stack] * 2)).action == CALL for ours in pairs)

    small, large, huge = map(calls, (25, 400, 5000))
    assert small > large >= huge


def test_other_players_do_not_take_the_few_cards_of_a_narrow_range():
    view = situation(STUD, "QsQd Qc", ["2h", "4s", "5c", "6d", "7h", "Kd"], "ccccca", [30_000] * 7)
    shares = sampled_shares(view, random.Random(1), [(1.0, [6])], {}, narrowed_ranges(view))
    # Three of its four holes make three kings.
    assert fmean(islice(shares, 1000)) < 0.46
