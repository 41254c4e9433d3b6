"""A cash night from its start to its recap, on real storage."""

from dataclasses import replace

import pytest

from bot.cash_night.requests import SetChoices
from bot.cash_night.state import NightTerms
from bot.event.schedule import Schedule
from bot.sessions.events.night_session import NightSession, overlapping
from bot.sessions.table import joining, second_table
from bot.storage.records import occasions, results
from bot.table.configuring import StakesOptions, choose_stakes
from bot.table.requests import SetMoving
from bot.table.settings import Lineup, Overrides, Settings
from tests.direct_play import new_id
from tests.room import DELAYS, GUILD_ID, buttons, refused, text

RAZZ_AT_FOUR = Overrides(Lineup.RAZZ, **choose_stakes(Settings(), StakesOptions(4)).chosen)


async def announce(room, people, *, weekly=False, **terms):
    """Gives the session of a night that has just started, with nobody there yet."""
    when = Schedule.of(int(room.clock.now()) + 60, "UTC", weekly=weekly)
    await room.run(
        NightSession.create(
            room.registry, room.by_admin(), room.channel, NightTerms("Friday", when, **terms), new_id=new_id()
        )
    )
    for member in room.people[:people]:
        await room.run(room.events()[-1].sign_up(member))
    await room.wait(61)
    return room.events()[-1]


async def come(room, night, *members, deal_in=True):
    for member in members:
        await room.run(night.seat(member, new_id=new_id(), deal_in=deal_in))


async def begin(room, people=10, **terms):
    """Gives the night's session, and its second table's thread if it has one. Ten sit five to a table."""
    night = await announce(room, people, **terms)
    await come(room, night, *room.people[:people], deal_in=False)
    thread = next(iter(room.threads()), None)
    for member in room.people[5:8] if people == 10 else ():
        await room.leave(member)
        await room.join(member, thread)
    return night, thread


def at(room, channel=None):
    return [member for member in room.people if member.name in room.stacks(channel)]


async def play_a_hand(room, channel=None):
    for member in at(room, channel):
        await room.ante(member, channel)
    await room.wait(0.1)
    await room.call_down(channel)


async def test_a_night_has_its_own_game_and_the_host_changes_all_its_tables(room):
    _, thread = await begin(room, choices=RAZZ_AT_FOUR)
    await room.restart()

    def dealt():
        return {(room.view(each).lineup, room.view(each).rules.stakes.small_bet) for each in (None, thread)}

    assert (dealt(), set(room.stacks().values())) == ({("razz", 4)}, {160})
    await room.run(room.events()[0].choose(SetChoices(Overrides(Lineup.CHOICE)), room.by_admin()))
    assert dealt() == {("choice", 4)}
    for member in at(room, thread):
        await room.leave(member, thread)
    await room.join(room.people[9], thread)
    assert (dealt(), room.stacks(thread)) == ({("choice", 4)}, {"Jon": 160})
    await room.join(room.admin, other := room.new_channel("other"))
    assert room.view(other).lineup == "stud"


async def test_it_ends_with_one_recap_and_only_then_is_next_week_announced(room):
    night, thread = await begin(room, weekly=True)
    idle = at(room)[0]
    await room.leave(idle)
    for channel in (None, thread):
        await play_a_hand(room, channel)
    assert room.events() == [night]
    await room.run(night.close(room.by_admin()))
    await room.wait(DELAYS.lobby)
    everything = [text(each) for channel in (None, thread) for each in room.public(channel)]
    (recap,) = [each for each in everything if "bought in" in each]
    assert [member.name in recap for member in room.people] == [member != idle for member in room.people]
    assert ("Friday" in recap, "9 players · 2 hands" in recap) == (True, True)
    assert [(each.view.is_running, each.view.player_ids) for each in room.events()] == [(False, [])]
    await room.join(room.ann)
    assert room.view().night_id is None


async def test_a_table_that_could_be_spared_offers_the_move_and_stacks_go_along(room):
    _, thread = await begin(room)
    await play_a_hand(room, thread)
    mover, stayer, *others = at(room, thread)
    assert "no longer have room" in await refused(room.submit(mover, SetMoving, True, channel=thread))
    await room.wait(DELAYS.next_hand)
    for member in at(room)[:2] + others[:1]:
        await room.leave(member, None if member in at(room) else thread)
    await room.call_down(thread)
    assert (room.view().could_be_spared, room.view(thread).could_be_spared) == (True, False)
    mover, stayer, *_ = at(room)
    await room.show_seat(mover)
    assert "other tables have room" in text(room.seat_of(mover))
    await room.rebuy(mover, 55)
    await room.submit(mover, SetMoving, True)
    assert (room.stacks(thread)[mover.name], mover.name in room.stacks()) == (455, False)
    assert room.pinged("your stack are now in", thread)[2:] == [{mover.name}]
    assert (f"now at <#{thread.channel_id}>" in text(room.seat_of(mover)), buttons(room.seat_of(mover))) == (
        True,
        [],
    )
    assert "already have a seat at tonight" in await refused(room.join(mover))
    assert (await room.wallet(mover), stayer.name in room.stacks()) == (2000 - 455, True)


async def test_one_who_leaves_during_a_hand_may_sit_at_another_table_but_not_at_both(room):
    _, thread = await begin(room)
    for member in at(room, thread):
        await room.ante(member, thread)
    await room.wait(0.1)
    leaver = next(each for each in at(room, thread) if each.name != room.view(thread).on_turn.name)
    await room.leave(leaver, thread)
    await room.join(leaver)
    assert leaver in at(room)
    assert leaver in at(room, thread)
    assert "leaving" in await refused(room.ante(leaver, thread))
    await room.call_down(thread)
    assert leaver not in at(room, thread)


