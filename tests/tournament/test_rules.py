"""The rules of docs/tournaments.md, and the faults that other tournament software has had."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from pydantic import TypeAdapter

from benchmarks.tournament_play import LOBBY, STARTED_AT, Play
from bot.event.schedule import Schedule
from bot.event.stages import Conclusion
from bot.poker.events import Acted
from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.poker.rules import Stakes, Structure
from bot.table.requests import Abandon, Expire, Leave, Rebuy, SetPause, SetPlaying
from bot.table.settings import Lineup
from bot.table.status import News, Pause
from bot.table.tournament_info import Stoppage
from bot.table.waits import WaitKind, current_wait
from bot.tournament import requests as ask
from bot.tournament.levels import LevelPlan, plan_for, small_bet
from bot.tournament.prizes import points_for, prizes_for
from bot.tournament.state import Terms, Tournament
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


def refused(reason):
    return pytest.raises(Refusal, match=reason)


def places(play):
    return play.tournament.ranks()


def test_a_buy_in_goes_to_the_pool_and_back_in_full_before_the_start():
    play = Play(Terms(buy_in=70, added=30), 1, passively)
    play.enter(1, 2, 3)
    play.ask(ask.Withdraw(2))
    assert (gains(play), play.tournament.pool) == ({1: -70, 2: 0, 3: -70}, 170)
    with refused("already-entered"):
        play.enter(1)
    play.ask(ask.Start())
    with refused("already-started"):
        play.ask(ask.Withdraw(1))


def test_two_to_two_hundred_may_play_for_nothing():
    play = Play(Terms(buy_in=0, seats=200, schedule=Schedule(STARTED_AT + 60)), 1, passively)
    play.enter(1)
    with refused("too-few"):
        play.ask(ask.Start())
    play.enter(*range(2, 201))
    with refused("full"):
        play.enter(201)
    pass_time(play, 60)
    assert (sizes(play), play.transfers) == ([8] * 25, [])
    assert {seat.stack for table in play.tables for seat in table.seats} == {1500}
    assert LOBBY not in [table.place for table in play.tables]


def test_a_sit_and_go_starts_when_full_and_plays_in_its_channel():
    play = Play(Terms(seats=3), 1, passively)
    play.enter(1, 2)
    assert not play.tables
    play.enter(3)
    assert [table.place for table in play.tables] == [LOBBY]


@pytest.mark.parametrize(
    ("entered", "late", "conclusion"),
    [(1, 0, Conclusion.TOO_FEW), (2, 3600, None), (2, 3601, Conclusion.TOO_LATE)],
)
def test_a_scheduled_one_starts_at_its_time_or_refunds(entered, late, conclusion):
    play = Play(Terms(schedule=Schedule(STARTED_AT + 900)), 1, passively)
    play.enter(*range(1, entered + 1))
    pass_time(play, 899)
    assert (play.view.is_running, play.tournament.reminded) == (False, True)
    play.now += 1 + late
    play.ask(ask.Tick())
    assert (play.tournament.conclusion, gains(play)[1]) == (conclusion, 0 if conclusion else -100)


def test_a_weekly_one_keeps_its_local_time_across_summer_time():
    first = int(datetime(2027, 3, 21, 1, 30, tzinfo=UTC).timestamp())
    schedule, times = Schedule.of(first, "Europe/Oslo", weekly=True), []
    for _ in range(2):
        schedule = schedule.following(schedule.starts_at)
        times.append(datetime.fromtimestamp(schedule.starts_at, UTC).strftime("%d %H:%M"))
    assert times == ["28 01:30", "04 00:30"]  # 02:30 does not exist on the 28th


def test_cancelling_ends_a_weekly_series_and_too_few_players_do_not():
    def after(request):
        play = Play(Terms(schedule=Schedule.of(STARTED_AT + 60, "UTC", weekly=True)), 1, passively)
        play.now += 60
        play.ask(request)
        return following(play.tournament, int(play.now))

    assert after(ask.Cancel()) is None
    assert after(ask.Tick()).terms.schedule.starts_at == STARTED_AT + 60 + 7 * 24 * 3600


def test_late_entry_gives_a_full_stack_and_a_second_table_until_its_level_ends():
    play = started(8, late_levels=1)
    play.enter(9)
    assert (sizes(play), play.progress.table_of(9).seat(9).stack) == ([4, 5], 1500)
    pass_time(play, play.tournament.level_plan.level_seconds)
    with refused("entries-closed"):
        play.enter(10)


def test_prizes_wait_for_entries_to_close_and_a_late_entry_lowers_a_place():
    play = started(5, late_levels=1)
    quit_(play, 1, 2)
    play.enter(6, 7)
    quit_(play, 3, 4, 5)
    assert (places(play)[1], places(play)[5], play.tournament.paid_out) == (7, 3, 0)
    pass_time(play, play.tournament.level_plan.level_seconds)
    assert gains(play)[5] == 140 - 100


def test_a_re_entry_leaves_one_seat_and_one_place_and_entries_close_with_a_winner():
    play = started(3, late_levels=2, re_entry=True)
    (table,) = play.tables
    knock_out(play, table, {1: 1})
    with refused("no-rebuys"):
        tell(play, table, Rebuy(1, None))
    play.enter(1)
    assert sorted(ids(fresh(play, table))) == [1, 2, 3]
    quit_(play, 2)
    with refused("no-re-entry"):
        play.enter(2)
    quit_(play, 3)
    assert (places(play), gains(play)) == ({1: 1, 3: 2, 2: 3}, {1: 200, 2: -100, 3: -100})
    with refused("tournament-over"):
        play.enter(4)


def test_seats_and_the_button_are_drawn():
    tables = [started(4, seed=seed).tables[0] for seed in range(200)]
    assert len({tuple(ids(table)) for table in tables}) == 24
    buttons = []
    for seed in range(200):
        play = started(2, seed=seed)
        play.end_wait(play.tables[0])
        buttons.append(play.tables[0].deal.players[-1].id)
    assert 75 < buttons.count(1) < 125


def test_the_ladder_of_stakes():
    assert [small_bet(step) for step in range(16)] == [
        *(10, 20, 40, 60, 80, 100, 150, 200, 300, 400, 600, 800, 1200, 1600, 2400, 3200)
    ]
    assert LevelPlan(0, 300, False).stakes(3) == Stakes(
        ante=8, bring_in=20, small_bet=40, big_bet=80, min_bet=20
    )


def test_a_longer_event_starts_lower_and_one_over_ninety_minutes_has_breaks():
    short, usual, long = (plan_for(14, minutes, Structure.FIXED_LIMIT) for minutes in (30, 90, 91))
    assert short.first_step > usual.first_step
    assert (usual.breaks, long.breaks) == (False, True)


def test_a_level_applies_from_the_next_hand_and_changes_a_mixed_game_everywhere():
    play = started(10, lineup=Lineup.MIXED)
    first, second = play.tables
    play.end_wait(first)
    pass_time(play, play.tournament.level_plan.level_seconds)
    old, new = play.tournament.level_plan.stakes(1), play.tournament.level_plan.stakes(2)
    assert fresh(play, first).running.hand.rules.stakes == old
    finish_hand(play, first)
    for table in (first, second):
        play.end_wait(fresh(play, table))
        deal = fresh(play, table).running
        assert (deal.hand.rules.stakes, deal.hand.rules.game, deal.new_level) == (new, Game.RAZZ, True)


@pytest.mark.parametrize("stop", ["pause", "outage", "restart"])
def test_the_level_clock_stops_and_goes_on_from_where_it_was(stop):
    play = started(10)
    length = play.tournament.level_plan.level_seconds
    pass_time(play, length + 60)
    if stop == "restart":
        saved = TypeAdapter(Tournament)
        restored = saved.validate_json(saved.dump_json(play.tournament)).after_restart()
        play.progress, play.now = replace(play.progress, tournament=restored), play.now + 3000
    elif stop == "pause":
        tell(play, play.tables[0], SetPause(Pause.HOST))
        assert [table.pause for table in play.tables] == [Pause.HOST] * 2
        pass_time(play, 3000)
        play.ask(ask.SetPaused(False))
    else:
        play.reachable = False
        play.ask(ask.Tick())
        pass_time(play, 3000)
        play.reachable = True
    play.ask(ask.Tick())
    assert (play.tournament.level, play.tournament.rises_at) == (2, play.now + length - 60)
    assert {(table.settings.stakes, table.pause) for table in play.tables} == {
        (play.tournament.level_plan.stakes(2), None)
    }


def test_a_break_begins_once_every_table_has_finished_its_hand():
    play = started(10, minutes=120)
    playing, idle = play.tables
    play.end_wait(playing)
    pass_time(play, 3700)
    assert (fresh(play, idle).tournament.stoppage, play.tournament.clock.break_ends_at) == (
        Stoppage.BREAK,
        None,
    )
    finish_hand(play, playing)
    pass_time(play, 299)
    assert {current_wait(table).kind for table in play.tables} == {WaitKind.STOPPAGE}
    pass_time(play, 1)
    assert ({table.tournament.stoppage for table in play.tables}, play.tournament.clock.played) == (
        {None},
        3600,
    )


def test_the_absent_move_first_and_only_between_hands_while_a_table_three_short_waits():
    play = started(16)
    full, short = play.tables
    play.end_wait(full)
    absent = ids(full)[3]
    tell(play, full, SetPlaying(absent, False))
    quit_(play, *ids(short)[:2])
    assert (sizes(play), fresh(play, short).tournament.stoppage) == ([6, 8], None)
    quit_(play, ids(short)[2])
    assert fresh(play, short).tournament.stoppage is Stoppage.PLAYERS
    finish_hand(play, full)
    assert (sizes(play), play.progress.table_of(absent).id) == ([6, 7], short.id)
    notice = fresh(play, full).notices[-1]
    assert (notice.news, notice.detail) == (News.MOVED, short.place.channel_id)


def test_whoever_has_moved_least_moves_next():
    play = started(16)
    full, short = play.tables
    *others, settled = ids(full)
    play.progress = play.progress.with_entrants(
        *(replace(play.tournament.find(each), moves=1) for each in others)
    )
    quit_(play, *ids(short)[:2])
    assert play.progress.table_of(settled).id == short.id


def test_a_table_breaks_as_soon_as_there_is_room_and_the_final_table_waits_for_every_hand():
    play = started(17)
    quit_(play, 1)
    assert sizes(play) == [8, 8]
    quit_(play, *range(2, 9))
    playing, idle = sorted(play.tables, key=lambda table: len(table.seats))
    play.end_wait(playing)
    quit_(play, ids(idle)[0])
    assert fresh(play, idle).tournament.stoppage is Stoppage.FINAL_TABLE
    finish_hand(play, playing)
    assert [(len(table.seats), table.place) for table in play.tables] == [(8, LOBBY)]


def test_a_channel_with_a_cash_table_keeps_it():
    play = Play(Terms(seats=2), 1, passively)
    play.channel_free = False
    play.enter(1, 2)
    assert [table.place.parent_id for table in play.tables] == [LOBBY.channel_id]


def test_a_player_has_extra_time_for_their_first_turn_at_a_table():
    play, clocks = started(2), []
    for _ in range(20):
        play.advance()
        if (wait := current_wait(play.tables[0])).kind is WaitKind.TURN:
            clocks.append(wait.clock)
    assert (clocks[:2], set(clocks[2:])) == ([105, 105], {60})


def on_the_bubble():
    play = started(60)
    quit_(play, *range(1, 50))
    assert (len(play.tournament.prizes), sizes(play)) == (10, [5, 6])
    return play, *play.tables


def test_hand_for_hand_all_tables_hands_count_as_one():
    play, first, second = on_the_bubble()
    early, late = ids(first)[0], ids(second)[0]
    knock_out(play, first, {early: 2})
    assert (fresh(play, first).tournament.stoppage, play.tournament.find(early).out) == (
        Stoppage.HAND_FOR_HAND,
        None,
    )
    knock_out(play, second, {late: 1})
    assert (places(play)[early], places(play)[late], gains(play)[late]) == (10, 11, -100)
    assert gains(play)[early] > 0
    assert play.tournament.dealt_this_round is None


def test_whoever_quits_between_two_rounds_of_hand_for_hand_misses_the_money():
    play, first, _ = on_the_bubble()
    quitter = ids(first)[0]
    quit_(play, quitter)
    assert (play.tournament.find(quitter).prize, places(play)[quitter]) == (0, 11)


def test_the_absent_ante_bring_in_and_fold_at_once_for_as_long_as_it_takes():
    play = started(3, minutes=480)
    (table,) = play.tables
    tell(play, table, SetPlaying(1, False))
    moves = set()
    for _ in range(40):
        play.end_wait(fresh(play, table))
        while (deal := fresh(play, table).deal) and fresh(play, table).running:
            assert deal.on_turn.id != 1
            play.end_wait(fresh(play, table))
        seat = deal.seat_of(1)
        assert deal.hand.seats[seat].paid >= 2
        moves |= {each.move for each in deal.hand.events if isinstance(each, Acted) and each.seat == seat}
    assert moves == {"bring-in", "fold"}
    tell(play, table, SetPlaying(1, True))
    assert not play.tournament.find(1).absent


def test_a_time_out_posts_the_bring_in_also_after_a_player_has_gone_out():
    play = started(4)
    (table,) = play.tables
    knock_out(play, table, {1: 1})
    play.end_wait(fresh(play, table))
    tell(play, table, Expire(current_wait(fresh(play, table))))
    hand = fresh(play, table).running.hand
    assert (hand.events[-1].move, hand.pot) == (
        "bring-in",
        3 * hand.rules.stakes.ante + hand.rules.stakes.bring_in,
    )


def test_whoever_quits_takes_the_lowest_open_place_and_their_chips_leave_play():
    play = started(4)
    tell(play, play.tables[0], Leave(3, kicked=True))
    assert (places(play)[3], sum(seat.stack for seat in play.tables[0].seats)) == (4, 4500)


def test_a_winner_who_leaves_at_once_has_still_won():
    play = started(2)
    (table,) = play.tables
    end_wait = play.end_wait

    def leaving_first(now):
        if not play.tournament.find(2).quit:
            quit_(play, 2)
        end_wait(fresh(play, now))

    play.end_wait = leaving_first
    knock_out(play, table, {1: 1})
    assert (places(play), gains(play)[2]) == ({2: 1, 1: 2}, 100)


def test_with_everyone_absent_it_pauses_and_after_an_hour_ends_by_chips():
    play = started(2)
    (table,) = play.tables
    set_stacks(play, table, {1: 750})
    for player_id in (1, 2):
        tell(play, table, SetPlaying(player_id, False))
    pass_time(play, 3599)
    assert (fresh(play, table).tournament.stoppage, play.tournament.level) == (Stoppage.ALL_ABSENT, 1)
    pass_time(play, 1)
    assert (play.tournament.conclusion, gains(play)) == (Conclusion.BY_CHIPS, {1: -50, 2: 50})


def test_a_lost_table_voids_its_hand_and_goes_on_in_a_new_thread():
    play = started(10)
    lost, other = play.tables
    for _ in range(2):
        play.end_wait(fresh(play, lost))
    tell(play, lost, Abandon())
    _, new = play.tables
    assert (sorted(ids(new)), {seat.stack for seat in new.seats}) == (sorted(ids(lost)), {1500})
    assert new.place not in (lost.place, other.place)


def test_one_player_at_a_table_while_the_rest_get_no_thread_ends_by_chips():
    play = started(16)
    play.opens_threads = play.channel_free = False
    lost, kept = play.tables
    tell(play, lost, Abandon())
    quit_(play, *ids(kept)[1:])
    pass_time(play, 3599)
    pass_time(play, 1)
    assert (play.tournament.conclusion, play.tournament.level) == (Conclusion.BY_CHIPS, 1)


def test_one_that_never_gets_a_table_is_refunded():
    play = Play(Terms(seats=4, threads=False, added=400), 1, passively)
    play.channel_free = False
    play.enter(1, 2, 3, 4)
    pass_time(play, 3599)
    pass_time(play, 1)
    assert (play.tournament.conclusion, set(gains(play).values())) == (Conclusion.NO_TABLE, {0})


def test_tables_opened_for_late_entries_do_not_end_a_tournament():
    play = started(16, late_levels=2)
    for player_id in range(17, 120):
        play.enter(player_id)
        quit_(play, player_id)
    assert (play.tournament.tables_opened, play.tournament.conclusion) == (105, None)


def test_in_one_hand_the_larger_stack_places_higher_and_equals_share():
    play = started(7, buy_in=101)
    quit_(play, 5, 6, 7)
    knock_out(play, play.tables[0], {1: 1, 2: 1, 3: 2})
    assert places(play) == {4: 1, 3: 2, 1: 3, 2: 3, 7: 5, 6: 6, 5: 7}
    assert [play.tournament.find(each).prize for each in (4, 3, 1, 2)] == [354, 212, 71, 70]


def test_ranks_count_the_chips_in_a_live_pot():
    play = started(10)
    playing, _ = play.tables
    for _ in range(2):
        play.end_wait(fresh(play, playing))
    assert fresh(play, playing).running.hand.pot
    assert set(places(play).values()) == {1}


@pytest.mark.parametrize(
    ("entries", "prizes"),
    [
        (4, (400,)),
        (5, (300, 200)),
        (6, (360, 240)),
        (7, (350, 210, 140)),
        (12, (600, 360, 240)),
        (13, (585, 351, 234, 130)),
        (24, (1080, 648, 432, 240)),
    ],
)
def test_the_table_of_prizes(entries, prizes):
    assert (
        prizes_for(100 * entries, entries=entries, people=entries, buy_in=100, winner_takes_all=False)
        == prizes
    )
    assert prizes_for(999, entries=entries, people=entries, buy_in=100, winner_takes_all=True) == (999,)


@pytest.mark.parametrize("buy_in", [0, 1, 7, 100])
def test_a_large_field_pays_the_top_sixth_falling_and_none_under_the_buy_in(buy_in):
    for entries in range(25, 201):
        pool = entries * buy_in + 3
        prizes = prizes_for(pool, entries=entries, people=entries, buy_in=buy_in, winner_takes_all=False)
        assert (sum(prizes), list(prizes)) == (pool, sorted(prizes, reverse=True))
        assert (0 <= 6 * len(prizes) - entries < 6, prizes[-1] >= buy_in) == (True, True)


def test_cancelling_refunds_every_entry_until_a_prize_is_paid():
    play = started(7, added=50)
    quit_(play, 1, 2, 3, 4)
    earlier = play.progress
    quit_(play, 5)
    with refused("prize-paid"):
        play.ask(ask.Cancel())
    play.progress, play.transfers = earlier, play.transfers[:-1]
    play.ask(ask.Cancel())
    assert (set(gains(play).values()), play.transfers[-1].target.kind, play.tables) == ({0}, "mint", [])


def test_finishing_early_voids_the_running_hand_and_pays_by_the_chip_model():
    play = started(7)
    quit_(play, 1, 2, 3, 4, 5)
    (table,) = play.tables
    set_stacks(play, table, {6: 750})
    play.end_wait(fresh(play, table))
    play.ask(ask.FinishEarly())
    assert [play.tournament.find(each).prize for each in (7, 6, 5)] == [210 + 105, 210 + 35, 140]


def test_league_points():
    assert [points_for(place, 16) for place in (1, 2, 4, 16)] == [40, 28, 20, 10]
    assert (points_for(1, 4), points_for(1, 3)) == (20, 0)
