"""Nobody decides what they have a stake in."""

import asyncio

import pytest

from bot.event.schedule import Schedule
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.admin import hosting
from bot.sessions.admin.hosting import Rights
from bot.storage.admin_log import AdminAction
from bot.table.requests import Close, Leave, SetPause, Void
from bot.table.status import Pause
from bot.tournament import requests as ask
from tests.decks import stacked
from tests.hands import THREE_HANDED
from tests.room import DELAYS, refused
from tests.sessions.league.test_seasons import lose_a_stack


async def as_host(room, member, request, event=None, *, is_admin=False):
    rights, action = Rights(await room.player_id(member), True, is_admin), AdminAction(member, "host")
    if event:
        return await room.run(hosting.at_tournament(room.registry, event, rights, action, request))
    return await room.run(hosting.at_table(room.session(), rights, action, request))


async def tournament_of_three(room, **terms):
    room.shuffler.decks.append(stacked(*THREE_HANDED))
    event = await room.open_tournament(seats=3, structure=Structure.NO_LIMIT, **terms)
    await room.enter(event, *room.people[:3])
    return event


async def test_a_host_who_has_folded_still_decides_nothing_about_that_hand(room):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    host = room.on_turn()
    await room.play("fold")
    for request in (Void(1), Leave(room.view().on_turn.id, kicked=True)):
        assert "in this hand yourself" in await refused(as_host(room, host, request))


async def test_a_fault_lets_a_host_in_the_hand_void_it_but_not_kick_a_rival(room):
    await room.deal(*THREE_HANDED)
    await room.host(SetPause(Pause.FAULT))
    kick = Leave(await room.player_id(room.bob), kicked=True)
    assert "in this hand yourself" in await refused(as_host(room, room.ann, kick))
    assert not (await as_host(room, room.ann, Void(1))).running


@pytest.mark.parametrize("re_entry", [False, True])
async def test_a_host_who_is_out_cannot_refund_kick_or_void(room, re_entry):
    event = await tournament_of_three(room, re_entry=re_entry)
    host = await lose_a_stack(room)
    await room.wait(DELAYS.next_hand)
    leader = max(event.tournament.entrants, key=lambda each: each.stack).player.id
    for request in (ask.Cancel(), ask.Quit(leader, kicked=True)):
        assert "entered this tournament yourself" in await refused(as_host(room, host, request, event))
    assert "entered this tournament" in await refused(as_host(room, host, Void(room.view().hand_number)))
    if re_entry:
        assert "could still re-enter" in await refused(as_host(room, host, ask.FinishEarly(), event))
    assert (await as_host(room, host, ask.FinishEarly(), event, is_admin=re_entry)).is_over
    assert await room.wallet(host) == 1900


async def test_a_host_who_is_in_cannot_finish_it(room):
    event = await tournament_of_three(room)
    loser = await lose_a_stack(room)
    host = next(each for each in room.people if each != loser)
    assert "still in this tournament" in await refused(as_host(room, host, ask.FinishEarly(), event))


async def test_a_host_who_quit_before_any_hand_ended_cannot_get_a_refund_by_finishing(room):
    event = await tournament_of_three(room)
    await room.run(event.submit(ask.Quit(await room.player_id(room.ann))))
    assert not event.tournament.is_in(await room.player_id(room.ann))
    for request in (ask.Cancel(), ask.FinishEarly()):
        assert "entered this tournament yourself" in await refused(as_host(room, room.ann, request, event))
    await as_host(room, room.ann, ask.Cancel(), event, is_admin=True)
    assert await room.wallet(room.ann) == 2000


async def test_a_cancellation_that_the_start_overtakes_is_refused(room):
    event = await room.open_tournament(seats=3)
    await room.enter(event, room.ann, room.bob)
    rights, action = Rights(await room.player_id(room.ann), is_host=True), AdminAction(room.ann, "host")
    cancel = hosting.at_tournament(room.registry, event, rights, action, ask.Cancel())
    _, late = await room.run(asyncio.gather(event.submit(ask.Start()), cancel, return_exceptions=True))
    assert (type(late), event.view.is_running, await room.wallet(room.ann)) == (Refusal, True, 1900)


async def test_a_host_who_has_entered_cannot_start_before_the_others_can_come(room):
    now = int(room.clock.time)
    event = await room.open_tournament(schedule=Schedule(now + 7200))
    await room.enter(event, room.ann, room.bob)
    for request in (ask.Start(), ask.Edit("", Schedule(now + 60))):
        assert "10 minutes' notice" in await refused(as_host(room, room.ann, request, event))
    await as_host(room, room.ann, ask.Edit("", Schedule(now + 900)), event)
    await room.wait(300)
    assert (await as_host(room, room.ann, ask.Start(), event)).is_running


async def test_a_host_who_has_kicked_a_player_cannot_enter_late(room):
    event = await room.open_tournament(seats=8)
    await room.enter(event, *room.people[:3])
    await room.direct(event, ask.Start())
    host, kick = room.people[3], ask.Quit(await room.player_id(room.ann), kicked=True)
    await room.run(
        hosting.at_tournament(room.registry, event, Rights(is_host=True), AdminAction(host, "host"), kick)
    )
    assert "removed a player" in await refused(room.enter(event, host))
    await room.enter(event, room.people[4])


async def test_a_host_who_has_quit_during_a_hand_is_not_told_that_they_are_still_in(room):
    event = await tournament_of_three(room, late_levels=0)
    await room.wait(DELAYS.next_hand)
    await room.call_down()
    await room.wait(DELAYS.next_hand)
    await room.run(event.submit(ask.Quit(player_id := await room.player_id(room.ann))))
    assert event.tournament.is_in(player_id)
    assert "have entered" in await refused(as_host(room, room.ann, ask.Cancel(), event))
    assert "until the hand has ended" in await refused(as_host(room, room.ann, ask.FinishEarly(), event))
    assert "a host who has not entered it" in await refused(as_host(room, room.ann, Close()))
