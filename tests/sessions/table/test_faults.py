"""A fault stops one table, in a pause that is announced and that ends."""

import pytest

from bot.sessions.table import session as session_module
from bot.storage import tables
from bot.table import pause_and_close
from bot.table import requests as ask
from bot.table.status import VOIDS, News, Pause
from bot.tournament import timing
from bot.tournament.requests import AtTable
from bot.ui.delivery.table import panel_writer
from bot.ui.delivery.table.presenter import Presenter
from tests.hands import HEADS_UP
from tests.room import DELAYS, refused, text

STOPPED = "hit a fault and has stopped this table"
HOUR = DELAYS.longest_pause


@pytest.fixture
def plant(monkeypatch, logged_errors):
    """Makes a function raise, for the calls that `when` picks. Gives what mends it."""

    def planted(owner, name, when=lambda *_, **__: True):
        sound = getattr(owner, name)

        def faulty(*arguments, **named):
            if when(*arguments, **named):
                raise RuntimeError("planted")
            return sound(*arguments, **named)

        monkeypatch.setattr(owner, name, faulty)
        return lambda: monkeypatch.setattr(owner, name, sound)

    yield planted
    assert logged_errors
    logged_errors.clear()


def told(room, words, channel=None):
    return sum(words in text(message) for message in room.public(channel))


async def test_a_table_that_cannot_be_drawn_says_so_and_sends_its_stacks_home(room, plant):
    other = room.new_channel("other")
    await room.deal(*HEADS_UP)
    await room.seat(room.people[2:4], other)
    plant(panel_writer, "panel", lambda view, **_: view.place == room.channel)
    await room.play("call")
    assert (room.view().pause, told(room, STOPPED)) == (Pause.FAULT, 1)
    await room.call_down(other)
    assert room.view(other).pause is None
    await room.wait(HOUR + 1)
    assert (told(room, STOPPED), told(room, "all stacks have gone home")) == (1, 1)
    assert (room.registry.sessions(), await room.wallet(room.ann)) == ([], 2000)


async def test_once_drawing_works_again_a_host_resumes_the_same_hand(room, plant):
    await room.deal(*HEADS_UP)
    mend = plant(panel_writer, "panel")
    await room.play("call")
    decision = room.view().decision
    mend()
    await room.wait(120)
    assert STOPPED in text(room.panel())
    await room.host(ask.SetPause(None))
    assert room.view().decision == decision
    await room.call_down()


async def test_a_pause_that_could_not_be_published_is_announced_and_shows_once_it_can(room, plant):
    await room.deal(*HEADS_UP)
    await room.show_seat(room.ann)
    mend = plant(Presenter, "update")
    await room.play("call")
    assert (room.view().pause, told(room, STOPPED)) == (Pause.FAULT, 1)
    mend()
    await room.wait(DELAYS.longest_retry)
    assert STOPPED in text(room.panel())
    assert STOPPED in text(room.seat_of(room.ann))


async def test_a_table_whose_closing_could_not_be_published_still_ends(room, plant):
    await room.join(room.ann)
    plant(Presenter, "update")
    await room.host(ask.Close())
    await room.wait(DELAYS.longest_retry)
    assert told(room, "all stacks have gone home") == 1
    assert (room.registry.sessions(), await room.wallet(room.ann)) == ([], 2000)


@pytest.mark.parametrize(("owner", "name"), [(tables, "save"), (session_module, "table_view")])
async def test_a_table_that_cannot_even_be_paused_is_closed_by_the_ledger(room, plant, owner, name):
    await room.deal(*HEADS_UP)
    plant(owner, name)
    await room.wait(room.view().wait.clock + 1)
    assert told(room, STOPPED) == 1
    await room.wait(HOUR + DELAYS.longest_retry)
    assert told(room, "all stacks have gone home") == 1
    assert (room.registry.sessions(), await room.wallet(room.ann)) == ([], 2000)


