"""A cash night waits for its people, and brings together those who come."""

import json

import pytest

from bot.cash_night.requests import SetChoices
from bot.cash_night.state import QUIET_SECONDS, WARNING_SECONDS
from bot.sessions.events.night_tables import SECONDS_ALONE
from bot.table.configuring import StakesOptions, choose_stakes
from bot.table.requests import Choose
from bot.table.settings import Overrides, Settings
from tests.room import DELAYS, refused
from tests.sessions.events.test_cash_nights import announce, at, begin, come


def stakes(small_bet):
    return choose_stakes(Settings(), StakesOptions(small_bet))


async def test_two_of_nine_come_late_and_play_each_other(room):
    night = await announce(room, 9)
    assert ([await room.wallet(each) for each in room.people[:9]], room.threads()) == ([2000] * 9, [])
    await room.wait(11 * 60)
    await room.restart()
    await come(room, room.events()[0], room.ann, room.people[8])
    await room.wait(0.1)
    assert (room.view().night_id, bool(room.view().running)) == (night.id, True)
    assert len(room.pinged("is open")) == 1


async def test_a_table_fills_before_a_second_opens(room):
    night = await announce(room, 10)
    await come(room, night, *room.people[:9])
    assert (len(room.stacks()), len(room.view().waiting), room.threads()) == (8, 1, [])
    await come(room, night, room.people[9])
    (thread,) = room.threads()
    await room.wait(0.1)
    assert (at(room, thread), bool(room.view(thread).running)) == (room.people[8:], True)
    assert room.pinged("your stack are now in", thread) == [{"Ida"}, {"Jon"}]


async def test_two_who_wait_alone_at_two_tables_are_brought_together(room):
    _, thread = await begin(room)
    here, there = at(room)[0], at(room, thread)[0]
    await room.ante(here)
    await room.ante(there, thread)
    await room.wait(SECONDS_ALONE - 1)
    assert there in at(room, thread)
    await room.wait(1 + DELAYS.stragglers)
    assert {each.name for each in room.view().players} == {here.name, there.name}
    assert await room.wallet(there) == 1600


async def test_nobody_is_moved_to_other_stakes(room):
    _, thread = await begin(room)
    await room.host(Choose(Overrides(clock=30)), thread)
    there = at(room, thread)[0]
    await room.ante(at(room)[0])
    await room.ante(there, thread)
    await room.wait(2 * SECONDS_ALONE)
    assert there in at(room, thread)


async def test_whoever_waited_in_vain_hears_once_of_the_next_to_come(room):
    night = await announce(room, 3)
    await come(room, night, room.ann)
    await room.wait(DELAYS.idle + 60)
    assert await room.wallet(room.ann) == 2000
    for member in (room.bob, room.cas):
        await come(room, night, member)
        await room.leave(member)
    assert room.pinged("Someone has come") == [{"Ann"}, {"Bob"}]


async def test_those_who_have_not_played_are_told_before_it_gives_up(room):
    night = await announce(room, 4)
    await come(room, night, room.ann, room.bob)
    await room.wait(0.1)
    await room.call_down()
    for member in (room.ann, room.bob):
        await room.leave(member)
    await room.wait(QUIET_SECONDS - WARNING_SECONDS + 1)
    await room.restart()
    assert (room.pinged("unless a hand is dealt"), len(room.events())) == ([{"Cas", "Dee"}], 1)
    await room.wait(WARNING_SECONDS)
    assert room.events() == []


async def test_play_takes_no_more_than_was_signed_up_for(room):
    night = await announce(room, 2)
    await room.run(night.choose(SetChoices(stakes(20)), room.by_admin()))
    await come(room, night, room.ann)
    assert room.stacks() == {"Ann": 400}
    await room.run(night.choose(SetChoices(stakes(100)), room.by_admin()))
    assert "more than you signed up for" in await refused(come(room, night, room.bob))
    await come(room, night, room.bob, deal_in=False)
    assert (room.stacks()["Bob"], room.view().seats[1].playing) == (2000, False)


@pytest.mark.parametrize("tournament", [False, True])
async def test_practice_keeps_no_night_from_a_channel_without_threads(room, tournament):
    await room.practice(room.cas, tournament=tournament)
    night = await announce(room, 2, threads=False)
    assert room.view().format.traits.practice
    await come(room, night, room.ann)
    assert (room.stacks(), room.pinged("practice has closed")) == ({"Ann": 400}, [{"Cas"}])


async def test_practice_keeps_no_tournament_from_a_channel_without_threads(room):
    await room.practice(room.cas)
    await room.enter(await room.open_tournament(seats=2, threads=False), room.ann, room.bob)
    await room.wait(30)
    assert (sorted(room.stacks()), room.pinged("practice has closed")) == (["Ann", "Bob"], [{"Cas"}])


async def test_join_at_a_table_also_takes_what_was_signed_up_for(room):
    night = await announce(room, 2)
    await room.run(night.choose(SetChoices(stakes(20)), room.by_admin()))
    for member in room.people[:3]:
        await room.join(member)
    assert room.stacks() == {"Ann": 400, "Bob": 400, "Cas": 800}


async def test_a_night_that_an_older_release_had_seated_plays_on(room):
    night, thread = await begin(room, weekly=True)
    ((saved,),) = await room.db.lookups.run("SELECT state FROM events")
    state = json.loads(saved)
    for newer in ("spare_thread", "lacks_a_place", "alone_ids", "played", "closes_at", "warned", "closing"):
        del state[newer]
    del state["terms"]["series"]
    state["places"].insert(0, state["place"])
    state["tables"] = [{"number": 1, "channel_id": room.channel.channel_id, "player_ids": [1, 2]}]
    await room.db.transaction(lambda db: db.run("UPDATE events SET state = ?", json.dumps(state)))
    await room.restart()
    await room.ante(room.ann)
    await room.ante(room.people[9], thread)
    await room.wait(SECONDS_ALONE + DELAYS.stragglers + 1)
    await room.call_down()
    await room.run(room.events()[0].close(room.by_admin()))
    assert room.events()[0].view.event.terms.series.games == (night.id,)
