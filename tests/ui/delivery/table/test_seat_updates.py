"""When a seat is written."""

from bot.ui.delivery.table import seats
from tests.hands import THREE_HANDED
from tests.room import text


async def test_a_busy_bot_moves_a_seat_only_for_what_its_player_needs(room, monkeypatch):
    await room.deal(*THREE_HANDED)
    monkeypatch.setattr(seats, "_BURST", 0)
    await room.play("call")
    assert "Bob to act" in text(room.seat_of(room.ann))
    await room.play("call")
    assert "Your turn" in text(room.seat_of(room.ann))
    await room.play("call")
    assert "Fourth street" in text(room.seat_of(room.cas))
