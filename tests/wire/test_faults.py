"""Requests that fail, hang or land late."""

from functools import partial

import pytest

from bot.poker.events import Acted
from loopback.discord.faults import Fault, Mishap
from loopback.discord.interaction_routes import TOKEN_SECONDS
from loopback.panels import prompt_on
from loopback.waiting import until
from tests.wire.outage import failing_requests, outlast
from tests.wire.saved_state import saved_tables


async def actions_saved(bot, table):
    saved = (await saved_tables(bot.database))[table.channel.id]
    return sum(isinstance(event, Acted) for event in saved.deal.hand.events)


@pytest.mark.parametrize(
    "mishap", sorted({*Mishap} - {Mishap.LAND_LATE, Mishap.SLOW_RESPONSE, Mishap.REJECT}, key=str), ids=str
)
async def test_one_failure_on_each_route_loses_and_doubles_nothing(discord, bot, table, mishap):
    bot.tuning.request_seconds = 1.5 if mishap is Mishap.HANG else None
    await bot.start()
    await table.sit_down()
    await until(table.channel.seen_by)
    faults = [
        discord.inject(Fault(mishap, ["post"], discord.dm_with(table.players[0]), times=1)),
        discord.inject(Fault(mishap, ["edit_original"], times=1)),
    ]
    await table.say(table.players[0], "ante")
    faults.append(discord.inject(Fault(mishap, ["post"], table.channel, times=1)))
    await table.say(table.players[1], "ante")
    await table.next_prompt()
    await table.act()
    faults.append(discord.inject(Fault(mishap, ["answer"], times=1)))
    await table.act()

    await until(lambda: all(table.dms(player, 1) for player in table.players))
    await until(lambda: len(table.panels(1)) == 1, "a single panel")
    assert [len(fault.struck) for fault in faults] == [1, 1, 1, 1]
    assert [len(table.dms(player, 1)) for player in table.players] == [1, 1]
    assert await actions_saved(bot, table) == 2


async def test_a_global_rate_limit_longer_than_the_time_out_is_waited_out(discord, bot, table):
    bot.tuning.request_seconds = 1
    await bot.start()
    await table.sit_down()
    await until(
        lambda: discord.commands and table.channel.seen_by() and all(each.dm for each in table.players)
    )
    discord.inject(Fault(Mishap.GLOBAL_RATE_LIMIT, ["post"], times=1, retry_after=2.5))
    for player in table.players:
        await table.say(player, "ante")
    await table.next_prompt()
    await until(lambda: all(table.dms(player, 1) for player in table.players))


async def test_an_edit_that_lands_late_cannot_put_an_old_prompt_back(discord, bot, table):
    bot.tuning.request_seconds = 1.5
    await bot.start()
    await table.deal()
    stuck = discord.inject(Fault(Mishap.LAND_LATE, ["edit_original", "edit"], times=1))
    await table.act()
    newest = await table.act()

    stuck.lift()
    await until(lambda: stuck.struck[0].status)
    await until(lambda: len(table.panels(1)) == 1, "a single panel")
    assert prompt_on(table.panels(1)[0]).moment == newest.moment


async def test_a_post_that_lands_after_its_resend_is_not_doubled(discord, bot, table):
    bot.tuning.request_seconds = 1.5
    player = table.players[0]
    stuck = discord.inject(Fault(Mishap.LAND_LATE, ["post"], discord.dm_with(player), times=1))
    await bot.start()
    await table.deal()
    await until(lambda: table.dms(player, 1))

    stuck.lift()
    assert await until(lambda: stuck.struck[0].status) == 200
    assert len(table.dms(player, 1)) == 1


async def test_one_stuck_channel_holds_up_no_other(discord, bot, table, other_table):
    # Never timing out, so that the other table can only finish if it does not wait at all.
    bot.tuning.request_seconds = 3600
    await bot.start()
    prompt = await table.deal()
    stuck = discord.inject(Fault(Mishap.LAND_LATE, ["edit_original", "edit", "post"], table.channel))
    table.press(prompt)
    await until(lambda: stuck.struck)

    await other_table.deal()
    await other_table.play_out()
    assert table.prompt.moment == prompt.moment
    stuck.lift()
    await table.next_prompt(prompt)


async def test_the_panel_goes_on_when_a_clicks_token_has_expired(discord, bot, table):
    await bot.start()
    await table.deal()
    prompt = await table.act()
    for interaction in discord.interactions.values():
        interaction.sent_at -= TOKEN_SECONDS

    await table.say(table.player(prompt.actor), "call")
    await table.next_prompt(prompt)
    assert 50027 in [call.code for call in discord.calls]


@pytest.mark.parametrize("mishap", [Mishap.ERROR_500, Mishap.ERROR_503, Mishap.HANG], ids=str)
async def test_nobody_loses_a_turn_while_requests_fail(bot, table, mishap):
    bot.tuning.request_seconds = 1.5
    await outlast(bot, table, partial(failing_requests, mishap), clock=2, seconds=5)


async def test_a_click_redraws_its_panel_while_the_bots_own_budget_is_spent(discord, bot, table):
    await bot.start()
    await table.deal()
    spent = discord.inject(Fault(Mishap.GLOBAL_RATE_LIMIT, ["edit"], times=1, retry_after=3600))
    await table.say(discord.add_user(), "join")
    await until(lambda: spent.struck)
    await table.say(discord.add_user(), "join")  # this redraw joins the queue for the budget

    await table.act()
    assert not [call for call in discord.calls if call.route == "edit" and call.at > spent.struck[0].at]
