"""Whole hands at 390x720, with no scrolling."""

import asyncio
import re

import pytest

from tests.demo.phone import command, look, tap, visit

RESULT = re.compile(r"You (win|lose|get|break)")
OTHERS_TURN = re.compile(r"\w+ .*to act|the cards run out")
SKIP = "Next hand ›"


def assert_in_sight(seat):
    assert seat.out_of_sight == [], seat
    assert seat.full_width
    assert seat.private_messages == 1
    assert "Your hole cards:" in seat.alt
    assert "Your turn" in seat.text or RESULT.search(seat.text) or OTHERS_TURN.search(seat.text), seat
    assert seat.rows


async def type_call(page):
    await asyncio.sleep(1)  # any sooner, the bot takes it for a repeat
    await command(page, "/call")


async def play_a_hand(page, seat, *, typing):
    """Calls to the end. Returns the seat at each of my turns, and at the result."""
    turns = []
    while True:
        assert_in_sight(seat)
        if RESULT.search(seat.text):
            return turns, seat
        if "Yes, all-in" in seat.rows[0]:
            await tap(page, "Yes, all-in")
        elif "Your turn" in seat.text:
            turns.append(seat)
            await (type_call(page) if typing else tap(page, seat.rows[-2][0]))
        seat = await look(page, seat)


@pytest.mark.parametrize(
    ("players", "structure", "rows"),
    [(2, "fixed-limit", 2), (8, "no-limit", 3)],
)
async def test_three_hands_by_seat_and_one_by_typing_stay_in_sight(players, structure, rows, tmp_path):
    async def prepare(guild):
        await guild.admin.slash(guild.channel, "dealer game", structure=structure)
        await guild.visitor.slash(guild.channel, "practice", opponents=players - 1, level="easy")

    async with visit(tmp_path, prepare=prepare) as (page, preview):
        assert len(preview.env.bot.registry.at(preview.guild.channel.id).view.players) == players
        seat, turns = await look(page), []
        for hand in range(4):
            if hand:
                await tap(page, SKIP)
                seat = await look(page, seat)
                assert "Third street" in seat.alt
            played, seat = await play_a_hand(page, seat, typing=hand == 3)
            assert played
            turns += played
        assert max(len(turn.rows) for turn in turns) == rows
