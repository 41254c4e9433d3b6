"""A person who is alone with computers sets the pace."""

import pytest

from bot.table.requests import Skip
from tests.room import DELAYS, buttons, text

ALMOST_IDLE = DELAYS.idle - 10


def a_persons_turn(view):
    return view.on_turn and not view.on_turn.level


@pytest.mark.parametrize("tournament", [False, True])
async def test_there_is_no_clock_and_no_ping_until_the_idle_limit_closes_the_table(room, tournament):
    await room.practice(room.ann, level="easy", tournament=tournament)
    await room.play_until(a_persons_turn)
    decision = room.view().decision
    await room.wait(ALMOST_IDLE)
    assert room.view().decision == decision
    assert "ends <t:" not in text(room.seat_of(room.ann)) + text(room.panel())
    assert "+30 s" not in buttons(room.seat_of(room.ann))
    assert room.pinged("your turn") == []
    await room.wait(30)
    assert not room.has_table()
    assert room.events() == []
    assert any("closed for lack of play" in text(each) for each in room.public())


@pytest.mark.parametrize("tournament", [False, True])
async def test_the_next_hand_waits_for_a_tap_even_across_a_restart(room, tournament):
    await room.practice(room.ann, level="easy", tournament=tournament)
    await room.call_down()
    await room.wait(ALMOST_IDLE)
    assert "Tap Next hand › when you are ready" in text(room.seat_of(room.ann))
    await room.restart()
    await room.wait(ALMOST_IDLE)
    assert room.view().hand_number == 1
    assert "Next hand ›" in buttons(room.panel())
    await room.submit(room.ann, Skip, 1)
    assert room.view().hand_number == 2


async def test_asking_to_be_dealt_in_counts_as_the_tap_and_no_tap_closes_the_table(room):
    await room.practice(room.ann, level="easy")
    await room.call_down()
    await room.ante(room.ann)
    assert room.view().hand_number == 2
    await room.call_down()
    await room.wait(DELAYS.idle + 1)
    assert not room.has_table()


async def test_the_clock_runs_only_while_a_friend_is_there(room):
    await room.practice(room.ann, level="easy")
    await room.play_until(a_persons_turn)
    await room.wait(ALMOST_IDLE)
    decision = room.view().decision
    await room.join(room.bob)
    await room.wait(room.view().clock - 1)
    assert "ends <t:" in text(room.seat_of(room.ann))
    await room.leave(room.bob)
    await room.wait(ALMOST_IDLE)
    assert room.view().decision == decision
    await room.join(room.bob)
    await room.wait(room.view().clock + 1)
    assert room.view().decision != decision


async def test_their_choice_of_game_has_no_clock_either(room):
    await room.practice(room.ann, game="choice", level="easy")
    await room.wait(ALMOST_IDLE)
    assert room.view().chooser.name == "Ann"
    assert "ends <t:" not in text(room.seat_of(room.ann)) + text(room.panel())
