"""In every state that a player can be in, each step that they are offered is accepted."""

import re
from itertools import count

import pytest

from bot.ui.interactions import errors
from tests.club import DELAYS, answer, buttons, open_club, said, text
from tests.hands import HEADS_UP, THREE_HANDED


async def alone(club):
    await club.type(club.bob, "join")


async def waiting_for_a_rival(club):
    await club.seat([club.bob])


async def on_the_bring_in(club):
    await club.deal(*THREE_HANDED)


async def before_my_turn(club):
    await club.deal(*THREE_HANDED)
    await club.play("call", "raise")


async def folded(club):
    await before_my_turn(club)
    await club.play("call", "fold")


async def all_in(club):
    await club.directly.settings(structure="no-limit")
    await club.deal(*HEADS_UP)
    await club.directly.play("allin")


async def busted(club):
    await all_in(club)
    await club.directly.play("call")
    await club.directly.call_down()


async def won_uncalled(club):
    await club.deal(*HEADS_UP)
    await club.play("call", "fold")


async def timed_out_twice(club):
    await club.deal(*HEADS_UP)
    await club.wait(60)
    await club.play("call", "call")
    await club.wait(60)


async def sitting_out_next_hand(club):
    await before_my_turn(club)
    await club.type(club.bob, "sitout")


async def late_to_a_hand(club):
    await club.seat([club.ann, club.cas])
    await club.type(club.bob, "join", buy_in=1000)


async def on_the_waiting_list(club):
    for member in (club.ann, *club.people[2:9], club.bob):
        await club.type(member, "join")


async def paused(club):
    await on_the_bring_in(club)
    await club.type(club.admin, "host pause")


async def gone(club):
    await won_uncalled(club)
    await club.type(club.bob, "leave")


async def closed(club):
    await alone(club)
    await club.wait(DELAYS.idle)


async def joining_again_when_busted(club):
    await busted(club)
    await club.type(club.bob, "join")


async def anteing_when_busted(club):
    await busted(club)
    await club.type(club.bob, "ante")


async def rebuying_with_an_empty_wallet(club):
    await club.directly.policy(starting_grant=400)
    await busted(club)
    await club.type(club.bob, "rebuy")


async def practising_twice(club):
    for _ in range(2):
        await club.type(club.bob, "practice")


STATES = [
    *(alone, waiting_for_a_rival, on_the_bring_in, before_my_turn, folded, all_in, busted, won_uncalled),
    *(timed_out_twice, sitting_out_next_hand, late_to_a_hand, on_the_waiting_list, paused, gone, closed),
    *(joining_again_when_busted, anteing_when_busted, practising_twice),
]


@pytest.mark.parametrize("state", STATES)
async def test_every_button_and_command_that_a_seat_offers_is_accepted(state, tmp_path, monkeypatch):
    refusals, refusal_for = [], errors.refusal_for
    monkeypatch.setattr(errors, "refusal_for", lambda *both: refusals.append(both[1]) or refusal_for(*both))
    for tried in count():
        async with open_club(tmp_path / str(tried)) as club:
            await state(club)
            seat = club.seat_of(club.bob)
            steps = [*buttons(seat), *dict.fromkeys(re.findall(r"(?<=\s)/[a-z]+", text(seat)))]
            refusals.clear()
            step = steps[tried]
            await (club.type(club.bob, step[1:]) if step[0] == "/" else club.tap(club.bob, step, seat))
            assert refusals == [], step
        if tried + 1 == len(steps):
            break


async def test_a_short_wallet_is_told_the_way_to_chips_that_is_open(club):
    await rebuying_with_an_empty_wallet(club)
    assert "/topup gives you more" in text(club.seat_of(club.bob))
    await club.type(club.bob, "topup")
    assert "Name a smaller amount, from 100" in said(await club.type(club.bob, "rebuy", amount=500))
    await club.confirm(
        club.admin, await club.dealer("chips", action="set", amount=0, member=club.bob, reason="x")
    )
    assert "free top-up <t:" in said(await club.type(club.bob, "rebuy"))
    await club.dealer("economy", top_up=0)
    assert "An admin can give you chips" in said(await club.type(club.bob, "rebuy"))


async def test_leaving_on_the_bring_in_says_that_it_is_posted(club):
    await on_the_bring_in(club)
    assert "your 5 is posted" in said(await club.type(club.bob, "leave"))


async def test_an_all_in_has_the_same_amount_in_the_question_the_button_and_the_picture(club):
    await club.directly.settings(structure="no-limit")
    await club.deal(*THREE_HANDED, buy_ins=(400, 400, 300))
    await club.directly.play("call", "raise 40", "fold")
    asked = answer(await club.tap(club.bob, "All-in 399"))
    assert "all-in for 399? That is the 5 that you have bet, and your last 394." in text(asked)
    await club.tap(club.bob, "Yes, all-in", asked)
    await club.tap_seat(club.cas, "Call 259 (all-in)")
    await club.tap_seat(club.cas, "Yes, all-in")
    await club.directly.call_down()
    assert "Bob takes back 100" in text(club.panel())
    assert "You take back 100" in text(club.seat_of(club.bob))
