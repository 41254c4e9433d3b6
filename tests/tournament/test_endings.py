"""A tournament ends on hands that were played, and not while some of its players cannot play."""

from dataclasses import replace

import pytest

from benchmarks.tournament_play import LOBBY, STARTED_AT, Play
from bot.event.schedule import Schedule
from bot.event.stages import Conclusion
from bot.poker.refusal import Refusal
from bot.storage.saved_table import to_json
from bot.table.requests import Abandon, SetPlaying
from bot.table.tournament_info import Stoppage
from bot.table.waits import WaitKind, current_wait
from bot.tournament import requests as ask
from bot.tournament.bounties import pay_bounty
from bot.tournament.dry_run import foresee
from bot.tournament.prizes import points_by_player, shared
from bot.tournament.state import Terms
from bot.tournament.step import following
from tests.tournament.playing import (
    finish_hand,
    fresh,
    gains,
    ids,
    knock_out,
    pass_time,
    passively,
    quit_,
    set_stacks,
    sizes,
    started,
    tell,
)

WEEKLY = Schedule.of(STARTED_AT + 60, "UTC", weekly=True)


def stoppages(play):
    return {table.tournament.stoppage for table in play.tables}


def everyone_sits_out(play):
    for player_id in ids(play.tables[0]):
        tell(play, play.tables[0], SetPlaying(player_id, False))
    pass_time(play, 3600)


@pytest.mark.parametrize(
    "end",
    [
        lambda play: play.ask(ask.FinishEarly()),
        lambda play: play.ask(ask.LoseChannel()),
        lambda play: quit_(play, *range(1, 8)),
        everyone_sits_out,
    ],
    ids=["finished", "channel deleted", "all but one quit", "all absent"],
)
def test_one_in_which_no_hand_has_finished_is_refunded(end):
    play = started(8, played=False, added=500, bounty=10)
    end(play)
    assert play.tournament.conclusion.refunds
    assert set(gains(play).values()) == {0}
    assert {each.purpose for each in play.transfers} == {"added", "entry", "refund"}
    assert {play.tournament.place_of(each) for each in play.tournament.entrants} == {None}


def test_finishing_during_the_first_hand_refunds_and_after_it_pays():
    play = started(8, played=False)
    play.end_wait(play.tables[0])
    assert (
        foresee(play.tournament, play.progress.tables, ask.FinishEarly(), play.now).conclusion
        is Conclusion.UNPLAYED
    )
    finish_hand(play, play.tables[0])
    play.ask(ask.FinishEarly())
    assert (play.tournament.conclusion, play.tournament.paid_out) == (Conclusion.BY_CHIPS, 800)


def test_a_prize_for_someone_who_quit_waits_for_the_first_hand():
    play = started(7, played=False)
    quit_(play, 1, 2, 3, 4, 5)
    assert play.tournament.paid_out == 0
    play.end_wait(play.tables[0])
    finish_hand(play, play.tables[0])
    assert gains(play)[5] == 140 - 100


def test_one_saved_before_hands_were_counted_is_played_if_its_stacks_have_moved():
    play = started(3, played=False)
    assert not play.tournament.after_restart().played
    set_stacks(play, play.tables[0], {1: 1400})
    assert play.tournament.after_restart().played


def test_a_runaway_leader_gets_no_more_than_the_first_prize_and_the_dry_run_says_what():
    play = started(14, buy_in=200)
    quit_(play, *range(5, 15))
    stacks = {1: 16_544, 2: 1492, 3: 1492, 4: 1472}
    entrants = (replace(play.tournament.find(key), stack=stack) for key, stack in stacks.items())
    play.progress = replace(play.progress.with_entrants(*entrants).changing(chips_removed=0), tables={})
    shown = foresee(play.tournament, {}, ask.FinishEarly(), play.now)
    play.ask(ask.FinishEarly(play.tournament.stacks))
    assert play.tournament.prizes == (1260, 756, 504, 280)
    assert [play.tournament.find(key).prize for key in stacks] == [1144, 553, 553, 550]
    assert play.tournament.entrants == shown.entrants


def test_finishing_is_refused_if_the_stacks_are_not_those_that_were_shown():
    play = started(3)
    seen = play.tournament.stacks
    set_stacks(play, play.tables[0], {1: 700})
    with pytest.raises(Refusal, match="stacks-changed"):
        play.ask(ask.FinishEarly(seen))


@pytest.mark.parametrize(
    ("amount", "weights", "parts"),
    [(20, [1, 1, 1], (7, 7, 6)), (2, [1, 1, 1], (1, 1, 0)), (203, [100, 200, 100, 100], (41, 81, 41, 40))],
)
def test_odd_chips_go_one_each(amount, weights, parts):
    assert shared(amount, weights) == parts


def test_three_who_share_a_bounty_of_20_get_7_7_and_6():
    play = started(4, bounty=20)
    entrants = pay_bounty(play.progress, 4, (1, 2, 3)).tournament.entrants
    assert [each.bounties for each in entrants] == [7, 7, 6, 0]


def test_three_who_tie_for_200_get_67_67_and_66():
    play = started(5)
    quit_(play, 5)
    knock_out(play, play.tables[0], {1: 1, 2: 1, 3: 1})
    assert [play.tournament.entrant(key).prize for key in (1, 2, 3, 4)] == [67, 67, 66, 300]


def test_those_who_tie_share_the_points_of_their_places():
    all_tie = points_by_player(dict.fromkeys(range(1, 9), 1))
    assert list(all_tie.values()) == [16] * 8  # the mean of 28, 20, 16, 14, 13, 12, 11 and 10
    assert points_by_player({4: 2, 3: 2, 2: 1, 1: 4}, [10, 7, 4, 1]) == {2: 10, 3: 6, 4: 6, 1: 1}


