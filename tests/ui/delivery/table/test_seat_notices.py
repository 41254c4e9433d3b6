"""What happens to a player's chips or turn without their tap is said on their seat, while it is true."""

import pytest

from bot.table import requests as ask
from bot.tournament.requests import Start
from bot.ui.screens.message import Remark
from tests.hands import HEADS_UP, THREE_HANDED
from tests.room import DELAYS, text

REBOUGHT = "Automatic rebuy: 400 came from your wallet."


async def bob_loses_all(room, hands=HEADS_UP):
    await room.settings(structure="no-limit")
    await room.deal(*hands, buy_ins=[500, 400, 400])
    await room.play("allin", *["call"] * (len(hands) - 1))
    await room.call_down()


async def test_an_automatic_rebuy_is_said_until_the_next_deal(room):
    await room.prefer(room.bob, auto_rebuy=True)
    await bob_loses_all(room)
    assert REBOUGHT in text(room.seat_of(room.bob))
    assert "Bob ran out of chips, and rebuys." in text(room.panel())
    assert "rebuy" not in text(room.seat_of(room.ann))
    await room.wait(DELAYS.next_hand)
    assert "rebuy" not in text(room.seat_of(room.bob))


@pytest.mark.parametrize(("hands", "wait"), [(HEADS_UP, 0), (HEADS_UP, 30), (THREE_HANDED, 30)])
@pytest.mark.parametrize("sitting_out", [False, True])
async def test_turning_the_automatic_rebuy_on_when_out_of_chips_rebuys(room, hands, wait, sitting_out):
    await bob_loses_all(room, hands)
    await room.wait(wait)
    if sitting_out:
        await room.sit_out(room.bob)
    await room.prefer(room.bob, auto_rebuy=True)
    assert (room.stacks()["Bob"], await room.wallet(room.bob)) == (400, 1200)
    assert REBOUGHT in text(room.seat_of(room.bob))
    await room.prefer(room.bob, auto_rebuy=True)
    assert await room.wallet(room.bob) == 1200


async def test_a_leaver_is_told_what_went_home_and_comes_back_without_the_old_cards(room):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    await room.leave(room.bob)
    await room.show_seat(room.bob)
    await room.call_down()
    assert "Your stack of 394 is back in your wallet." in text(room.seat_of(room.bob))
    await room.join(room.bob)
    seat = room.seat_of(room.bob)
    assert (seat.picture, "Q♠" in text(seat), "You folded" in text(seat)) == (None, False, False)


async def test_a_player_whom_a_host_removes_or_closes_out_is_told_what_went_home(room):
    await room.deal(*THREE_HANDED)
    await room.play("call", "fold", "fold")
    await room.host(ask.Leave(await room.player_id(room.cas), kicked=True))
    assert "Your stack of 399 is back in your wallet." in text(room.seat_of(room.cas))
    await room.host(ask.Close())
    assert "Your stack of 402 is back in your wallet." in text(room.seat_of(room.bob))


async def test_a_voided_hand_is_said(room):
    await room.deal(*HEADS_UP)
    await room.host(ask.Void(1))
    assert "Every bet has been returned." in text(room.seat_of(room.ann))


async def test_a_queued_call_whose_price_rose_is_said_not_to_have_been_played(room):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    await room.queue(room.ann, "call")
    await room.play("raise")
    assert "The price changed, so your call was not played." in text(room.seat_of(room.ann))


async def test_a_queued_action_that_was_played_is_said(room):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    await room.queue(room.ann, "call")
    await room.play("call")
    await room.wait(5)
    assert "You call 5." in text(room.seat_of(room.ann))


async def three_in_a_tournament(room):
    event = await room.open_tournament(seats=4)
    await room.enter(event, *room.people[:3])
    await room.direct(event, Start())
    await room.wait(DELAYS.next_hand + 1)
    return event


@pytest.mark.parametrize("wait", [0, 20])
async def test_that_i_am_not_playing_goes_once_i_have_entered_late(room, wait):
    event, dee = await three_in_a_tournament(room), room.people[3]
    await room.prefer(dee)
    await room.show_seat(dee, remark=Remark("You are not playing.", refusal=True))
    await room.wait(wait)
    await room.enter(event, dee)
    await room.call_down()
    assert "stack" in text(room.seat_of(dee))
    assert "not playing" not in text(room.seat_of(dee))


async def test_sitting_out_in_a_tournaments_hand_starts_with_the_next(room):
    await three_in_a_tournament(room)
    player = room.on_turn()
    await room.sit_out(player)
    seat = text(await room.show_seat(player))
    assert "You finish this hand, and are away from the next." in seat
    assert ("Your turn" in seat, "You are away" in seat) == (True, False)
