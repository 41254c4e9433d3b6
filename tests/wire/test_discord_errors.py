"""An action's fate is what its player saw, and each of Discord's errors means what Discord says."""

import asyncio
import re
import signal
import sys
import time
from contextlib import contextmanager

import pytest

from bot.poker.events import Acted
from bot.storage import ledger
from bot.storage.connection import read_only
from bot.table.settings import Overrides
from loopback.bot_process import BotProcess
from loopback.discord.faults import Fault, Mishap
from loopback.discord.interaction_routes import FIRST_ANSWER_SECONDS
from loopback.discord.server import REAL_LATENCY, StandIn
from loopback.table import Table
from loopback.waiting import eventually, until
from tests.wire.outage import outlast
from tests.wire.saved_state import preset, saved_tables


async def moves(bot, table):
    saved = (await saved_tables(bot.database))[table.channel.id]
    return [event.move for event in saved.deal.hand.events if isinstance(event, Acted)]


def rejecting(code, routes=(), status=400, **options):
    return Fault(
        Mishap.REJECT, routes, error=(status, {"code": code, "message": f"Reason {code}"}), **options
    )


@pytest.mark.parametrize("typed", [False, True])
async def test_an_action_in_time_stands_however_slow_its_acknowledgement(discord, guild, bot, table, typed):
    await preset(bot.database, guild, Overrides(clock=2))
    bot.tuning.delays["next_hand"] = 600
    await bot.start()
    await table.sit_down()
    for player in table.players:
        await table.say(player, "ante")
    prompt = await table.next_prompt()
    slow = discord.inject(Fault(Mishap.SLOW_RESPONSE, ["answer"], times=1))
    actor = table.player(prompt.actor)
    discord.command(actor, table.channel, "raise") if typed else table.press(prompt, "raise")
    await asyncio.sleep(2.5)
    slow.lift()
    assert (await eventually(lambda: moves(bot, table), "a move"))[0] == "complete"


async def test_a_tap_is_saved_while_its_acknowledgement_is_in_flight(discord, bot, table):
    await bot.start()
    prompt = await table.deal()
    discord.inject(Fault(Mishap.SLOW_RESPONSE, ["answer"], times=1))
    table.press(prompt)
    await eventually(lambda: moves(bot, table), "the tap to be saved")
    await bot.stop(signal.SIGKILL)
    await bot.start()
    assert "The bot has restarted" in (await table.next_prompt(prompt)).message.text
    assert "restarted" not in (await table.act()).message.text


async def test_commands_that_discord_showed_as_failed_change_nothing(discord, guild, bot, table):
    await bot.start()
    prompt, admin = await table.deal(), discord.add_user(admin=True)
    discord.gateway.answering.clear()
    discord.gateway.drop()
    give = {"action": "give", "amount": 50, "reason": "late"}
    replayed = [
        discord.command(table.player(prompt.actor), table.channel, "call"),
        discord.command(table.player(prompt.actor), table.channel, "leave"),
        *(discord.command(admin, table.channel, "dealer chips", **give) for _ in range(2)),
    ]
    for each in replayed:
        each.sent_at -= FIRST_ANSWER_SECONDS
    discord.gateway.answering.set()
    await until(lambda: [call.code for call in discord.calls].count(10062) == len(replayed))
    await table.say(admin, "dealer chips", **give | {"amount": 1})
    async with read_only(bot.database) as db:
        assert (await ledger.balances(db, guild.id, 1)).wallet == 1601
    assert await moves(bot, table) == []


async def test_a_command_whose_acknowledgement_got_through_but_was_not_answered_counts(discord, bot, table):
    await bot.start()
    prompt = await table.deal()
    discord.inject(Fault(Mishap.SLOW_RESPONSE, ["answer"], times=1))
    assert "You bring in" in await table.say(table.player(prompt.actor), "call")


async def test_a_private_thread_that_the_bot_is_not_in_opens_no_table(discord, guild, bot):
    thread = discord.add_channel(guild, discord.add_channel(guild))
    thread.private, thread.has_bot = True, False
    table, admin = Table(discord, thread, 2), discord.add_user(admin=True)
    await bot.start()
    for command in ("join", "practice", "dealer check"):
        assert "Mention me" in await table.say(admin, command)
    assert await saved_tables(bot.database) == {}
    thread.has_bot = True
    await table.deal()


async def test_a_bar_on_dms_warns_the_operator_and_blames_no_player(discord, bot, table):
    barred = discord.inject(rejecting(20026, ["open_dm"], 403))
    await bot.start()
    await table.deal()
    await table.play_out()
    assert (len(barred.struck), bot.output.count("barred this bot from sending DMs")) == (1, 1)
    assert not [call for call in discord.calls if "cannot send you direct" in str(call.body)]
    async with read_only(bot.database) as db:
        assert await db.number("SELECT SUM(dms_closed) FROM players") == 0


async def test_without_uploads_the_cards_come_as_text(discord, bot, table):
    discord.inject(rejecting(400001, only_uploads=True))
    await bot.start()
    await table.deal()
    await table.play_out()
    player = table.players[0]
    seat = await table.say(player, "cards")
    assert re.search(r"^-# `(\w+[♠♥♦♣]\ufe0e ?){2,3}` · stack", seat, re.MULTILINE)  # the hole cards
    assert "Showing:" in seat
    assert "1 hand" in await table.say(player, "stats")
    await until(lambda: table.dms(player, 1))


