import asyncio

from bot.ui.delivery.drawing_queue import turn_to_draw
from bot.ui.delivery.reservation import Reservation
from bot.ui.delivery.transport import Priority


def queued(drawn, name, priority):
    turn = turn_to_draw(priority)
    turn.add_done_callback(lambda _: turn.cancelled() or drawn.append(name))
    return turn


async def test_a_click_overtakes_a_queue_of_drawings_which_keep_their_order():
    drawn = []
    turns = [queued(drawn, table, Priority.HOLE_CARDS) for table in range(100)]
    for _round in range(12):
        await asyncio.sleep(0)
    assert len(drawn) == 1
    await asyncio.wait(turns)
    assert drawn == list(range(100))


async def test_a_prompt_goes_first_and_a_place_that_was_given_up_is_skipped():
    drawn = []
    turns = [queued(drawn, name, Priority.HOLE_CARDS) for name in ("given up", "cards")]
    turns.append(queued(drawn, "prompt", Priority.PROMPT))
    turns[0].cancel()
    await asyncio.wait(turns)
    assert drawn == ["prompt", "cards"]


async def test_a_reservation_moves_up_when_it_becomes_urgent():
    drawn, priorities = [], [Priority.HOLE_CARDS]
    others = [queued(drawn, table, Priority.HOLE_CARDS) for table in range(20)]
    reservation = Reservation(turn_to_draw)
    waiting = asyncio.create_task(reservation.wait(lambda: priorities[-1]))
    await asyncio.sleep(0)
    priorities.append(Priority.PROMPT)
    reservation.reconsider()
    assert await waiting
    assert drawn == []
    await asyncio.wait(others)