async def test_nobody_loses_a_turn_whose_action_hit_a_fault_in_saving(room, plant):
    await room.deal(*HEADS_UP)
    decision, mend = room.view().decision, plant(tables, "save")
    with pytest.raises(RuntimeError):
        await room.play("call")
    await room.wait(600)
    mend()
    await room.wait(600)
    assert (room.view().pause, room.view().decision) == (Pause.FAULT, decision)


@pytest.mark.parametrize("stays", [False, True])
async def test_a_fault_as_a_hosts_pause_runs_out_gets_an_hour_of_its_own(room, plant, stays):
    await room.join(room.ann)
    await room.host(ask.SetPause(Pause.HOST))
    plant(pause_and_close, "end_long_pause", lambda table: stays or table.pause is Pause.HOST)
    await room.wait(HOUR + 1)
    assert room.view().pause is Pause.FAULT
    await room.wait(HOUR + 1)
    assert (room.registry.sessions(), await room.wallet(room.ann)) == ([], 2000)


async def test_one_tables_fault_keeps_no_request_from_the_others(room, plant):
    other = room.new_channel("other")
    await room.join(room.ann)
    await room.join(room.ann, other)
    plant(tables, "save", lambda _db, outcome, _now: outcome.table.place == room.channel)
    with pytest.raises(RuntimeError):
        await room.run(
            room.registry.tell_all(room.ann.guild_id, ask.Rename(await room.player_id(room.ann), "Anna"))
        )
    assert list(room.stacks(other)) == ["Anna"]


async def test_a_tournaments_levels_stand_still_in_a_fault_and_one_that_stays_ends_it(room, plant):
    event = await room.open_tournament(seats=2)
    await room.enter(event, room.ann, room.bob)
    await room.wait(DELAYS.next_hand + 1)
    plant(panel_writer, "panel")
    await room.play("call")
    await room.wait(HOUR - 10)
    assert (room.view().pause, event.tournament.level, told(room, STOPPED)) == (Pause.FAULT, 1, 1)
    await room.wait(11)
    assert [each.news for each in room.view().notices if each.news in VOIDS] == [News.VOID_BY_FAULT]
    await room.wait(2 * HOUR)
    assert (room.events(), room.registry.sessions()) == ([], [])
    assert [await room.wallet(each) for each in (room.ann, room.bob)] == [2000, 2000]


async def test_in_a_tournament_a_hosts_pause_and_a_fault_between_hands_both_end(room, plant):
    event = await room.open_tournament(seats=2)
    await room.enter(event, room.ann, room.bob)
    await room.host(ask.SetPause(Pause.HOST))
    mend = plant(panel_writer, "panel")
    await room.run(room.session().submit(ask.Rename(await room.player_id(room.ann), "Anna")))
    assert room.view().pause is Pause.FAULT
    mend()
    await room.wait(2 * HOUR + DELAYS.next_hand + 1)
    assert room.view().pause is None
    assert room.view().running


async def test_a_fault_in_a_tournaments_own_clock_stops_its_tables_and_then_ends_it(room, plant):
    event = await room.open_tournament(seats=10)
    await room.enter(event, *room.people)
    await room.wait(DELAYS.next_hand + 1)
    plant(timing, "set_clock")
    await room.wait(timing.TICK_SECONDS + 1)
    places = [session.view.place for session in room.registry.sessions()]
    assert [told(room, STOPPED, place) for place in places] == [1, 1]
    await room.wait(HOUR + DELAYS.longest_retry)
    assert (room.events(), await room.wallet(room.ann)) == ([], 2000)


async def test_a_table_that_closed_before_its_pause_was_saved_leaves_its_tournament_alone(room):
    event = await room.open_tournament(seats=2)
    await room.enter(event, room.ann, room.bob)
    assert "no table" in (await refused(event.submit(AtTable(1, ask.SetPause(Pause.FAULT))))).lower()
