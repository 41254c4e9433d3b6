"""A hint is steady and agrees with its own figures; a review finds the decision that differed most."""

import pickle
import random
from functools import cache
from itertools import product

import pytest

from bot.daily.choosing import choose_deals
from bot.daily.days import GAMES, SEAT
from bot.daily.experts import expert, played_by
from bot.opponents.advice import Motive
from bot.opponents.hints import Outweighed, hint
from bot.opponents.levels import has_expert
from bot.opponents.review import judge, review
from bot.opponents.rivals import TableNotes
from bot.poker.actions import ALL_IN, CALL, FOLD, MIN_RAISE, Intent, Origin
from bot.poker.games import Game
from bot.poker.redaction import player_view, seen_by
from bot.poker.retracing import retrace
from bot.poker.rules import Rules, Structure
from bot.poker.view import PastAction
from bot.ui.screens.table.hints import hint_text, review_text
from bot.ui.text.words import LANGUAGES, Words
from tests.opponents.situations import situation, turns

NOTES = TableNotes()


@cache
def hints():
    rng = random.Random(4)
    structures = (Structure.FIXED_LIMIT, Structure.NO_LIMIT)
    tables = [*product(filter(has_expert, Game), structures, (2, 4)), *product(Game, structures[1:], (3,))]
    hands = (
        hand for *rules, size in tables for hand in turns(Rules(*rules), [400, 400, 25, 400][:size], rng)
    )
    views = [player_view(hand, hand.actor) for hand in hands]
    return [(view, hint(view, NOTES)) for view in views]


def test_a_spot_always_gets_the_same_hint_in_any_process():
    for view, given in hints()[::10]:
        assert pickle.loads(pickle.dumps(given)) == hint(pickle.loads(pickle.dumps(view)), NOTES)


def test_the_figures_support_the_advice_or_something_outweighs_them():
    priced = [given for _, given in hints() if given.needed is not None]
    for given in priced:
        certain = given.motive in (Motive.SURE_SHARE, Motive.TOO_GOOD_TO_FOLD, Motive.BEATEN)
        assert given.outweighed or certain or (given.chance < given.needed) == (given.action == FOLD)
    assert Outweighed.LATER_BETS in {given.outweighed for given in priced}


def test_a_likely_winner_is_never_called_a_bluff():
    wagers = [(view, given) for view, given in hints() if given.action.intent is Intent.RAISE]
    assert len({given.motive for _, given in wagers}) > 1
    for view, given in wagers:
        assert (given.motive in (Motive.VALUE, Motive.UNBEATABLE)) == (
            given.chance >= 100 // len(view.hand.live)
        )


def test_a_likely_loser_is_never_called_likely_ahead():
    for view, given in hints():
        assert given.chance >= 50 or "likely ahead" not in hint_text(Words(), given, view.hand.options)


def test_a_forced_bring_in_is_given_no_odds():
    forced = [(view, given) for view, given in hints() if not view.hand.options.can_fold]
    assert forced
    for view, given in forced:
        assert "odds" not in hint_text(Words(), given, view.hand.options)


