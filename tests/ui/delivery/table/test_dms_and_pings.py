"""Cards by DM, and pings."""

import pytest

from bot.storage.players import CardsByDm, TurnPing
from tests.hands import HEADS_UP
from tests.room import DELAYS


@pytest.mark.parametrize(
    ("choice", "with_a_seat"),
    [(None, [True]), ("always", [False]), ("quietly", [True]), ("without-seat", [])],
)
async def test_cards_by_dm(room, choice, with_a_seat):
    def quiet():
        return [dm.quiet for dm in room.dms(room.ann)]

    await room.prefer(room.ann, **({"cards_by_dm": CardsByDm(choice)} if choice else {}))
    await room.deal(*HEADS_UP)
    assert quiet() == with_a_seat
    await room.restart()
    assert quiet() == (with_a_seat or [False])
    await room.wait(60)
    await room.wait(60)
    await room.wait(DELAYS.next_hand)
    assert (room.view().hand_number, quiet()[-1]) == (2, False)


def turn_dms(room, member):
    return [dm for dm in room.dms(member) if "It is your turn" in dm.text]


@pytest.mark.parametrize(("choice", "pings"), [("at-once", [1, 1]), ("late", [0, 1]), ("never", [0, 0])])
async def test_the_turn_ping(room, choice, pings):
    await room.deal(*HEADS_UP)
    await room.prefer(room.ann, turn_ping=TurnPing(choice))
    await room.play("call")
    soon = len(turn_dms(room, room.ann))
    await room.wait(30)
    assert [soon, len(turn_dms(room, room.ann))] == pings


async def test_a_queued_action_does_not_silence_a_ping_that_others_would_miss(room):
    room.discord.closed_dms.add(room.ann.user_id)
    await room.prefer(room.ann, turn_ping=TurnPing.AT_ONCE)
    await room.deal(*HEADS_UP)
    await room.queue(room.ann, "fold")
    await room.play("call")
    assert room.public()[-1].pings == (room.ann.user_id,)


async def test_a_slow_player_gets_one_loud_dm_with_a_link_and_the_channel_keeps_still(room):
    await room.deal(*HEADS_UP)
    await room.wait(54)
    (ping,) = turn_dms(room, room.bob)
    assert (ping.text, ping.quiet) == (f"It is your turn in <#{room.channel.channel_id}>.", False)
    assert len(room.public()) == 1


@pytest.mark.parametrize("why", ["closed", "few wanted"])
async def test_without_dms_a_slow_player_gets_one_ping_in_the_channel_that_is_removed_afterwards(room, why):
    if why == "closed":
        room.discord.closed_dms.add(room.bob.user_id)
    else:
        await room.prefer(room.bob, cards_by_dm=CardsByDm.WITHOUT_SEAT)
    await room.deal(*HEADS_UP)
    await room.wait(19)
    assert len(room.public()) == 1
    await room.wait(35)
    _, ping = room.public()
    assert (ping.pings, room.dms(room.bob)) == ((room.bob.user_id,), [])
    await room.play("call")
    assert len(room.public()) == 1
