"""Events that come twice, a line that drops, and one user who sends far too many."""

from contextlib import contextmanager

from bot.ui.interactions.router import FLOOD_LIMIT, FLOOD_SECONDS
from loopback.table import Table
from loopback.waiting import until
from tests.wire.outage import outlast
from tests.wire.saved_state import saved_tables


async def test_a_repeated_event_is_carried_out_once(discord, bot, table):
    await bot.start()
    await table.sit_down()
    player = table.players[0]
    rebuy = discord.deliver(discord.command(player, table.channel, "rebuy", amount=100))
    await until(lambda: rebuy.text)
    await table.say(player, "rebuy", amount=7)

    saved = (await saved_tables(bot.database))[table.channel.id]
    assert saved.seats[0].stack == 400 + 100 + 7
    assert sum(call.params.get("interaction_id") == str(rebuy.id) for call in discord.calls) == 1


async def test_a_click_made_while_the_line_is_down_counts_after_the_resume(discord, bot, table):
    await bot.start()
    prompt = await table.deal()
    discord.gateway.drop()
    table.press(prompt)

    await table.next_prompt(prompt)
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)


async def test_play_goes_on_when_the_session_cannot_be_resumed(discord, bot, table):
    await bot.start()
    await table.deal()
    discord.gateway.session_id = None
    discord.gateway.drop()

    await until(lambda: discord.gateway.identifies == 2)
    await table.play_out()


@contextmanager
def gateway_away(table):
    table.discord.gateway.answering.clear()
    table.discord.gateway.drop()
    yield
    table.discord.gateway.answering.set()


async def test_nobody_loses_a_turn_while_no_click_can_arrive(bot, table):
    await outlast(bot, table, gateway_away, clock=2, seconds=4)


async def test_a_flood_is_refused_at_a_stated_rate_and_starves_nobody(discord, guild, bot):
    table = Table(discord, discord.add_channel(guild), 3)
    await bot.start()
    prompt = await table.deal()
    flooder = next(player for player in table.players if player.name != prompt.actor)
    flood = [discord.click(flooder, prompt.message, prompt.buttons["call"]) for _ in range(5 * FLOOD_LIMIT)]
    await table.act()

    def answered():
        return {call.params.get("interaction_id") for call in discord.calls}

    await until(lambda: answered() >= {str(click.id) for click in flood})
    # What the bot sent is counted, since a busy machine may miss some deadlines.
    refusals = [call.body["data"] for call in discord.calls if "Slow down" in str(call.body)]
    # The flood may straddle two counting periods.
    assert 3 * FLOOD_LIMIT <= len(refusals) < len(flood)
    assert f"{FLOOD_LIMIT} clicks and commands in {FLOOD_SECONDS} seconds" in refusals[0]["content"]
    assert not any("Slow down" in message.text for message in table.channel.seen_by())
