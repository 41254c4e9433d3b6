import discord
import pytest

from bot.console.application_check import application_problems
from loopback.discord import payloads
from loopback.discord.models import INVITED_WITH

ALONE = {"scopes": ["applications.commands"], "permissions": "0"}
WITH_BOT = {"scopes": ["applications.commands", "bot"], "permissions": str(INVITED_WITH)}


def installs(link, *contexts):
    return {"integration_types_config": {each: {"oauth2_install_params": link} for each in contexts}}


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, []),
        (installs(ALONE, "0"), []),
        (installs(WITH_BOT, "0") | {"bot_public": True}, []),
        (installs(WITH_BOT | {"permissions": "8"}, "0") | {"bot_public": True}, []),
        ({"interactions_endpoint_url": "https://example.com/"}, ["Interactions Endpoint URL"]),
        ({"bot_require_code_grant": True}, ["Code Grant"]),
        (installs(ALONE, "1"), ["Guild Install is off", "User Install is on"]),
        (installs(ALONE, "0", "1") | {"bot_public": True}, ["User Install is on", "without the bot"]),
        ({"install_params": ALONE}, ["without the bot"]),
        ({"install_params": WITH_BOT | {"permissions": "0"}}, ["View Channel and Send Messages"]),
    ],
)
def test_each_setting_that_would_stop_a_game_is_named_with_its_page(settings, said):
    state = discord.Client(intents=discord.Intents.none())._connection
    problems = application_problems(discord.AppInfo(state, payloads.application() | settings))
    assert len(problems) == len(said)
    for problem, part in zip(problems, said, strict=True):
        assert part in problem
        assert f"/developers/applications/{payloads.BOT.id}/" in problem
