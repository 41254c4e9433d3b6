"""One telling situation for each thing that a stud player has to know."""

import random
from statistics import fmean

import pytest

from bot.opponents.advice import Motive
from bot.opponents.equity import Equity
from bot.opponents.levels import Level
from bot.opponents.styles import STYLES
from bot.poker.actions import Intent
from bot.poker.games import Game
from bot.poker.rules import Rules, Stakes, Structure
from tests.opponents.situations import SEEDS, advices, chance, situation, usual

STUD, RAZZ, HI_LO = Game.STUD, Game.RAZZ, Game.HI_LO
NO_LIMIT, POT_LIMIT = Rules(STUD, Structure.NO_LIMIT), Rules(STUD, Structure.POT_LIMIT)
VALUE, WEAK_START = (Intent.RAISE, Motive.VALUE), (Intent.FOLD, Motive.WEAK_START)
BEHIND = (Intent.FOLD, Motive.BEHIND)


@pytest.mark.parametrize(
    ("game", "ours", "boards", "expected"),
    [
        (STUD, "KsKd Kc", ["9h", "Jd", "2d"], VALUE),
        (STUD, "3s7d Tc", ["Ah", "Kd", "2d"], WEAK_START),
        (RAZZ, "As2d 3c", ["9h", "8d", "Qd"], VALUE),
        (RAZZ, "KsKd Jc", ["4h", "8d", "Qd"], WEAK_START),
        (HI_LO, "As3s 4s", ["9h", "Jd", "2d"], VALUE),
        (HI_LO, "Ks9d 4c", ["Ah", "5d", "2d"], WEAK_START),
    ],
)
def test_starting_hands_depend_on_the_game(game, ours, boards, expected):
    assert usual(situation(game, ours, boards, "c")) == expected


def test_the_bring_in_is_posted_with_rags():
    assert usual(situation(STUD, "7s9d 2c", ["Ah", "Kd"], "")) == (Intent.CALL, Motive.FORCED)


def test_the_antes_are_stolen_only_past_weak_boards():
    rules = Rules(RAZZ, stakes=Stakes(ante=2, bring_in=3))
    assert usual(situation(rules, "KsQd 2c", ["Qh", "Kd"], "c")) == (Intent.RAISE, Motive.STEAL)
    assert usual(situation(rules, "KsQd 2c", ["Ah", "3h", "4h", "Kd"], "c")) == WEAK_START


def flush_draw(folded_doors, rules=STUD, script="r"):
    """Four hearts on sixth street against open kings, after five players folded on third."""
    boards = [*folded_doors.split(), "2c Ks Kd 8c"]
    return situation(rules, "3h7h 9h Jh 4s Qc", boards, f"c c fffff cc cc {script}")


LIVE, DEAD = "5c 6d 8s Td 6s", "5h 6h 8h Th Ah"


def test_a_draw_is_called_when_live_and_folded_when_dead():
    rules = Rules(stakes=Stakes(ante=18))
    assert usual(flush_draw(LIVE, rules)) == (Intent.CALL, Motive.DRAW)
    assert usual(flush_draw(DEAD, rules)) == (Intent.FOLD, Motive.DEAD_CARDS)


def test_the_same_draw_is_folded_when_the_pot_is_small():
    assert usual(flush_draw(LIVE)) == BEHIND


def test_only_easy_forgets_the_folded_cards():
    loss = {level: chance(flush_draw(LIVE), level) - chance(flush_draw(DEAD), level) for level in Level}
    # Its own estimate, before the bounds that the cards in view put on every level.
    live, dead = (
        fmean(Equity(flush_draw(dead), STYLES[Level.EASY], random.Random(seed)).chance for seed in SEEDS)
        for dead in (LIVE, DEAD)
    )
    assert abs(live - dead) < 0.04
    assert min(loss[Level.MEDIUM], loss[Level.HARD]) > 0.08


def test_only_hard_reads_the_betting():
    quiet, loud = (
        situation(STUD, "JsJd 9c 4h 3s", ["2d 7s Kh"], script) for script in ("cc cc c", "r r r c r r c r")
    )
    assert chance(loud) < chance(quiet) - 0.15
    assert chance(loud, Level.MEDIUM) == pytest.approx(chance(quiet, Level.MEDIUM), abs=0.05)


