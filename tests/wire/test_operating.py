"""Starting, stopping and looking after the bot, as its operator sees it."""

import os
import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from bot.table.settings import Overrides
from loopback.bot_process import BotProcess
from loopback.discord.faults import Fault, Mishap
from loopback.discord.models import INVITED_WITH
from loopback.discord.payloads import BOT
from loopback.discord.world import TOKEN
from loopback.waiting import until
from tests.wire.saved_state import preset, saved_tables


def count(discord, route):
    return sum(call.route == route and call.status == 200 for call in discord.calls)


async def test_it_prints_the_invite_link_and_registers_commands_only_when_they_differ(discord, bot):
    await bot.start()
    await until(lambda: "Registered" in bot.output)
    assert await bot.stop() == 0
    assert f"client_id={BOT.id}&scope=bot+applications.commands&permissions={INVITED_WITH}" in bot.output
    assert f"new, empty database at {bot.database}" in bot.output
    assert {"join", "ante", "call", "raise", "fold", "dealer"} <= {each["name"] for each in discord.commands}

    await bot.start()
    await until(lambda: "commands are already registered" in bot.output)
    assert await bot.stop() == 0
    assert count(discord, "set_commands") == 1

    discord.commands.pop()
    await bot.start()
    await until(lambda: count(discord, "set_commands") == 2)


@pytest.mark.parametrize("by", ["the API", "the gateway"])
async def test_a_rejected_token_gets_a_plain_message(discord, bot, by):
    if by == "the API":
        bot.token = "another.bot-secret"
    else:
        discord.gateway.token = "reset a moment ago"
    bot.launch()
    assert await bot.exit_code() == 1
    assert "Discord rejected DISCORD_TOKEN" in bot.output


async def test_no_network_gets_a_plain_message(bot):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # held, so that nothing else can listen there
        bot.port = closed.getsockname()[1]
        bot.launch()
        assert await bot.exit_code() == 1
    assert "Cannot reach Discord" in bot.output


async def test_sigterm_in_mid_hand_exits_cleanly_even_with_a_request_hanging(discord, bot, table):
    bot.tuning.request_seconds = 3600
    await bot.start()
    prompt = await table.deal()
    hung = discord.inject(Fault(Mishap.HANG, ["edit_original"]))
    table.press(prompt)
    await until(lambda: hung.struck)

    assert await bot.stop() == 0
    assert not bot.database.with_name(f"{bot.database.name}-wal").exists()
    hung.lift()
    await bot.start()
    assert (await table.next_prompt(prompt)).hand == 1


@pytest.mark.parametrize(("route", "how"), [("me", signal.SIGTERM), ("gateway", signal.SIGINT)])
async def test_a_signal_during_login_exits_cleanly(discord, bot, route, how):
    hung = discord.inject(Fault(Mishap.HANG, [route]))
    bot.launch()
    await until(lambda: hung.struck)
    assert await bot.stop(how) == 0


async def test_a_second_bot_on_the_same_data_folder_is_turned_away(discord, bot, table):
    await bot.start()
    await table.deal()
    with BotProcess(discord, bot.folder) as second:
        second.launch()
        assert await second.exit_code() == 1
    assert "Another stud-dealer is already running" in bot.output
    assert count(discord, "me") == 1
    await table.act()


async def test_a_newer_database_is_refused_untouched(discord, guild, bot):
    await preset(bot.database, guild, Overrides())
    with closing(sqlite3.connect(bot.database)) as db:
        db.execute("PRAGMA user_version = 999")
    before = bot.database.read_bytes()
    bot.launch()

    assert await bot.exit_code() == 1
    assert "written by a newer release" in bot.output
    assert bot.database.read_bytes() == before
    assert discord.calls == []


async def test_with_no_token_and_no_terminal_it_names_the_setting(bot):
    bot.token = ""
    bot.launch()
    assert await bot.exit_code() == 1
    assert "DISCORD_TOKEN is not set" in bot.output


async def test_a_terminal_gets_the_guided_set_up(discord, bot):
    bot.token = ""
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "r+b", buffering=0) as keys, os.fdopen(terminal, "rb"):
        bot.launch(terminal)
        for attempt, pasted in enumerate(["two words", f' "Bot {TOKEN}" '], 1):
            await until(lambda attempt=attempt: bot.output.count("Paste the token") == attempt)
            keys.write(f"{pasted}\n".encode())
        await until(lambda: discord.gateway.connected)
        os.set_blocking(keyboard, False)
        assert TOKEN.encode() not in (keys.read(4096) or b""), "the terminal showed the token"

    env_file = bot.folder / ".env"
    assert "That is not a token" in bot.output
    assert env_file.read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert env_file.stat().st_mode & 0o777 == 0o600


async def test_audit_and_backup_work_beside_the_running_bot(discord, bot, table, tmp_path_factory):
    await bot.start()
    await table.deal()
    await table.play_out()
    restored = BotProcess(discord, tmp_path_factory.mktemp("restored"))
    restored.database.parent.mkdir()

    assert (await bot.audit())["hands"] == 1
    assert (await bot.tool("backup", str(restored.database)))[0] == 0
    assert await saved_tables(restored.database) == await saved_tables(bot.database)
    await table.act()
