import asyncio

from bot.ui.delivery.yielding import yield_to_clicks


async def test_a_click_overtakes_a_queue_of_drawings_which_keep_their_order():
    drawn = []

    async def draw(table):
        await yield_to_clicks()
        drawn.append(table)

    drawings = asyncio.gather(*map(draw, range(100)))
    await asyncio.sleep(0)
    for _round in range(12):
        await asyncio.sleep(0)
    assert len(drawn) == 1
    await drawings
    assert drawn == list(range(100))
