"""Each of these fails if a release of discord.py changes a part that it does not document."""

import logging

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.http import Route, handle_message_parameters

from bot import discord_internals
from bot.ui.interactions.slash import Translator

PARTS = [{"type": 10, "content": "Hello"}]


@pytest.mark.parametrize(("v2", "flags"), [(True, 1 << 15), (False, 0)])
async def test_ready_made_components_are_sent_as_they_are(v2, flags):
    sent = handle_message_parameters(view=discord_internals.ReadyMadeComponents(PARTS, v2=v2)).payload
    assert (sent["components"], sent.get("flags", 0)) == (PARTS, flags)


async def test_no_view_or_modal_is_kept_by_the_library(club):
    await club.dealer("game", structure="no-limit")
    await club.seat([club.ann, club.bob])
    assert (await club.tap(club.on_turn(), "Amount…")).modal
    store = club.env.bot._connection._view_store
    assert (store._views, store._synced_message_views, store._modals) == ({}, {}, {})


async def test_a_global_limit_reaches_us_before_the_library_sleeps_on_it(monkeypatch):
    async def refuse(_request):
        headers = {"X-RateLimit-Global": "true", "Retry-After": "3600", "Via": "test"}
        return web.json_response({"retry_after": 3600, "global": True}, status=429, headers=headers)

    app, waits = web.Application(), []
    app.router.add_get("/users/@me", refuse)
    trace = discord_internals.rate_limit_trace(waits.append)
    async with TestServer(app, host="127.0.0.1") as server:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}")
        async with discord.Client(intents=discord.Intents.none(), http_trace=trace) as client:
            with pytest.raises(discord.RateLimited):
                await client.login("not a token")
    assert waits == [3600]


async def test_the_command_payloads_are_what_a_sync_sends(club):
    (sync,) = [each for each in club.env.http_requests if each.method == "PUT"]
    assert await discord_internals.command_payloads(club.env.bot.tree, Translator()) == sync.json


def test_the_voice_warnings_can_be_silenced(monkeypatch, caplog):
    def warnings():
        caplog.clear()
        with caplog.at_level(logging.WARNING):
            discord.Client(intents=discord.Intents(guilds=True))
        return len(caplog.records)

    monkeypatch.setattr(discord.VoiceClient, "warn_nacl", True)
    monkeypatch.setattr(discord.VoiceClient, "warn_dave", True)
    discord_internals.silence_voice_warnings()
    assert warnings() == 0
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = True
    assert warnings() == 2


async def test_an_interaction_tells_its_channels_newest_message(club):
    told = []
    discord_internals.watch_last_messages(club.env.bot, lambda *ids: told.append(ids))
    chat = await club.cas.send(club.channel, "chatter")
    await club.type(club.ann, "help")
    assert told == [(club.channel.id, chat.id)]


async def test_a_token_sends_edits_and_deletes_without_its_interaction(club):
    seen = []

    async def use(interaction):
        await interaction.client.router.route(interaction)  # any answer will do
        token = discord_internals.TokenRequests(interaction)
        sent = await token.send(ephemeral=True, content="sent")
        await token.edit(sent, content="edited")
        seen.extend(each.content for each in club.private(club.ann) if each.id == sent)
        await token.delete(sent)

    await club.type(club.bob, "join")
    club.env.bot.on_interaction = use
    await club.tap(club.ann, "Leave")
    assert seen == ["edited"]
    assert "edited" not in [each.content for each in club.private(club.ann)]
