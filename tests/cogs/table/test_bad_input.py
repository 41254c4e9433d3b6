"""Each refusal of a command is private, names its cause, and changes nothing."""

import sqlite3

import discord
import pytest

from bot.storage.connection import FILE_NAME
from bot.ui.interactions.router import FLOOD_LIMIT, FLOOD_SECONDS
from tests.club import said, text
from tests.hands import HEADS_UP


@pytest.mark.parametrize(
    ("who", "command", "options", "expected"),
    [
        ("ann", "call", {}, "It is not your turn: Bob is to act."),
        ("cas", "call", {}, "You are not seated"),
        ("cas", "leave", {}, "You are not seated"),
        ("bob", "fold", {}, "You can bring in 5"),
        ("bob", "check", {}, "You can bring in 5"),
        ("bob", "raise", {"to": 15}, "You can complete to 10."),
        ("bob", "allin", {}, "You can complete to 10."),
        ("bob", "join", {}, "You already have a seat"),
        ("cas", "join", {"buy_in": 99}, "from 100 to 1,000"),
        ("cas", "join", {"buy_in": 1001}, "from 100 to 1,000"),
        ("ann", "rebuy", {"amount": 601}, "from 1 to 600"),
    ],
)
async def test_refusals_at_a_table(club, who, command, options, expected):
    await club.directly.deal(*HEADS_UP)
    before = club.view()
    assert expected in said(await club.type(getattr(club, who), command, **options))
    assert club.view() == before


async def test_a_short_wallet_buys_in_for_what_it_has(club):
    await club.directly.policy(starting_grant=250)
    assert "with 250 chips" in said(await club.type(club.ann, "join"))


@pytest.mark.parametrize("command", ["join", "practice"])
async def test_a_missing_permission_is_named(club, command):
    muted = club.guild.create_text_channel(
        "muted", overwrites={club.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    )
    assert "Send Messages" in said(await club.type(club.ann, command, muted))
    assert club.env.bot.registry.find(muted.id) is None


async def test_a_locked_database_refuses_the_action_and_the_hand_goes_on(club, monkeypatch):
    await club.directly.deal(*HEADS_UP)
    await club.db.transaction(lambda db: db.run("PRAGMA busy_timeout = 10"))
    intruder = sqlite3.connect(club.data_dir / FILE_NAME, isolation_level=None)
    intruder.execute("BEGIN IMMEDIATE")
    assert "cannot use its database" in said(await club.type(club.bob, "call"))
    await club.wait(100)
    intruder.close()
    await club.directly.play("call")
    assert "ran out of time" not in text(club.panel())


async def test_a_flood_is_refused_and_others_play_on(club):
    await club.directly.deal(*HEADS_UP)
    await club.wait(FLOOD_SECONDS - club.env.now().timestamp() % FLOOD_SECONDS)
    answers = [said(await club.cas.slash(club.channel, "call")) for _ in range(FLOOD_LIMIT + 1)]
    assert "not seated" in answers[-2]
    assert f"{FLOOD_LIMIT} clicks and commands in {FLOOD_SECONDS} seconds" in answers[-1]
    await club.play("call")
    await club.wait(FLOOD_SECONDS)
    assert "not seated" in said(await club.type(club.cas, "call"))


async def test_a_fault_stops_one_table_and_a_host_can_void_its_hand(club, monkeypatch, logged_errors):
    other = club.guild.create_text_channel("other")
    await club.directly.deal(*HEADS_UP)
    await club.directly.seat(club.people[2:4], other)
    with monkeypatch.context() as broken:
        broken.setattr("bot.table.dealing.winnings", lambda events: {0: 1, 1: 0})
        await club.directly.play("call")
        assert "The dealer hit a fault" in said(await club.type(club.ann, "fold"))
    assert "disagree" in str(logged_errors.pop().exc_info[1])
    assert "The dealer hit a fault" in text(club.panel())
    await club.directly.call_down(other)
    await club.confirm(club.admin, await club.type(club.admin, "host void"))
    assert (club.stacks(), club.view().pause) == ({"Ann": 400, "Bob": 400}, None)
