"""A seat moves down the chat by a follow-up, which Discord may limit for long."""

import pytest

from loopback.discord.faults import Fault, Mishap
from loopback.waiting import until
from tests.wire.test_seats import one_seat_each


@pytest.mark.parametrize("limit", ["shared", Mishap.RATE_LIMIT, Mishap.CLOUDFLARE_RATE_LIMIT])
async def test_seats_are_edited_in_place_and_only_follow_ups_wait(discord, bot, table, limit):
    await bot.start()
    await table.deal()
    await one_seat_each(table, "Pot 2")
    seats, before = [table.private(player) for player in table.players], len(discord.calls)
    if limit == "shared":
        discord.limits.shared_follow_ups = (0, 600)
    else:
        discord.inject(Fault(limit, ["follow_up"], retry_after=600))
    for hand in (2, 3):
        await table.act_from_seat("raise")
        await table.act_from_seat("fold")
        await until(lambda hand=hand: table.hand == hand, "the next panel, which takes the bot's token")
        await one_seat_each(table, "Third street")
    assert [table.private(player) for player in table.players] == seats
    assert 0 < sum(call.route == "follow_up" for call in discord.calls[before:]) <= len(table.players)
