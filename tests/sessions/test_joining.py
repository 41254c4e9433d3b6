"""Buy-ins, rebuys and the waiting list."""

from tests.hands import HEADS_UP
from tests.room import DELAYS


async def test_an_automatic_rebuy_keeps_the_table_going_without_cutting_the_result_short(room):
    await room.prefer(room.bob, auto_rebuy=True)
    await room.settings(structure="no-limit")
    await room.deal(*HEADS_UP)
    await room.play("allin", "call")
    await room.call_down()
    await room.wait(1)
    assert (room.view().hand_number, room.stacks()["Bob"], await room.wallet(room.bob)) == (1, 400, 1200)
    await room.wait(DELAYS.next_hand)
    assert room.view().hand_number == 2
