"""Chips are paid once and go home, through restarts, races, idleness and a deleted channel."""

import asyncio

import pytest

from bot.poker.refusal import Refusal
from bot.sessions.table import joining
from tests.hands import HEADS_UP, THREE_HANDED
from tests.room import DELAYS, text


@pytest.fixture
async def room(room):
    await room.stakes(ante=1, bring_in=2, min_buy_in=11)
    return room


async def test_lost_state_a_restart_after_every_action_pays_once(room):
    await room.deal(*HEADS_UP)
    while room.view().running:
        await room.restart()
        await room.play("call")
    await room.restart()
    assert room.stacks() == {"Ann": 403, "Bob": 397}


async def test_race_two_buy_ins_for_one_wallet(room):
    await room.policy(starting_grant=100)
    joins = (
        joining.join(room.registry, each, room.ann, new_id=each.channel_id, buy_in=100)
        for each in (room.channel, room.new_channel("two"))
    )
    first, second = await asyncio.gather(*joins, return_exceptions=True)
    assert first[0].view.seats[0].stack == 100
    assert isinstance(second, Refusal)
    assert (second.fields["wallet"], second.fields["amount"]) == (0, 100)


async def test_idle_table_sits_everyone_out_stops_dealing_and_sends_stacks_home(room):
    await room.deal(*THREE_HANDED)
    for _ in range(8):
        await room.wait(60)
    dealt = room.view().hand_number
    assert not room.view().running
    await room.wait(DELAYS.idle)
    *_, panel, recap = room.public()
    assert "closed for lack of play" in text(panel)
    assert f"Table closed after {dealt} hands" in text(recap)
    assert sum([await room.wallet(member) for member in room.people[:3]]) == 6000
    assert await room.db.lookups.run("SELECT * FROM tables") == []


async def test_deleted_channel_during_a_run_out_pays_the_hand(room):
    await room.deal(*HEADS_UP, buy_ins=(11, 11))
    await room.play("raise", "call")
    await room.delete_channel()
    assert [await room.wallet(member) for member in (room.ann, room.bob)] == [2011, 1989]