def test_it_says_so_exactly_when_the_expert_mixes():
    assert {len(given.plays) > 1 for _, given in hints()} == {True, False}
    for view, given in hints():
        assert ("mixes" in hint_text(Words(), given, view.hand.options)) == (len(given.plays) > 1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_is_a_short_line_of_advice_and_a_short_note(language, logged_errors):
    for view, given in hints():
        advice, note = hint_text(Words(language), given, view.hand.options).splitlines()
        assert len(advice) <= 95
        assert len(note) <= 160
    assert not logged_errors


def test_following_the_hints_leaves_nothing_to_review():
    assert review([PastAction(view, given.plays[-1].action) for view, given in hints()[:20]], NOTES) is None
    assert review([], NOTES) is None
    assert "much the same way" in review_text(Words(), None, Game.STUD)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_review_picks_the_worst_decision(language):
    loose = situation(Game.STUD, "2c7d 9h", ["As", "Kd", "3c"], "c")
    awful = situation(Game.STUD, "9s9d 9h 9c 2d", ["As Kd 3c"], "crc rc cr")
    found = review([PastAction(loose, MIN_RAISE), PastAction(awful, FOLD), PastAction(awful, CALL)], NOTES)
    assert (found.view, found.action, found.rival) == (awful, FOLD, 1)
    text = review_text(Words(language), found, Game.STUD)
    assert len(text.splitlines()) <= 5
    assert "`9♠ 9♦ 9♥ 9♣ 2♦`" in text
    assert "`A♠ K♦ 3♣`" in text


def test_folding_when_a_check_was_free_is_pointed_out():
    view = situation(Game.STUD, "2c7d Kh 4s", ["3s 9d"], "cc")
    assert review([PastAction(view, FOLD)], NOTES).action == FOLD


def test_no_wager_hopes_to_win_at_once_from_a_rival_who_is_all_in():
    spots = [(view, given) for view, given in hints() if any(seat.all_in for seat in view.hand.seats)]
    assert spots
    for view, given in spots:
        said = hint_text(Words(), given, view.hand.options)
        assert not any(words in said for words in ("at once", "antes", "a bluff"))


def test_nobody_is_kept_in_by_a_hands_last_action():
    # Against a board of two or three kings, they check or call with straights and flushes.
    views = [
        situation(Game.STUD, ours, [board], "cc cc cc cc" + last)
        for board in ("Kd Kh Kc 2d", "Kd Kh 9d 2d")
        for ours in ("5s6s 7s 8d 9c 3h 3c", "As6s 7s 8s 9s 3h 3c", "AsAd Ah 8d 8c 3h 4c")
        for last in "cr"
    ]
    reasons = {hint(view).outweighed for view in views}
    assert Outweighed.ONLY_BETTER_CALLS in reasons
    assert Outweighed.KEEPS_RIVALS_IN not in reasons


def test_a_pair_that_folds_to_an_all_in_is_not_called_a_poor_start():
    rules = Rules(Game.STUD, Structure.NO_LIMIT)
    folds = [hint(situation(rules, ours, ["Ah"], "ca")) for ours in ("KsKd 3c", "4s4d 3c", "9s7d 3c")]
    assert folds[-1].action == FOLD
    assert Motive.WEAK_START not in {each.motive for each in folds}


def test_a_hint_says_when_there_is_no_expert():
    for view, given in hints():
        said = hint_text(Words(), given, view.hand.options)
        assert ("no expert" in said) != has_expert(view.hand.rules.game)


def test_the_review_judges_the_size_of_a_wager():
    view = situation(Rules(Game.STUD, Structure.NO_LIMIT), "AsAd Kc", ["2d"], "c", [399, 399])
    advised, shoved = hint(view).plays, judge(PastAction(view, ALL_IN))
    [wager] = [play.action for play in advised if play.action.intent is Intent.RAISE]
    assert (judge(PastAction(view, wager)).doubt, shoved.size_only) == (0, True)
    assert "another size" in review_text(Words(), review([PastAction(view, ALL_IN)]), Game.STUD)


@pytest.mark.parametrize(("origin", "said"), [(Origin.TIMED_OUT, "time ran out"), (Origin.AWAY, "were away")])
def test_the_review_says_that_the_dealer_acted_even_if_the_expert_would_have_folded_too(origin, said):
    view = situation(Game.STUD, "3s7d Tc", ["Ah", "Kd", "2d"], "r")
    assert review([PastAction(view, FOLD)]) is None
    assert said in review_text(Words(), review([PastAction(view, FOLD, origin)]), Game.STUD)


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_deals_review_finds_no_fault_with_playing_as_the_expert_did(game):
    for deal in choose_deals("seed", game):
        actions = retrace(seen_by(played_by(expert, deal), SEAT), SEAT).actions
        assert actions
        assert review(actions) is None
