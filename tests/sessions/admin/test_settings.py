"""What an admin's settings do to the tables."""

from tests.hands import HEADS_UP
from tests.room import text


async def test_the_clock_setting_times_the_turn(room):
    await room.settings(clock=30)
    await room.deal(*HEADS_UP)
    await room.wait(30)
    assert "Bob ran out of time" in text(room.panel())
