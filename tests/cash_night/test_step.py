from dataclasses import replace

import pytest

from bot.cash_night.requests import Announce, Circumstances, SignUp
from bot.cash_night.state import MAX_SIGN_UPS, MOST_THREADS, QUIET_SECONDS, WARNING_SECONDS, Night, NightTerms
from bot.cash_night.step import following, step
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
    assert ask(night, Tick(), START).is_open


def test_it_is_called_off_when_the_bot_comes_too_late():
    night = ask(night_of(2), Tick(), START + LATEST_START_SECONDS + 1)
    assert (night.stage, night.called_off) == (Stage.OVER, Conclusion.TOO_LATE)


def unplayed(night, start=START):
    for seconds in (0, QUIET_SECONDS - WARNING_SECONDS, QUIET_SECONDS - 1):
        night = ask(night, Tick(), start + seconds)
        assert (night.is_open, night.warned) == (True, seconds > 0)
    return ask(night, Tick(), start + QUIET_SECONDS)


@pytest.mark.parametrize("people", [0, 2])
def test_it_waits_an_hour_for_a_hand(people):
    assert unplayed(night_of(people)).stage is Stage.OVER


def test_an_outage_does_not_cost_the_warning():
    late = START + 5 * QUIET_SECONDS
    night = ask(ask(night_of(2), Tick(), START), Tick(), late)
    assert (night.is_open, night.warned, night.closes_at) == (True, True, late + WARNING_SECONDS)


def test_it_wants_one_thread_at_a_time_and_only_so_many():
    night = ask(night_of(2), Tick(), START, channel_free=False)
    assert (night.threads_wanted, ask(night, AddThread(THREAD)).threads_wanted) == (1, 0)
    assert replace(night, places=(THREAD,) * MOST_THREADS).threads_wanted == 0
    assert ask(night, Tick(), START).threads_wanted == 0


def test_a_series_goes_on_once_unless_it_is_cancelled_or_loses_its_channel():
    night = ask(night_of(2, weekly=True), Tick(), START)
    over = unplayed(night)
    assert following(night, over, START).terms.schedule.starts_at == START + WEEK
    assert following(over, replace(over, players=()), START) is None
    for request in (Cancel(), LoseChannel()):
        waiting = night_of(2, weekly=True)
        assert following(waiting, ask(waiting, request), START) is None
