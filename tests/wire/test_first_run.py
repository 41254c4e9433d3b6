"""What someone meets who has never hosted a bot."""

import os
import sys

import pytest

from loopback.discord.faults import Fault, Mishap
from loopback.discord.models import INVITED_WITH
from loopback.discord.payloads import BOT
from loopback.discord.world import TOKEN
from loopback.waiting import until


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(discord, bot, guild, table):
    guild.has_bot = False
    admin = discord.add_user(admin=True)
    await bot.start()
    link = (
        f"client_id={BOT.id}&scope=bot+applications.commands&permissions={INVITED_WITH}&guild_id={guild.id}"
    )
    for command in ("join", "practice", "dealer check", "tournament create"):
        assert link in await table.say(admin, command), command


async def test_ctrl_v_at_the_prompt_says_to_right_click_and_does_not_spoil_the_paste(discord, bot):
    bot.token = ""
    keyboard, terminal = os.openpty()
    ctrl_v = "\x16\x16"  # to this terminal, the first means that the next is to be passed on
    with os.fdopen(keyboard, "r+b", buffering=0) as keys, os.fdopen(terminal, "rb"):
        bot.launch(terminal)
        for attempt, typed in enumerate([ctrl_v, ctrl_v + TOKEN], 1):
            await until(lambda attempt=attempt: bot.output.count("Paste the token") == attempt)
            keys.write(f"{typed}\n".encode())
        await until(lambda: discord.gateway.connected)
    assert "Right-click once to paste" in bot.output
    assert "That is not a token" not in bot.output


@pytest.mark.parametrize("mishap", ["refused", "restarted"])
async def test_the_trial_of_a_tap_does_not_pass_unless_it_worked(discord, bot, table, mishap):
    admin = discord.add_user(admin=True)
    await bot.start()
    asked = discord.command(admin, table.channel, "dealer check")
    button = await until(lambda: asked.original and asked.original.buttons.get("Try a tap"))
    if mishap == "refused":
        discord.inject(
            Fault(Mishap.REJECT, ["answer"], times=1, error=(400, {"code": 0, "message": "Refused"}))
        )
    else:
        await bot.stop()
        await bot.start()
    discord.click(admin, asked.original, button)
    last = "❌ Answer a tap" if mishap == "refused" else "⏭ The bot has restarted"
    await until(lambda: asked.original.text.split("\n-# ")[0].splitlines()[-1].startswith(last))
    assert "Tried for real" in asked.original.text


async def test_the_start_says_what_in_the_applications_settings_would_stop_a_game(discord, bot):
    discord.application["bot_require_code_grant"] = True
    await bot.start()
    assert "will not work while Requires OAuth2 Code Grant is on" in bot.output


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_a_first_file_with_no_guard_starts_one_bot_and_its_computers_play(discord, bot, table):
    (bot.folder / "unguarded.py").write_text(
        "from loopback.launcher import aim_at_loopback\nfrom bot.cli import main\naim_at_loopback()\nmain()\n"
    )
    bot.launcher = "unguarded"
    await bot.start()
    await table.say(table.players[0], "practice", opponents=7)
    await until(lambda: table.hand)
    discord.command(table.players[0], table.channel, "call")
    await until(lambda: sum(call.route.startswith("edit") for call in discord.calls) > 6)
    assert bot.children()
    assert "already running" not in bot.output
    assert discord.gateway.identifies == 1