def test_the_last_player_waits_a_minute_for_a_re_entry():
    play = started(2, seats=2, late_levels=2, re_entry=True)
    knock_out(play, play.tables[0], {1: 1})
    pass_time(play, 59)
    assert (stoppages(play), play.tournament.paid_out) == ({Stoppage.RE_ENTRY}, 0)
    assert '"standby":"re-entry","standby_until":1' in to_json(play.tables[0])  # its stored names
    play.enter(1)
    assert (stoppages(play), sizes(play)) == ({None}, [2])
    knock_out(play, play.tables[0], {1: 1})
    pass_time(play, 60)
    assert (play.tournament.conclusion, gains(play)) == (Conclusion.WON, {1: -200, 2: 200})


@pytest.mark.parametrize("stop", ["outage", "restart", "pause"])
def test_that_minute_starts_afresh_when_nobody_could_use_it(stop):
    play = started(2, late_levels=2, re_entry=True)
    knock_out(play, play.tables[0], {1: 1})
    if stop == "restart":
        play.progress, play.now = (
            replace(play.progress, tournament=play.tournament.after_restart()),
            play.now + 900,
        )
    elif stop == "pause":
        play.ask(ask.SetPaused(True))
        pass_time(play, 900)
        play.ask(ask.SetPaused(False))
    else:
        play.reachable = False
        pass_time(play, 900)
        play.reachable = True
    play.ask(ask.Tick())
    assert play.tournament.re_entry_ends_at == play.now + 60


@pytest.mark.parametrize("why", ["no re-entry", "level over", "all used"])
def test_nobody_waits_if_nobody_may_re_enter(why):
    play = started(2, late_levels=1, re_entry=why != "no re-entry")
    if why == "level over":
        pass_time(play, play.tournament.level_plan.level_seconds)
    for _ in range(3 if why == "all used" else 0):
        knock_out(play, play.tables[0], {1: 1})
        play.enter(1)
    knock_out(play, play.tables[0], {1: 1})
    assert play.tournament.conclusion is Conclusion.WON


def test_sitting_out_during_a_pause_does_not_count_towards_the_hour_that_ends_it():
    play = started(3)
    play.ask(ask.SetPaused(True))
    everyone_sits_out(play)
    play.ask(ask.SetPaused(False))
    assert (play.view.is_running, play.tournament.stalled_since) == (True, play.now)


def with_a_lost_table(players=16, *, channel_free):
    play = started(players)
    play.opens_threads, play.channel_free = False, channel_free
    lost, kept, *_ = play.tables
    play.end_wait(kept)
    tell(play, lost, Abandon())
    return play, kept


def test_while_some_have_no_table_no_other_deals_and_the_level_clock_stands():
    play, kept = with_a_lost_table(channel_free=False)
    finish_hand(play, kept)
    pass_time(play, 3000)
    assert (stoppages(play), current_wait(fresh(play, kept)).kind) == ({Stoppage.CUT_OFF}, WaitKind.STOPPAGE)
    assert play.tournament.level == 1
    play.opens_threads = True
    play.ask(ask.Tick())
    assert (sizes(play), stoppages(play), play.tournament.rises_at is None) == ([8, 8], {None}, False)


def test_a_lost_table_that_gets_no_thread_goes_on_in_the_channel():
    play, _ = with_a_lost_table(channel_free=True)
    pass_time(play, 15)
    assert (play.tables[-1].place, sizes(play), stoppages(play)) == (LOBBY, [8, 8], {None})


def test_a_table_lost_during_hand_for_hand_comes_back():
    play = started(60)
    quit_(play, *range(1, 50))
    play.opens_threads = False
    first, _ = play.tables
    play.end_wait(first)
    tell(play, first, Abandon())
    pass_time(play, 15)
    assert (sizes(play), stoppages(play)) == ([5, 6], {None})


def test_the_others_wait_for_a_table_that_cannot_be_shown():
    play = started(16)
    play.all_seen = False
    pass_time(play, 1)
    pass_time(play, 14)
    assert stoppages(play) == {None}
    pass_time(play, 1)
    assert (stoppages(play), play.tournament.rises_at) == ({Stoppage.CUT_OFF}, None)
    play.all_seen = True
    play.ask(ask.Tick())
    assert stoppages(play) == {None}


def test_the_thread_of_a_broken_table_is_used_again():
    play = started(16, late_levels=2)
    for player_id in range(17, 60):
        play.enter(player_id)
        quit_(play, player_id)
    assert (play.tournament.tables_opened, play.tournament.threads_opened) == (45, 3)


def test_a_spare_thread_that_another_table_has_taken_is_replaced():
    play = Play(Terms(seats=9), 1, passively)
    play.threads_taken = (101,)
    play.enter(*range(1, 10))
    assert [table.place.channel_id for table in play.tables] == [102, 103]


def test_a_channel_that_comes_back_gets_the_final_table():
    play = started(9)
    for lost in (True, False):
        play.ask(ask.SetChannelLost(lost))
    quit_(play, 1)
    assert [table.place for table in play.tables] == [LOBBY]


@pytest.mark.parametrize("entrants", [0, 6])
def test_a_series_ends_when_the_bot_cannot_post(entrants):
    play = Play(Terms(schedule=WEEKLY, added=600), 1, passively)
    play.enter(*range(1, entrants + 1))
    play.opens_threads = False
    play.ask(ask.SetChannelLost(True))
    while not play.view.is_over:
        play.advance()
    assert (play.tournament.conclusion, following(play.tournament, play.now)) == (Conclusion.NO_TABLE, None)
    assert play.now <= STARTED_AT + 60 + 3600 + 30
    assert set(gains(play).values()) <= {0}
