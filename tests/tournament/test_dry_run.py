"""A question's dry run knows the hands in play, and gives none of their cards away."""

import pytest

from bot.poker.actions import CALL
from bot.poker.refusal import Refusal
from bot.table.dealing import is_running_out
from bot.table.requests import StartHand
from bot.table.waits import current_wait
from bot.tournament import requests as ask
from bot.tournament.dry_run import foresee
from bot.ui.screens.events.tournament_questions import fate, to_finish
from tests.decks import stacked
from tests.room import WORDS
from tests.tournament.playing import LOSERS, WINNER, finish_hand, gains, set_stacks, started, tell

EITHER_WINS = ((WINNER, LOSERS[0]), (LOSERS[0], WINNER))


def dry_run(play, request):
    return foresee(play.tournament, play.progress.tables, request, play.now)


def deal(play, hands):
    (table,) = play.tables
    tell(play, table, StartHand(current_wait(table), 1, table.settings, stacked(*hands)))
    play.choose = lambda _: CALL


@pytest.mark.parametrize("kicked", [False, True])
@pytest.mark.parametrize("player_id", [1, 2])
def test_leaving_in_the_first_hand_of_two_is_said_to_lose_the_entry_and_does(player_id, kicked):
    play, request = started(2, played=False), ask.Quit(player_id, kicked)
    assert "every entry is refunded" in fate(WORDS, play.tournament, dry_run(play, request), player_id)
    play.end_wait(play.tables[0])
    assert "place 2 of 2, with no prize" in fate(WORDS, play.tournament, dry_run(play, request), player_id)
    table = play.tables[0]
    play.ask(request)
    play.choose = lambda _: CALL
    finish_hand(play, table)
    assert gains(play)[player_id] == -100


def test_a_yes_to_a_refund_is_refused_if_it_arrives_just_after_the_deal():
    play, request = started(2, played=False), ask.Quit(1, for_a_refund=True)
    assert dry_run(play, request).refunded
    play.end_wait(play.tables[0])
    with pytest.raises(Refusal, match="no-refund-now"):
        play.ask(request)


def test_someone_who_leaves_during_a_hand_is_told_the_least_that_they_get():
    play = started(3, payouts=(5000, 3000, 2000))
    play.end_wait(play.tables[0])
    assert "place 3 of 3, with a prize of 60" in fate(WORDS, play.tournament, dry_run(play, ask.Quit(1)), 1)


@pytest.mark.parametrize("played", [False, True])
def test_finishing_during_an_all_in_shows_no_amounts_and_does_not_depend_on_its_cards(played):
    seen = []
    for hands in EITHER_WINS:
        play = started(2, played=played)
        set_stacks(play, play.tables[0], {1: 1})
        deal(play, hands)
        while not is_running_out(play.tables[0].running.hand):
            play.end_wait(play.tables[0])
        seen.append(dry_run(play, ask.FinishEarly()))
        asked = to_finish(WORDS, play.view, seen[-1])
        assert ("not known yet" in asked, "→" in asked, "go back" in asked) == (True, False, False)
    assert seen[0] == seen[1]


def test_a_last_check_that_would_bring_the_showdown_does_not_give_it_away():
    seen = []
    for hands in EITHER_WINS:
        play = started(3)
        deal(play, (*hands, LOSERS[1]))
        before = play.progress
        while play.tables[0].running:
            before = play.progress
            play.end_wait(play.tables[0])
        play.progress = before
        last = play.tables[0].running.on_turn.id
        after = dry_run(play, ask.Quit(last))
        assert after.is_in(last)
        seen.append([each.stack for each in after.entrants])
    assert seen == [[1500] * 3] * 2
