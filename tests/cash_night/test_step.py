from dataclasses import replace

import pytest

from bot.cash_night.requests import Announce, Circumstances, SignUp, TablesOpened
from bot.cash_night.state import MAX_SIGN_UPS, Night, NightTerms
from bot.cash_night.step import SECONDS_FOR_THREADS, following, is_ready_to_seat, seating_plan, step
from bot.event.requests import AddThread, Cancel, LoseChannel, Tick, Withdraw
from bot.event.schedule import LATEST_START_SECONDS, REMINDER_SECONDS, Schedule
from bot.event.stages import Conclusion, Stage
from bot.poker.refusal import Refusal
from bot.table.place import Place
from bot.table.requests import Forget, Rename
from bot.table.seats import Player
from bot.table.settings import Settings

START, WEEK = 1_800_000_000, 7 * 24 * 3600
CHANNEL, THREAD = Place(1, 10), Place(1, 11, 10)


def ask(night, request, now=START - 3600, **world):
    return step(night, request, Circumstances(now, Settings(), **world))


def night_of(people, *, weekly=False):
    terms = NightTerms("Friday", Schedule.of(START, "UTC", weekly=weekly))
    night = ask(Night(7, CHANNEL, terms, START - 3600), Announce())
    for player_id in range(1, people + 1):
        night = ask(night, SignUp(Player(player_id, f"P{player_id}")))
    return night


def test_only_a_change_needs_saving():
    night = night_of(1)
    assert (night_of(0).version, night.version) == (1, 2)
    assert ask(night, Tick()) == ask(night, SignUp(Player(1, "P1"))) == night


def test_the_list_follows_withdrawals_names_and_being_forgotten():
    night = ask(ask(ask(night_of(3), Withdraw(1)), Rename(2, "Bo")), Forget(3))
    assert night.players == (Player(2, "Bo"),)


def test_a_full_list_and_a_started_night_refuse():
    with pytest.raises(Refusal, match="full"):
        ask(night_of(MAX_SIGN_UPS), SignUp(Player(999, "Late")))
    for request in (SignUp(Player(9, "Late")), Withdraw(1), Cancel()):
        with pytest.raises(Refusal, match="night-over"):
            ask(ask(night_of(2), Tick(), START), request)


def test_it_reminds_and_starts_on_time_but_not_during_an_outage():
    night = night_of(2)
    assert not ask(night, Tick(), START - REMINDER_SECONDS - 1).reminded
    assert ask(night, Tick(), START - REMINDER_SECONDS).reminded
    assert ask(night, Tick(), START, reachable=False) == night
    assert is_ready_to_seat(ask(night, Tick(), START), START)


@pytest.mark.parametrize(
    ("people", "now", "why"),
    [(0, START, Conclusion.TOO_FEW), (2, START + LATEST_START_SECONDS + 1, Conclusion.TOO_LATE)],
)
def test_it_is_called_off_when_empty_or_too_late(people, now, why):
    night = ask(night_of(people), Tick(), now)
    assert (night.stage, night.called_off) == (Stage.OVER, why)


def test_strangers_at_the_table_count_and_keep_their_seats():
    night = ask(night_of(7), Tick(), START, present=(1, 50, 51))
    assert (night.threads_wanted, is_ready_to_seat(night, START)) == (1, False)
    assert is_ready_to_seat(night, START + SECONDS_FOR_THREADS)
    plan = seating_plan(ask(night, AddThread(THREAD)), [(1, 50, 51), ()])
    assert [(each.channel_id, each.player_ids) for each in plan] == [(10, (1, 5, 7)), (11, (2, 3, 4, 6))]


def test_a_series_goes_on_once_unless_it_is_cancelled_or_loses_its_channel():
    night = ask(night_of(2, weekly=True), Tick(), START)
    over = ask(night, TablesOpened(()), START)
    assert following(night, over, START).terms.schedule.starts_at == START + WEEK
    assert following(over, replace(over, players=()), START) is None
    for request in (Cancel(), LoseChannel()):
        waiting = night_of(2, weekly=True)
        assert following(waiting, ask(waiting, request), START) is None
