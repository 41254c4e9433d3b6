"""A host's pause, void and close."""

from bot.table import requests as ask
from bot.table.seats import SECONDS_TO_COME_BACK
from bot.table.status import Pause
from tests.hands import HEADS_UP
from tests.room import DELAYS, refused, text


async def test_a_pause_stops_play_and_the_clock_and_survives_a_restart(room):
    await room.deal(*HEADS_UP)
    await room.wait(50)
    await room.host(ask.SetPause(Pause.HOST))
    await room.restart()
    await room.wait(600)
    assert "The table is paused" in await refused(room.act(room.bob, "call"))
    await room.host(ask.SetPause(None))
    await room.wait(59)
    assert "Bob to act" in text(room.panel())


async def test_a_forgotten_pause_finishes_the_hand_and_closes(room):
    await room.deal(*HEADS_UP)
    await room.host(ask.SetPause(Pause.HOST))
    await room.wait(DELAYS.longest_pause + SECONDS_TO_COME_BACK + 121)
    assert [await room.wallet(member) for member in (room.ann, room.bob)] == [1999, 2001]


async def test_a_void_does_not_swallow_the_change_of_game(room):
    await room.seat([room.ann, room.bob], game="mixed")
    await room.play("call", "fold")
    await room.wait(DELAYS.next_hand)
    await room.host(ask.Void(2))
    assert "Seven-card Stud · Hand #2" in text(room.panel())
    assert "The next hand is Razz" in text(room.panel())
    await room.wait(DELAYS.next_hand)
    assert "New game: Razz" in text(room.panel())
