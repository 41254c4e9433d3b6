"""Tables and work have a stated bound, and a quick refusal past it."""

import asyncio
import threading

import pytest

from bot.poker.refusal import Refusal
from bot.sessions import limits, workers
from bot.sessions.clock import LoopClock
from bot.sessions.limits import Activity, RateLimits
from tests.room import refused


def channels(room, count):
    return [room.new_channel(f"side-{number}") for number in range(count)]


@pytest.mark.parametrize(
    ("limit", "command", "same_person", "expected"),
    [
        ("PRACTICE_FOR_A_SERVER", "practice", False, "This server already has 2 practice tables"),
        ("PRACTICE_FOR_THE_BOT", "practice", False, "All 2 of the bot's practice tables"),
        ("TABLES_FOR_A_SERVER", "join", False, "This server has 2 open tables"),
        ("TABLES_FOR_A_PERSON", "join", True, "You are already at 2 tables"),
    ],
)
async def test_tables_are_limited(room, monkeypatch, limit, command, same_person, expected):
    monkeypatch.setattr(limits, limit, 2)
    start, (*allowed, one_more) = getattr(room, command), channels(room, 3)
    for number, channel in enumerate(allowed):
        await start(room.people[0 if same_person else number], channel)
    assert expected in await refused(start(room.people[0 if same_person else 2], one_more))
    assert not room.has_table(one_more)


async def test_opening_and_leaving_tables_over_and_over_is_refused(room):
    for _ in range(8):
        await room.join(room.ann)
        await room.leave(room.ann)
    assert "The limit is 8 new tables a minute" in await refused(room.join(room.ann))


def test_a_person_does_one_at_a_time():
    rates = RateLimits(LoopClock())
    with (
        rates.doing(Activity.DOWNLOAD, 1),
        rates.doing(Activity.DOWNLOAD, 2),
        pytest.raises(Refusal, match="one-at-a-time"),
        rates.doing(Activity.DOWNLOAD, 1),
    ):
        pass


async def test_play_does_not_wait_for_spare_work_and_the_queue_for_that_has_an_end():
    pools, stuck = workers.Workers(), threading.Event()
    waiting = [asyncio.create_task(pools.when_spare(stuck.wait)) for _ in range(workers.MOST_SPARE_JOBS)]
    try:
        await asyncio.sleep(0)
        assert await pools.for_play(sum, (1, 2)) == 3
        with pytest.raises(Refusal, match="busy"):
            await pools.when_spare(sum, (1, 2))
    finally:
        stuck.set()
        await asyncio.gather(*waiting)
        pools.stop()
