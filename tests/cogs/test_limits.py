"""Everything that a user can start has a stated bound, and a quick refusal past it."""

import asyncio
import threading

import pytest

from bot.poker.refusal import Refusal
from bot.sessions import limits, workers
from bot.sessions.clock import LoopClock
from bot.sessions.limits import Activity, RateLimits
from tests.club import answer, said
from tests.hands import HEADS_UP


def channels(guild, count):
    return [guild.create_text_channel(f"side-{number}") for number in range(count)]


async def test_a_person_has_three_practice_tables_on_all_servers_together(club):
    elsewhere = club.env.create_guild("Elsewhere")
    abroad, (far,) = elsewhere.add_member(club.ann.user), channels(elsewhere, 1)
    await club.type(abroad, "practice", far)
    *allowed, one_more = channels(club.guild, 3)
    for channel in allowed:
        await club.type(club.ann, "practice", channel)
    assert "already have 3 practice tables" in said(await club.type(club.ann, "practice", one_more))
    await club.type(abroad, "leave", far)
    assert "Practice chips" in said(await club.type(club.ann, "practice", one_more))


@pytest.mark.parametrize(
    ("limit", "command", "same_person", "expected"),
    [
        ("PRACTICE_FOR_A_SERVER", "practice", False, "This server already has 2 practice tables"),
        ("PRACTICE_FOR_THE_BOT", "practice", False, "All 2 of the bot's practice tables"),
        ("TABLES_FOR_A_SERVER", "join", False, "This server has 2 open tables"),
        ("TABLES_FOR_A_PERSON", "join", True, "You are already at 2 tables"),
    ],
)
async def test_tables_are_limited(club, monkeypatch, limit, command, same_person, expected):
    monkeypatch.setattr(limits, limit, 2)
    for number, channel in enumerate(channels(club.guild, 3)):
        result = await club.type(club.people[0 if same_person else number], command, channel)
    assert expected in said(result)
    assert club.env.bot.registry.find(channel.id) is None


async def test_opening_and_leaving_tables_over_and_over_is_refused(club):
    for _ in range(9):
        opened = said(await club.type(club.ann, "join"))
        await club.type(club.ann, "leave")
    assert "The limit is 8 new tables a minute" in opened


async def test_downloads_are_limited_for_each_person_and_allowed_again(club):
    await club.deal(*HEADS_UP)
    await club.call_down()
    listing = answer(await club.type(club.ann, "history"))
    answers = [answer(await club.tap(club.ann, "Download", listing)) for _ in range(7)]
    assert [len(each.attachments) for each in answers] == [1] * 6 + [0]
    assert "The limit is 6 downloads a minute" in answers[-1].content
    await club.wait(60)
    assert answer(await club.tap(club.ann, "Download", listing)).attachments


async def test_hints_are_limited(club):
    await club.type(club.ann, "practice", opponents=1)
    while not (club.view().on_turn and club.view().on_turn.name == "Ann"):
        await club.wait(6)
    for _ in range(15):
        await club.tap_seat(club.ann, "Hint")
    assert "The limit is 15 hints a minute" in said(await club.tap(club.ann, "Hint", club.seat_of(club.ann)))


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
