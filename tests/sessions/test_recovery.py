"""Saved tables that this release cannot simply go on with."""

import json

from tests.club import DELAYS, text
from tests.hands import HEADS_UP


async def rewrite_state(club, change):
    ((state,),) = await club.db.lookups.run("SELECT state FROM tables")
    await club.db.transaction(lambda db: db.run("UPDATE tables SET state = ?", change(state)))


def as_an_older_engine_announced(state):
    table = json.loads(state)
    opened = next(event for event in table["deal"]["events"] if event["kind"] == "opened")
    opened["tie"] = "suit"
    return json.dumps(table)


async def test_a_hand_that_replays_differently_is_voided_and_the_table_says_so(club):
    await club.deal(*HEADS_UP)
    await club.play("raise", "raise")
    await rewrite_state(club, as_an_older_engine_announced)
    await club.restart()
    assert "could not be resumed after an update" in text(club.panel())
    assert club.stacks() == {"Ann": 400, "Bob": 400}
    await club.wait(DELAYS.next_hand)
    assert club.view().hand_number == 2


async def test_a_paid_hand_that_replays_differently_stays_paid(club):
    await club.deal(*HEADS_UP)
    await club.play("call", "fold")
    await rewrite_state(club, as_an_older_engine_announced)
    await club.restart()
    assert "void" not in text(club.panel())
    assert club.stacks() == {"Ann": 399, "Bob": 401}


async def test_an_unreadable_table_sends_its_stacks_home_and_logs_no_card(club, logged_errors):
    await club.deal(*HEADS_UP)
    await rewrite_state(club, lambda state: state.replace('"deck":[', '"deck":["damaged",'))
    await club.restart()
    assert "damaged" not in str(logged_errors.pop().exc_info[1])
    assert "could not be read after a restart" in text(club.public()[-1])
    await club.restart()
    assert sum("could not be read" in text(each) for each in club.public()) == 1
    assert [await club.wallet(member) for member in (club.ann, club.bob)] == [2000, 2000]
    await club.deal(*HEADS_UP)
    assert club.view().running
