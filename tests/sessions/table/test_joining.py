"""Buy-ins, rebuys and the waiting list."""

from tests.hands import HEADS_UP, THREE_HANDED
from tests.room import DELAYS, text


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


async def test_a_rebuy_after_a_fold_counts_what_was_lost(room):
    await room.settings(structure="no-limit")
    await room.deal(*THREE_HANDED, buy_ins=(1000, 1000, 1000))
    await room.play("raise 900", "call", "call", "raise 50", "fold")
    assert await room.rebuy(room.bob) == 301
    await room.play("fold")
    assert room.stacks()["Bob"] == 400


async def full_table_with_two_waiting(room):
    for member in room.people[:8]:
        await room.join(member)
    await room.ante(room.ann)
    for member in room.people[8:]:
        await room.join(member)
        await room.ante(member)


async def test_idle_seats_go_to_those_who_wait_after_a_warning(room):
    await full_table_with_two_waiting(room)
    assert room.pinged("others are waiting") == [{"Bob"}, {"Cas"}]
    await room.wait(DELAYS.idle_seat - 30)
    assert len(room.view().waiting) == 2
    await room.wait(30 + DELAYS.stragglers)
    assert {player.name for player in room.view().players} == {"Ann", "Ida", "Jon"}
    assert (await room.wallet(room.bob), "your seat went to them" in text(room.dms(room.bob)[-1])) == (
        2000,
        True,
    )


async def test_a_warned_player_keeps_their_seat_by_playing_and_not_by_pretending_to(room):
    await full_table_with_two_waiting(room)
    await room.wait(DELAYS.idle_seat - 60)
    await room.ante(room.cas)
    await room.sit_out(room.cas)
    await room.ante(room.bob)
    await room.wait(60)
    assert ("Bob" in room.stacks(), "Cas" in room.stacks()) == (True, False)
