"""The chip model of a large field is worked out off the event loop."""

import threading

from bot.sessions.admin import hosting
from bot.tournament import finishes
from bot.tournament.chip_model import shares_by_chip_model
from bot.tournament.requests import FinishEarly
from tests.direct_play import AN_ADMIN
from tests.room import DELAYS


async def test_neither_the_question_nor_the_finish_holds_up_the_loop(room, monkeypatch):
    threads = []

    def noting_its_thread(stacks, prizes):
        threads.append(threading.current_thread())
        return shares_by_chip_model(stacks, prizes)

    monkeypatch.setattr(finishes, "shares_by_chip_model", noting_its_thread)
    people = [room.member(f"Player {number}") for number in range(40)]
    event = await room.open_tournament(seats=40, late_levels=0, buy_in=100)
    await room.enter(event, *people)
    await room.wait(DELAYS.next_hand + 5)
    await room.call_down(room.thread(event.view.tables[-1].channel_id))
    hosting.check_request(room.registry, AN_ADMIN, FinishEarly(), event)
    shown = await room.run(hosting.foresee(room.registry, AN_ADMIN, FinishEarly(), event))
    await room.direct(event, FinishEarly())
    assert [each.prize for each in shown.entrants] == [each.prize for each in event.tournament.entrants]
    assert (event.tournament.paid_out, len(threads)) == (4000, 2)
    assert threading.current_thread() not in threads
