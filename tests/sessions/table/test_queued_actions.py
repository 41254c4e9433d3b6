"""Actions that are chosen ahead of the turn."""

import pytest

from tests.hands import HEADS_UP, THREE_HANDED
from tests.room import DELAYS, buttons, text
from tests.ui.screens.seated import rows_on


async def test_a_fold_ahead_waits_for_my_turn_even_on_the_next_street(room):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    await room.queue(room.bob, "fold")
    await room.play("call", "call", "call")
    assert not room.view().hand.seats[0].folded
    await room.wait(2 * DELAYS.moment)
    assert "Bob folds" in text(room.panel())
    assert buttons(room.seat_of(room.bob)) == ["More"]


async def test_check_fold_holds_for_the_whole_street_and_no_longer(room):
    await room.deal(*THREE_HANDED)
    await room.play("call", "call", "call")
    for member in (room.bob, room.cas):
        await room.queue(member, "check-fold")
    await room.play("call")
    await room.wait(2 * DELAYS.moment)
    await room.wait(2 * DELAYS.moment)
    assert (room.view().hand.street, buttons(room.seat_of(room.bob))[-1]) == (5, "Check / fold")
    await room.queue(room.bob, "check-fold")
    await room.play("call")
    await room.wait(2 * DELAYS.moment)
    assert "✓ Check / fold" in buttons(room.seat_of(room.bob))
    await room.play("raise", "call")
    await room.wait(2 * DELAYS.moment)
    assert "Bob folds" in text(room.panel())


@pytest.mark.parametrize(("plan", "undo"), [("call", "✓ Call 5"), ("fold", "✓ Fold")])
async def test_a_queued_action_can_be_taken_back_on_its_turn_until_it_is_played(room, plan, undo):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    await room.queue(room.ann, plan)
    await room.play("call")
    (button,) = (each for row in rows_on(room.seat_of(room.ann)) for each in row if each.label == undo)
    assert button.control.plan is None
    assert "Complete to 10" not in buttons(room.seat_of(room.ann))
    await room.queue(room.ann, None)
    await room.wait(2 * DELAYS.moment)
    assert buttons(room.seat_of(room.ann))[:2] == ["Call 5", "Complete to 10"]


async def test_a_lapsed_call_is_told_and_unticked(room):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    await room.queue(room.ann, "call")
    await room.play("raise")
    assert "The price changed, so your call was not played." in text(room.seat_of(room.ann))


async def test_a_queued_call_is_played_after_a_moment_and_shows_nowhere(room):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    panel = room.panel()
    await room.queue(room.ann, "call")
    assert room.panel() is panel  # not even edited
    await room.play("call")
    assert "Ann to act" in text(room.panel())
    assert "Call 5" in buttons(room.panel())
    await room.wait(2 * DELAYS.moment)
    assert "Ann calls 5" in text(room.panel())


async def test_a_queued_call_lapses_when_the_price_changes(room):
    await room.deal(*THREE_HANDED)
    await room.play("call")
    await room.queue(room.ann, "call")
    await room.play("raise")
    await room.wait(2 * DELAYS.moment)
    assert "Ann to act" in text(room.panel())
    assert "Call 10" in buttons(room.panel())


@pytest.mark.parametrize(("anns", "bobs"), [("call", "Bob checks"), ("raise", "Bob folds")])
async def test_queued_check_fold_survives_a_restart(room, anns, bobs):
    await room.deal(*HEADS_UP)
    await room.play("call", "call")
    await room.queue(room.bob, "check-fold")
    await room.restart()
    await room.play(anns)
    await room.wait(2 * DELAYS.moment)
    assert any(bobs in text(message) for message in room.public())
