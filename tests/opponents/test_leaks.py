"""Leaks counts what a player did, beside the expert, and never how a hand came out."""

import random
from dataclasses import replace
from functools import cache

import pytest

from bot.opponents.leaks import DOUBTS_LISTED, FEWEST_HANDS, Leaks, PlayedHand, with_hands
from bot.opponents.levels import Level, has_expert
from bot.opponents.rates import MEASURES, PLAYS, RAISES, SHOWDOWNS, Rate, experts_rates, occasions_in
from bot.opponents.review import review
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, FOLD, Origin
from bot.poker.cards import DECK
from bot.poker.events import at_showdown
from bot.poker.games import Game
from bot.poker.hand import act, advance, start
from bot.poker.redaction import player_view
from bot.poker.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, Structure
from bot.poker.view import PastAction, Phase
from bot.ui.screens.records.leaks import leaks_screen
from bot.ui.text.words import LANGUAGES, Words
from tests.opponents.situations import situation
from tests.room import buttons, text


def expert(view, rng):
    return decide(view, Level.EXPERT, rng).action


def played(rules, players, count, choose):
    """Every seat's part in each hand."""
    rng = random.Random(7)
    for number in range(1, count + 1):
        hand, deck, turns = start(rules, [400] * players), tuple(rng.sample(DECK, len(DECK))), []
        while hand.phase is not Phase.OVER:
            if hand.actor is None:
                hand = advance(hand, deck)
                continue
            view = player_view(hand, hand.actor)
            turns.append(PastAction(view, choose(view, rng)))
            hand = act(hand, hand.actor, turns[-1].action)
        for seat in range(players):
            own = tuple(each for each in turns if each.view.seat == seat)
            yield PlayedHand(number, rules, players, own, seat in at_showdown(hand.events))


@cache
def callers_hands():
    return list(played(Rules(Game.STUD), 4, 56, lambda *_: CALL))[::4]


@cache
def callers_leaks():
    return with_hands(Leaks(), callers_hands())


def test_someone_who_always_calls_is_told_so():
    rates = callers_leaks().rates
    assert [rates[each].direction for each in (PLAYS, RAISES, SHOWDOWNS, "folds-3")] == [1, -1, 1, -1]
    assert (rates[SHOWDOWNS].times, rates[RAISES].times, rates["folds-5"].occasions) == (56, 0, 0)


def test_the_doubts_are_the_greatest_of_all_though_small_decisions_are_passed_over():
    every = sorted((found.doubt for hand in callers_hands() if (found := review(hand.actions))), reverse=True)
    assert [each.review.doubt for each in callers_leaks().doubts] == every[:DOUBTS_LISTED]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_screen_opens_each_doubtful_hand(language):
    shown = leaks_screen(Words(language), callers_leaks())
    assert buttons(shown) == [f"#{each.number}" for each in callers_leaks().doubts]
    assert len(buttons(shown)) == DOUBTS_LISTED
    assert "▲" in text(shown)


def test_too_few_hands_give_no_rates():
    said = text(leaks_screen(Words(), with_hands(Leaks(), callers_hands()[:3])))
    assert f"3 so far, and it takes {FEWEST_HANDS}" in said
    assert "%" not in said


def test_what_was_not_the_players_choice_or_has_no_expert_is_left_out():
    hand = callers_hands()[0]
    timed_out = replace(hand, actions=(replace(hand.actions[0], origin=Origin.TIMED_OUT),))
    leaks = with_hands(Leaks(), [timed_out, replace(hand, rules=Rules(Game.BASEBALL))])
    assert leaks == Leaks(absent=1, without_expert=1)


def test_a_forced_bring_in_is_not_playing_and_a_fold_counts_only_against_a_bet():
    bring_in = PastAction(situation(Game.STUD, "KsQd 2c", ["As"], ""), CALL)
    free = PastAction(situation(Game.STUD, "2c7d Kh 4s", ["3s 9d"], "cc"), FOLD)
    assert occasions_in([bring_in, free], showdown=False) == {PLAYS: False, RAISES: False, SHOWDOWNS: False}


def test_a_gap_that_chance_could_give_is_not_marked():
    assert [Rate(20, 10, 6.0).direction, Rate(200, 100, 60.0).direction, Rate(19, 19, 0.1).direction] == [
        0,
        1,
        0,
    ]


def test_the_expert_has_rates_at_every_table_that_it_plays():
    for game in filter(has_expert, Game):
        for structure in Structure:
            for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
                assert tuple(experts_rates(Rules(game, structure), players)) == MEASURES


@pytest.mark.parametrize("rules", [Rules(Game.STUD), Rules(Game.RAZZ, Structure.NO_LIMIT)])
def test_the_stored_rates_are_those_of_the_expert_on_the_real_engine(rules):
    done = [occasions_in(each.actions, showdown=each.showdown) for each in played(rules, 3, 300, expert)]
    for name in (PLAYS, RAISES, SHOWDOWNS, "folds-3"):
        times = [each[name] for each in done if name in each]
        assert sum(times) / len(times) == pytest.approx(experts_rates(rules, 3)[name], abs=0.06)


@pytest.mark.parametrize("structure", Structure)
def test_the_experts_own_play_has_no_doubtful_decision(structure):
    leaks = with_hands(Leaks(), played(Rules(Game.STUD, structure), 3, 25, expert))
    assert (leaks.hands, leaks.doubts) == (75, ())
