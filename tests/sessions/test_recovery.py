"""Saved tables that this release cannot simply go on with."""

import json

from tests.hands import HEADS_UP
from tests.room import DELAYS, text


async def rewrite_state(room, change):
    ((state,),) = await room.db.lookups.run("SELECT state FROM tables")
    await room.db.transaction(lambda db: db.run("UPDATE tables SET state = ?", change(state)))


def as_an_older_engine_announced(state):
    table = json.loads(state)
    opened = next(event for event in table["deal"]["events"] if event["kind"] == "opened")
    opened["tie"] = "suit"
    return json.dumps(table)


async def test_a_hand_that_replays_differently_is_voided_and_the_table_says_so(room):
    await room.deal(*HEADS_UP)
    await room.play("raise", "raise")
    await rewrite_state(room, as_an_older_engine_announced)
    await room.restart()
    assert "could not be resumed after an update" in text(room.panel())
    assert room.stacks() == {"Ann": 400, "Bob": 400}
    await room.wait(DELAYS.next_hand)
    assert room.view().hand_number == 2


async def test_a_paid_hand_that_replays_differently_stays_paid(room):
    await room.deal(*HEADS_UP)
    await room.play("call", "fold")
    await rewrite_state(room, as_an_older_engine_announced)
    await room.restart()
    assert "void" not in text(room.panel())
    assert room.stacks() == {"Ann": 399, "Bob": 401}