async def test_a_move_waits_for_the_hand_across_a_restart_and_is_no_second_buy_in(room):
    night, thread = await begin(room)
    for member in at(room, thread)[:3]:
        await room.leave(member, thread)
    movers = at(room, thread)
    for member in movers:
        await room.ante(member, thread)
    await room.wait(0.1)
    for member in movers:
        await room.submit(member, SetMoving, True, channel=thread)
    await room.restart()
    assert room.view(thread).running
    await room.call_down(thread)
    await room.wait(0)
    assert (room.has_table(thread), len(room.stacks())) == (False, 7)
    rows = (await results.of_event(room.db.reports, GUILD_ID, night.id)).night
    assert [(row.bought_in, row.cashed_out, row.on_the_table) for row in rows] == [
        (400, 0, room.stacks()[row.player]) for row in rows
    ]
    assert {row.player for row in rows} == {member.name for member in movers}


async def test_whoever_finds_no_seat_left_stays_with_their_stack(room):
    _, thread = await begin(room)
    for member in at(room, thread)[2:]:
        await room.leave(member, thread)
    mover, other = at(room, thread)
    for member in (mover, other):
        await room.ante(member, thread)
    await room.wait(0.1)
    await room.submit(mover, SetMoving, True, channel=thread)
    for member in [each for each in room.people if each not in at(room) + at(room, thread)]:
        await room.join(member)
    await room.call_down(thread)
    assert "so you stay here" in text(await room.show_seat(mover, thread))
    assert not room.view(thread).could_be_spared


async def test_a_table_that_was_there_before_and_a_second_table_join_the_night(room):
    await room.join(room.admin)
    night, _ = await begin(room, 7, choices=RAZZ_AT_FOUR)
    assert (room.view().night_id, room.view().lineup) == (night.id, "razz")
    for member in room.people[7:9]:
        await room.join(member)
    (thread,) = room.threads()
    assert night.view.event.open_channels == (room.channel.channel_id, thread.channel_id)
    assert room.view(thread).lineup == "razz"


async def played(room, night):
    found = await results.of_event(room.db.reports, GUILD_ID, night.id)
    return found.occasion.hands, sorted(row.player for row in found.night)


async def test_a_closed_night_never_changes_and_a_later_game_is_its_own(room):
    night, _ = await begin(room, 2)
    await play_a_hand(room)
    await room.run(night.close(room.by_admin()))
    await room.wait(DELAYS.lobby)
    closed = await results.of_event(room.db.reports, GUILD_ID, night.id)
    await room.seat(room.people[2:4])
    await room.call_down()
    assert await results.of_event(room.db.reports, GUILD_ID, night.id) == closed
    listed = await occasions.every(room.db.reports, GUILD_ID)
    assert [(each.name, each.hands) for each in listed] == [("", 1), ("Friday", 1)]


@pytest.mark.parametrize(("private", "by_the_bot"), [(True, True), (True, False), (False, False)])
async def test_a_private_thread_or_a_members_own_is_no_part_of_the_night(room, private, by_the_bot):
    night, _ = await begin(room, 2)
    await play_a_hand(room)
    thread = replace(room.new_channel("aside", room.channel), private=private)
    opened_from = room.channel.channel_id if by_the_bot else None
    for member in room.people[2:4]:
        await room.run(joining.join(room.registry, thread, member, new_id=new_id(), opened_from=opened_from))
    await play_a_hand(room, thread)
    assert await played(room, night) == (1, ["Ann", "Bob"])
    assert night.view.event.open_channels == (room.channel.channel_id,)


async def test_a_second_night_leaves_the_first_its_table_and_its_hands(room):
    first, _ = await begin(room, 2)
    await play_a_hand(room)
    terms = NightTerms(
        "Late", Schedule.of(int(room.clock.now()) + 1, "UTC", weekly=False), choices=RAZZ_AT_FOUR
    )
    await room.run(NightSession.create(room.registry, room.by_admin(), room.channel, terms, new_id=new_id()))
    second = room.events()[1]
    assert overlapping(room.registry, room.channel, second.id) == [first.view.event]
    for member in room.people[2:4]:
        await room.run(second.sign_up(member))
    await room.wait(2)
    await come(room, second, *room.people[2:4], deal_in=False)
    (thread,) = room.threads()
    await play_a_hand(room, thread)
    assert (room.view().night_id, room.view().lineup, room.view(thread).lineup) == (first.id, "stud", "razz")
    assert await played(room, first) == (1, ["Ann", "Bob"])
    assert await played(room, second) == (1, sorted(each.name for each in room.people[2:4]))


async def test_a_stack_that_moves_to_another_occasion_is_bought_in_there(room):
    first = replace(room.new_channel("back", room.channel), private=True)
    second = replace(room.new_channel("second", room.channel), private=True)
    for member in room.people:
        await room.run(joining.join(room.registry, first, member, new_id=new_id()))
    await room.run(second_table.move_waiting(room.registry, room.session(first), second, new_id=new_id()))
    await play_a_hand(room, second)
    (occasion,) = await occasions.every(room.db.reports, GUILD_ID)
    rows = (await results.read(room.db.reports, GUILD_ID, occasion)).night
    assert [(row.bought_in, row.cashed_out) for row in rows] == [(400, 0), (400, 0)]
