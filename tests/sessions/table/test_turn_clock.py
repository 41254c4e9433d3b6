"""The turn clock, and tables that nobody plays at."""

from tests.hands import HEADS_UP
from tests.room import DELAYS, text


async def test_someone_who_is_sat_out_is_told_and_the_notice_goes_when_they_return(room):
    await room.deal(*HEADS_UP)
    await room.wait(60)
    await room.play("call", "call")
    await room.wait(60)
    assert "so you are sitting out" in text(room.dms(room.bob)[-1])
    await room.ante(room.bob)
    assert "ran out of time" not in text(room.panel()) + text(room.seat_of(room.bob))


async def test_the_clock_posts_the_bring_in_checks_when_free_and_otherwise_folds(room):
    await room.deal(*HEADS_UP, "5s6h7d")
    await room.wait(60)
    assert "Bob 394 · Bring-in 5" in text(room.panel())
    await room.wait(60)
    assert "Cas folds" in text(room.panel())
    await room.play("call")
    await room.wait(60)
    assert "Ann 394 · Check" in text(room.panel())
    assert "Ann ran out of time." in text(room.panel())


async def test_only_two_time_outs_running_sit_a_player_out(room):
    await room.deal(*HEADS_UP)
    await room.play("call", "call")
    await room.wait(60)  # Ann, on fourth street
    await room.play("call", "call", "call")
    await room.wait(60)  # Ann again, but she acted in between
    assert room.view().find(1).playing
    await room.play("call")
    await room.wait(60)
    assert "Ann ran out of time twice" in text(room.panel())
    assert not room.view().find(1).playing


async def test_what_changes_nothing_does_not_keep_a_table_open(room):
    await room.join(room.ann)
    await room.wait(DELAYS.idle - 60)
    await room.sit_out(room.ann)
    await room.wait(60)
    assert not room.has_table()
