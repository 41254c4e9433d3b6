"""Messages, channels, permissions, members and servers that go away."""

import asyncio
import signal
from contextlib import contextmanager

import pytest

from bot.storage import ledger
from bot.storage.connection import read_only
from bot.table.settings import Overrides
from loopback.discord.models import ATTACH_FILES, INVITED_WITH, VIEW_CHANNEL
from loopback.table import Table
from loopback.waiting import eventually, until
from tests.wire.outage import outlast
from tests.wire.saved_state import preset, saved_tables


async def assert_voided_and_sent_home(bot, table):
    async def closed():
        return table.channel.id not in await saved_tables(bot.database)

    await eventually(closed, "the table to close")
    async with read_only(bot.database) as db:
        held = [await ledger.balances(db, table.channel.guild.id, player_id) for player_id in (1, 2)]
    assert held == [ledger.Balances(wallet=2000, at_tables=0)] * 2
    assert (await bot.audit())["hands"] == 0


@pytest.fixture
def thread_table(discord, guild):
    return Table(discord, discord.add_channel(guild, parent=discord.add_channel(guild)), 2)


async def test_a_deleted_panel_comes_back_at_the_next_action(bot, table):
    await bot.start()
    prompt = await table.deal()
    del table.channel.messages[prompt.message.id]
    await table.say(table.player(prompt.actor), "call")

    assert (await table.next_prompt(prompt)).message is not prompt.message


@contextmanager
def panel_deleted_and_channel_hidden(table):
    table.channel.messages.clear()
    table.channel.permissions &= ~VIEW_CHANNEL
    yield
    table.channel.permissions = INVITED_WITH


async def test_nobody_loses_a_turn_while_the_bot_cannot_show_the_panel(bot, table):
    await outlast(bot, table, panel_deleted_and_channel_hidden, clock=2, seconds=4)


async def test_deleting_a_channel_or_thread_voids_its_hand(discord, bot, table, thread_table):
    await bot.start()
    await table.deal()
    await table.act("raise")
    discord.delete_channel(table.channel)
    await assert_voided_and_sent_home(bot, table)

    thread_table.players = table.players
    await thread_table.deal()
    discord.delete_channel(thread_table.channel)
    await assert_voided_and_sent_home(bot, thread_table)


async def test_a_channel_deleted_while_the_bot_was_down_is_noticed(discord, bot, table):
    await bot.start()
    await table.deal()
    await bot.stop(signal.SIGKILL)
    discord.delete_channel(table.channel)
    await bot.start()
    await assert_voided_and_sent_home(bot, table)


async def test_a_thread_archived_while_the_bot_was_down_is_reopened(bot, thread_table):
    await bot.start()
    prompt = await thread_table.deal()
    await bot.stop()
    thread_table.channel.archived = True
    await bot.start()

    await until(lambda: thread_table.prompt.message is not prompt.message, "a new panel")
    assert thread_table.prompt.moment == prompt.moment
    await thread_table.play_out()


async def test_a_thread_that_stays_locked_loses_its_table(bot, thread_table):
    bot.tuning.delays["lockout"] = 1
    await bot.start()
    prompt = await thread_table.deal()
    thread_table.channel.archived = thread_table.channel.locked = True
    thread_table.press(prompt)
    await assert_voided_and_sent_home(bot, thread_table)


async def test_without_attach_files_the_hand_goes_on_in_text(bot, table):
    await bot.start()
    prompt = await table.deal()
    assert prompt.message.attachments
    table.channel.permissions &= ~ATTACH_FILES

    await table.play_out()
    assert not table.prompt.message.attachments


async def test_a_member_who_leaves_is_not_written_to_again_and_stops_nothing(discord, guild, bot, table):
    await preset(bot.database, guild, Overrides(clock=2))
    await bot.start()
    await table.sit_down()
    leaver, stayer = table.players
    await table.say(leaver, "ante")
    # Without the members intent, this refusal is all that the bot ever hears of it.
    leaver.dm_error = 50278
    await table.say(stayer, "ante")
    await table.next_prompt()
    await until(lambda: table.dms(stayer, 1))

    def raise_when_asked(_hand, _panel):
        if table.prompt and table.prompt.actor == stayer.name:
            asyncio.get_running_loop().call_soon(table.press, table.prompt, "raise")

    table.on_panel = raise_when_asked
    raise_when_asked(None, None)
    await until(lambda: f"{leaver.name} ran out of time twice" in table.panels(table.hand)[-1].text)
    await until(lambda: "** wins" in table.panels(1)[0].text)
    assert [call.code for call in discord.calls].count(50278) == 1


async def test_removing_the_bot_voids_the_servers_hands(discord, guild, bot, table):
    await bot.start()
    await table.deal()
    discord.remove_bot(guild)
    await assert_voided_and_sent_home(bot, table)
    await until(lambda: f"Removed from server {guild.id}" in bot.output)
