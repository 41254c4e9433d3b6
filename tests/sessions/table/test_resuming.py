"""After a pause the players are pinged, and have time to come back."""

import pytest

from bot.table.requests import SetPause
from bot.table.seats import SECONDS_TO_COME_BACK
from bot.table.status import Pause


async def paused_in_a_hand(room, kind):
    if kind == "cash":
        await room.seat(room.people[:3])
    else:
        await room.enter(await room.open_tournament(seats=3), *room.people[:3])
        await room.wait(15)
        await room.play("call", "call", "call")  # which uses up the time to find the table
    await room.host(SetPause(Pause.HOST))


@pytest.mark.parametrize("kind", ["cash", "tournament"])
@pytest.mark.parametrize("restarts", [False, True])
async def test_a_host_cannot_resume_to_have_the_clock_fold_a_rival(room, kind, restarts):
    await paused_in_a_hand(room, kind)
    await room.wait(20 * 60)
    if restarts:
        await room.restart()
    await room.host(SetPause(None))
    assert room.pinged("The pause is over") == [{"Ann", "Bob", "Cas"}]
    await room.play("call")
    turn, clock = room.view().decision, room.view().clock
    await room.wait(clock + SECONDS_TO_COME_BACK - 1)
    assert room.view().decision == turn
    await room.wait(2)
    assert (room.view().decision != turn, room.view().wait.clock) == (True, clock)


@pytest.mark.parametrize("kind", ["cash", "tournament"])
async def test_a_pause_that_runs_out_does_the_same(room, kind):
    await paused_in_a_hand(room, kind)
    await room.wait(3601)
    assert room.pinged("The pause is over") == [{"Ann", "Bob", "Cas"}]
    assert room.view().wait.clock == room.view().clock + SECONDS_TO_COME_BACK


async def test_a_moments_pause_pings_nobody_and_a_turn_taken_ends_the_extra_time(room):
    await paused_in_a_hand(room, "cash")
    await room.host(SetPause(None))
    await room.play("call", "call", "call")
    assert (room.pinged("The pause is over"), room.view().wait.clock) == ([], room.view().clock)