def test_a_hand_beaten_in_sight_folds_at_every_level():
    view = situation(STUD, "AsAd 9c 4h 3s Jd 7c", ["2d 2s 2h Kh"], "cc cc cc cc r")
    for level in Level:
        assert usual(view, level) == BEHIND
        assert chance(view, level) == 0


def test_a_weak_hand_takes_the_free_card():
    view = situation(STUD, "3s7d Tc 4h", ["2d As"], "cc c")
    assert usual(view) == (Intent.CHECK, Motive.FREE_CARD)


def scary_board():
    """Three babies showing over a hidden two pair, against two paint cards."""
    return situation(RAZZ, "2s3d 2c 3h 4s", ["Td 9s Jh"], "c r c r c")


def test_a_strong_board_bluffs_and_more_often_at_higher_levels():
    easy, medium, hard = (
        sum(advice.motive is Motive.BLUFF for advice in advices(scary_board(), level))
        for level in (Level.EASY, Level.MEDIUM, Level.HARD)
    )
    assert easy <= medium < hard


def test_a_good_draw_is_bet_as_a_semi_bluff():
    view = situation(STUD, "2h3h Kh 5h 8s Qd", ["2d 9s Jc 4c"], "c r c cc r c")
    assert usual(view) == (Intent.RAISE, Motive.SEMI_BLUFF)


def test_a_low_that_cannot_lose_is_worth_half_the_pot_against_a_better_high():
    view = situation(HI_LO, "As2d 3c 4h 7s Jd Tc", ["Kd Ks Kh Qh"], "cc cc cc cc r")
    assert chance(view) == 0.5
    assert usual(view) == (Intent.CALL, Motive.ODDS)


def test_a_side_pot_is_played_for_though_the_main_pot_is_lost():
    boards = ["2d 2s 2h 2c", "5d 9s Jh 4c"]
    view = situation(STUD, "AsAd Kc Kh 3s 8d Ac", boards, "ccc cc cc cc c", [1000, 3, 1000])
    assert chance(view) < 0.01
    assert usual(view) == VALUE


def test_the_double_bet_is_taken_with_an_open_pair():
    view = situation(STUD, "Ks4d Kc Kh", ["2d 9s"], "cc")
    assert {advice.action.to for advice in advices(view)} == {Stakes().big_bet}


@pytest.mark.parametrize("rules", [NO_LIMIT, POT_LIMIT])
@pytest.mark.parametrize("level", Level)
def test_a_big_bet_is_between_half_the_pot_and_the_pot(rules, level):
    view = situation(rules, "Ks4d Kc Kh", ["2d 9s"], "c r r c")
    sizes = {advice.action.to for advice in advices(view, level)}
    minimum = (
        {view.hand.options.totals[0]} if level is Level.EXPERT else set()
    )  # which it alone has learnt to use
    assert sizes - minimum
    assert all(view.hand.pot / 2 <= size <= view.hand.pot for size in sizes - minimum)


def test_a_stack_too_short_to_keep_goes_in_whole():
    view = situation(NO_LIMIT, "Ks4d Kc Kh", ["2d 9s"], "c r r c", [46, 1000])
    assert {advice.action.to for advice in advices(view)} == {view.hand.options.all_in_total}


@pytest.mark.parametrize("level", Level)
def test_a_huge_all_in_is_called_only_with_a_big_hand(level):
    assert usual(situation(NO_LIMIT, "AsAd Ac", ["2d"], "a"), level) == (Intent.CALL, Motive.ODDS)
    assert usual(situation(NO_LIMIT, "4s8d Qc", ["2d"], "a"), level) == (Intent.FOLD, Motive.BEHIND)


def test_easy_plays_a_start_that_the_others_throw_away():
    view = situation(STUD, "6s9d Qc", ["Th", "Jd", "2d"], "c")
    assert usual(view, Level.EASY) == (Intent.CALL, Motive.ODDS)
    assert usual(view, Level.MEDIUM) == usual(view, Level.HARD) == WEAK_START


def test_hard_bets_a_small_lead_that_easy_checks():
    view = situation(STUD, "5s5d Qc 8h", ["2d Js"], "cc")
    assert usual(view) == VALUE
    assert usual(view, Level.EASY) == (Intent.CHECK, Motive.FREE_CARD)