async def test_an_invalid_body_is_logged_by_its_path_without_its_value_and_not_sent_again(
    discord, bot, table
):
    wrong = {"_errors": [{"code": "BAD", "message": 'Value "A♠ K♠" is wrong'}]}
    body = {
        "code": 50035,
        "message": "Invalid Form Body",
        "errors": {"components": {"1": {"content": wrong}}},
    }
    commands = discord.inject(Fault(Mishap.REJECT, ["set_commands"], error=(400, body)))
    await bot.start()
    prompt = await table.deal()
    await until(lambda: "commands were not registered" in bot.output)
    invalid = discord.inject(Fault(Mishap.REJECT, ["edit"], error=(400, body)))
    await table.say(table.player(prompt.actor), "call")
    await asyncio.sleep(2)  # many times the first retry
    assert len(invalid.struck) == 2  # with the picture, and without
    assert len(commands.struck) == 1
    assert "Invalid Form Body at components.1.content" in bot.output


async def test_registering_keeps_an_entry_point_command(discord, bot):
    discord.commands.append({"id": "1", "name": "launch", "type": 4})
    await bot.start()
    await until(lambda: "Registered" in bot.output)
    assert {"launch", "join"} <= {each["name"] for each in discord.commands}


async def test_a_503_and_then_a_socket_closed_before_hello_do_not_end_the_process(discord, bot, table):
    await bot.start()
    await table.deal()
    gateway = discord.gateway
    gateway.refusing, gateway.hanging_up = True, 1
    gateway.drop()
    await until(lambda: "Attempting a reconnect" in bot.output)
    gateway.refusing = False
    await until(lambda: bot.has_ended() or (gateway.connected and not gateway.hanging_up))
    await table.act()


async def test_a_post_whose_first_copy_was_deleted_gets_a_new_nonce(discord, bot, table):
    await bot.start()
    await table.sit_down()
    await until(table.channel.seen_by)
    lost = discord.inject(Fault(Mishap.SLOW_RESPONSE, ["post"], table.channel, times=1))
    for player in table.players:
        await table.say(player, "ante")
    first = (await table.next_prompt()).message
    del table.channel.messages[first.id]
    await bot.stop(signal.SIGKILL)
    lost.lift()
    await bot.start()
    await until(lambda: table.panels(1))
    assert 10008 in [call.code for call in discord.calls if call.route == "post"]


async def test_a_long_429_is_waited_out_and_is_no_reason_for_a_new_panel(discord, bot, table):
    bot.tuning.request_seconds = 1
    await bot.start()
    prompt = await table.deal()
    limited = discord.inject(Fault(Mishap.RATE_LIMIT, ["edit"], times=1, retry_after=7))
    await table.say(table.player(prompt.actor), "call")
    await until(lambda: limited.struck)
    await table.say(discord.add_user(), "join")
    later = await table.next_prompt(prompt)
    assert (later.message, time.monotonic() - limited.struck[0].at >= 7) == (prompt.message, True)


@contextmanager
def gateway_silent(table):
    table.discord.gateway.silent = True
    yield
    table.discord.gateway.silent = False


async def test_nobody_loses_a_turn_to_a_gateway_that_died_in_silence(bot, table):
    await outlast(bot, table, gateway_silent, clock=2, seconds=6.5)


async def test_the_live_trial_reports_each_step_and_cleans_up(discord, bot, table):
    admin = discord.add_user(admin=True)
    admin.dm_error = 50007
    await bot.start()
    asked = discord.command(admin, table.channel, "dealer check")
    await until(lambda: asked.original and "Tried for real" in asked.original.text)
    tap = discord.click(admin, asked.original, asked.original.buttons["Try a tap"])
    await until(lambda: "Answer a tap" in asked.original.text)
    (answer,) = [call for call in discord.calls if call.params.get("interaction_token") == tap.token]
    assert (answer.body["type"], len(answer.body["data"]["attachments"]), answer.files) == (7, 1, [])
    assert asked.original.buttons == {}
    report, health = asked.original.text.split("\n-# ", 1)
    assert "Last backup" in health
    steps = report.splitlines()[2:]
    (failed,) = [step for step in steps if not (step.startswith("✅") and step.endswith(" ms"))]
    assert "Send you a DM: You take no DMs from this server." in failed
    assert len(steps) == 14
    assert table.channel.seen_by(admin) == [asked.original]
    assert [each.archived for each in discord.channels.values() if each.parent] == [True]


async def test_a_hand_at_a_real_latency(tmp_path):
    async with StandIn(latency=REAL_LATENCY).serving() as discord:
        table = Table(discord, discord.add_channel(discord.add_guild()), 2)
        with BotProcess(discord, tmp_path) as bot:
            await bot.start()
            await table.deal()
            await table.act_from_seat("raise")
            folded = await table.act_from_seat("fold")
            await until(lambda: table.hand == 2)
            await until(lambda: all(len(table.private(player)) == 1 for player in table.players))
            assert folded.answered_at - folded.sent_at >= REAL_LATENCY[0]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_computers_think_in_a_process_that_ends_with_the_bot(discord, bot, table):
    await bot.start()
    await table.say(table.players[0], "practice", opponents=7)
    await until(lambda: table.hand)
    discord.command(table.players[0], table.channel, "call")
    await until(
        lambda: any(
            re.search("🤖 (brings|calls|folds|raises|completes)", each.text) for each in table.panels(1)
        )
    )
    workers = await until(bot.children)
    await bot.stop(signal.SIGKILL)
    await until(lambda: not any(map(bot.is_running, workers)))
