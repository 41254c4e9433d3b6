"""Everything that the bot sends, held against Discord's own OpenAPI schema."""

import json
from dataclasses import replace
from functools import cache

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from loopback.discord.models import Call
from loopback.waiting import until
from tests.shared_files import SHARED

OPENAPI = SHARED / "discord-openapi" / "openapi.json"
pytestmark = pytest.mark.skipif(not OPENAPI.is_file(), reason=f"Discord's schema is not at {OPENAPI}")

LOOKS = [
    "help",
    "balance",
    "cards",
    "history",
    "stats",
    "leaderboard",
    "rules",
    "privacy",
    "dealer show",
    "dealer setup",
    "table",
]


@cache
def openapi():
    document = json.loads(OPENAPI.read_text(encoding="utf-8"))
    # discord.py sends ids as integers, which Discord takes.
    document["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return document


def flaw_in(call):
    content = openapi()["paths"][call.template][call.method.lower()]["requestBody"]["content"]
    schema = content["application/json"]["schema"] | {"components": openapi()["components"]}
    error = best_match(Draft202012Validator(schema).iter_errors(call.body))
    return error and f"{call.route} at {error.json_path}: {error.message[:300]}"


def test_the_check_notices_a_bad_body():
    button = {"type": 2, "style": 1, "custom_id": "x", "label": "x" * 80}
    good = Call("post", "POST", "/channels/{channel_id}/messages", {}, True)
    assert not flaw_in(replace(good, body={"components": [{"type": 1, "components": [button]}]}))
    button["label"] += "x"
    assert flaw_in(replace(good, body={"components": [{"type": 1, "components": [button]}]}))


async def test_every_kind_of_request_fits_the_schema(discord, bot, table):
    await bot.start()
    admin = table.players[0]
    admin.admin = True
    await table.say(admin, "dealer game", structure="no-limit")
    prompt = await table.deal()
    actor = table.player(prompt.actor)
    choices = discord.autocomplete(actor, table.channel, "raise", "to")
    opener = discord.click(actor, prompt.message, prompt.message.buttons["Amount…"])
    await until(lambda: choices.shown and opener.shown)
    discord.submit(opener, "30")
    await table.next_prompt(prompt)
    stale = table.press(prompt)
    await until(lambda: stale.text)
    await table.play_out()
    for command in LOOKS:
        await table.say(admin, command)
    await table.say(admin, "host close")
    await until(lambda: discord.commands)

    sent = [call for call in discord.calls if call.body is not None]
    routes = {
        "set_commands",
        "open_dm",
        "post",
        "edit",
        "answer",
        "edit_original",
        "follow_up",
        "edit_follow_up",
    }
    assert {call.route for call in sent} == routes
    assert {call.body["type"] for call in sent if call.route == "answer"} >= {4, 6, 8, 9}
    assert {flaw_in(call) for call in sent} - {None} == set()
