"""What the buttons of a call and of its pings do, also when they are tapped twice or late."""

from dataclasses import replace

import pytest

from bot.call.state import HOUR
from bot.table.requests import Close
from bot.ui.screens.help.welcome import welcome_screen
from bot.ui.text.words import Words
from tests.club import DELAYS, answer, buttons, click_as_it_was, said, text
from tests.cogs.table.test_calls import call, last_ping, later, live, own_screen, pick, pinged, subscribe
from tests.exploration.scenes import post


async def two_meet(club):
    await call(club, club.ann)
    await club.tap(club.bob, "I’m in", live(club))
    return last_ping(club)


def as_it_is_now(club, message):
    return next(each for each in club.public() if each.id == message.id)


@pytest.mark.parametrize("starts", ["in 7 days", "in 20 min"])
async def test_a_pings_play_deals_in_whatever_night_is_announced(club, starts):
    await club.type(club.admin, "host night", starts=starts, weekly=True)
    ping = await two_meet(club)
    for member in (club.ann, club.bob):
        await club.tap(member, "Play", ping)
    await club.wait(0.1)
    assert club.view().running


async def test_the_welcomes_play_asks_only_of_a_near_event_and_deals_in_either_way(club):
    await club.type(club.admin, "host night", starts="in 3 hours")
    await post(club, welcome_screen(Words()))
    welcome = club.public()[-1]
    await club.tap(club.ann, "Play", welcome)
    assert club.view().seats[0].playing
    await club.directly.leave(club.ann)
    await club.wait(2.5 * HOUR)
    await club.tap(club.bob, "Open a cash table", answer(await club.tap(club.bob, "Play", welcome)))
    assert club.view().seats[0].playing


async def test_not_now_keeps_a_later_time_and_each_answer_says_what_changed(club):
    await later(club, club.ann, "in 5 hours")
    ping = await two_meet(club)
    kept = said(await club.tap(club.ann, "Not now", ping))
    assert ("off the list for now" in kept, "You are in from" in kept) == (True, True)
    left = answer(await club.tap(club.ann, "I’m out", live(club)))
    assert ("taken off your later time" in text(left), "Ann" in text(live(club))) == (True, False)
    assert "nothing has changed" in said(await club.tap(club.ann, "I’m out", live(club)))
    await club.tap(club.ann, "Keep my later time", left)
    assert "Later, with Ann" in buttons(live(club))


async def test_asking_for_pings_keeps_ones_own_screen(club):
    own = await own_screen(club, club.ann)
    assert buttons(own) == ["I’m out", "Ping me for games", "Name a later time…"]
    await club.tap(club.ann, "Ping me for games", own)
    own = club.private(club.ann)[-1]
    assert ("You will be pinged" in text(own), "You are in until" in text(own)) == (True, True)
    assert buttons(own) == ["I’m out", "Name a later time…"]


async def test_whoever_wants_three_hears_of_one_answer_and_can_settle(club):
    await pick(club, club.ann, await own_screen(club, club.ann), 1, "3")
    await club.tap(club.bob, "I’m in", live(club))
    told = last_ping(club)
    assert "Play" in buttons(answer(await club.tap(club.ann, "2 players will do", told)))
    assert (pinged(club), buttons(as_it_is_now(club, told))) == ([["Ann"], ["Ann", "Bob"]], [])


async def test_pings_follow_their_call_and_end_with_it_across_a_restart(club):
    await subscribe(club, club.people[3])
    met = await two_meet(club)
    await club.tap(club.cas, "I’m in", live(club))
    await club.tap(club.bob, "Not now", met)
    assert "Ann and Cas can play now" in text(as_it_is_now(club, met))
    tap_late = click_as_it_was(club, club.ann, met)
    await club.restart()
    await club.wait(3 * HOUR + 60)
    pings = [each for each in club.public() if each.mentions]
    assert [buttons(each) for each in pings] == [["Stop these pings"], [], []]
    assert all("out of date" in text(each) for each in pings)
    assert ("That call is over" in said(await tap_late("Play")), club.directly.has_table()) == (True, False)


@pytest.mark.parametrize("label", ["Play", "Not now"])
async def test_a_slow_double_tap_on_im_in_does_nothing_on_the_new_ping(club, label):
    club.env.bot.registry.services.background.delays = replace(DELAYS, steady=1)
    ping = await two_meet(club)
    await club.wait(1)
    assert "second tap did nothing" in said(await club.tap(club.bob, label, ping))
    assert ("Bob" in text(live(club)), club.directly.has_table()) == (True, False)
    await club.wait(1)
    await club.tap(club.bob, "Play", ping)
    assert club.stacks() == {"Bob": 400}


async def test_a_first_game_that_ends_without_leave_offers_the_pings_once(club):
    for is_first in (True, False):
        await club.seat([club.ann, club.bob])
        await club.call_down()
        await club.directly.host(Close())
        await club.wait(1)
        assert not club.directly.has_table()
        seats = [club.private(each)[-1] for each in (club.ann, club.bob)]
        assert ["Ping me for games" in buttons(each) for each in seats] == [is_first] * 2
