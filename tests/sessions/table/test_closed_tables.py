import gc
import weakref

from bot.ui.delivery.discord_transport import TOKEN_SECONDS
from tests.hands import HEADS_UP


def watched(room):
    session = room.session()
    return {"session": weakref.ref(session), "presenter": weakref.ref(room.presenters.of(session.view))}


async def test_a_closed_table_is_freed(room):
    await room.deal(*HEADS_UP)
    parts = watched(room)
    await room.call_down()
    await room.leave(room.ann)
    await room.leave(room.bob)
    await room.wait(2 * TOKEN_SECONDS)  # its last seats can be edited until then
    gc.collect()
    assert [name for name, part in parts.items() if part()] == []
