"""What the shipped networks have learned."""

import random
from statistics import fmean

import pytest

from bot.opponents import rivals
from bot.opponents.expert.network import DATA
from bot.opponents.expert.policy import assess
from bot.opponents.expert.situation import GAMES
from bot.opponents.levels import Level
from bot.opponents.rivals import HABITS, TableNotes, Tendencies
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, MIN_RAISE, Intent
from bot.poker.redaction import player_view
from bot.poker.rules import Rules, Stakes, Structure
from tests.opponents.situations import situation, turns

STUD, RAZZ, HI_LO = GAMES
STRANGERS = TableNotes()


def how_often(intent, view, notes=STRANGERS):
    return sum(play.frequency for play in assess(view, notes).plays if play.action.intent is intent)


def known_to(*habits, surplus):
    leanings = tuple(surplus if habit in habits else 0.0 for habit in range(HABITS))
    return TableNotes((Tendencies((80.0,) * HABITS, leanings),) * 2)


def spots(rules, stacks, hands, actions=(CALL, CALL, CALL, MIN_RAISE)):
    rng = random.Random(1)
    return [
        player_view(hand, hand.actor) for _ in range(hands) for hand in turns(rules, stacks, rng, actions)
    ]


@pytest.mark.parametrize(
    ("game", "ours", "boards", "script", "folds"),
    [
        (STUD, "KsKd Kc", ["9h", "Jd", "2d"], "c", False),
        (STUD, "3h7c Ac", ["2d", "Kd", "9h", "8s", "Qh"], "c r f f f", None),
        (STUD, "3s7d Tc", ["Ah", "Kd", "2d"], "r", True),
        (RAZZ, "As2d 3c", ["9h", "8d", "Qd"], "c", False),
        (RAZZ, "KsKd Jc", ["4h", "8d", "Qd"], "c", True),
        (HI_LO, "As3s 4s", ["9h", "Jd", "2d"], "c", False),
        (HI_LO, "Ks9d 4c", ["Ah", "5d", "2d"], "r", True),
    ],
)
def test_starting_hands(game, ours, boards, script, folds):
    view = situation(game, ours, boards, script)
    if folds is None:
        assert how_often(Intent.RAISE, view) < 0.5
    else:
        assert how_often(Intent.FOLD, view) == folds


@pytest.mark.parametrize("game", GAMES)
def test_it_folds_less_to_a_rival_who_keeps_betting(game):
    facing = [
        view for view in spots(Rules(game), [1000] * 2, 12) if view.hand.options.cost > Stakes().bring_in
    ]
    wagers = (rivals.WAGERS_THIRD, rivals.BETS, rivals.BETS_SEVENTH)
    wild, timid = (
        fmean(how_often(Intent.FOLD, view, known_to(*wagers, surplus=surplus)) for view in facing)
        for surplus in (35.0, -25.0)
    )
    assert wild < timid - 0.05


@pytest.mark.parametrize("game", GAMES)
def test_it_bluffs_more_against_a_rival_who_gives_up(game):
    views = spots(Rules(game), [1000] * 2, 15, (CALL, CALL, MIN_RAISE))
    free = [view for view in views if not view.hand.options.cost and view.hand.pot >= 2 * Stakes().big_bet]
    free = [view for view in free if assess(view, STRANGERS).chance < 0.35]
    folds = (rivals.FOLDS, rivals.FOLDS_SEVENTH)
    timid, stubborn = (
        fmean(how_often(Intent.RAISE, view, known_to(*folds, surplus=surplus)) for view in free)
        for surplus in (35.0, -22.0)
    )
    assert timid > stubborn + 0.05


def test_it_risks_a_short_stack_less_readily_in_a_tournament():
    views = (
        view for game in GAMES for view in spots(Rules(game, Structure.NO_LIMIT, Stakes(2)), [40] * 3, 6)
    )
    facing = [view for view in views if view.hand.options.cost and view.hand.options.can_fold]
    cash, tournament = (
        fmean(how_often(Intent.FOLD, view, TableNotes(tournament=flag)) for view in facing)
        for flag in (False, True)
    )
    assert tournament > cash


def test_it_plays_the_same_at_any_multiple_of_the_stakes():
    low, high = Stakes(2), Stakes(200, 500, 1000, 2000, 500)
    views = [
        situation(Rules(stakes=each), "9s9d Kc", ["2d"], "r", [60 * each.big_bet] * 2) for each in (low, high)
    ]
    first, second = (list(assess(view, STRANGERS).preferences.values()) for view in views)
    assert first == pytest.approx(second)


def test_only_the_expert_reads_the_notes():
    view, notes = situation(STUD, "9s9d Kc", ["2d"], "r"), known_to(rivals.WAGERS_THIRD, surplus=35.0)
    for level in Level:
        plain, noted = (decide(view, level, random.Random(1), each) for each in (None, notes))
        assert (plain != noted) == (level is Level.EXPERT)


def test_the_shipped_data_is_small():
    assert sum(file.stat().st_size for file in DATA.iterdir()) < 5_000_000
