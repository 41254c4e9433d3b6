"""Each of these fails if a release of discord.py changes a part that it does not document."""

import asyncio
import logging

import discord
import pytest
import yarl
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.gateway import DiscordWebSocket
from discord.http import Route, handle_message_parameters

from bot import discord_internals
from bot.ui.interactions.slash import Translator
from loopback.discord.server import StandIn
from loopback.discord.world import TOKEN
from loopback.waiting import until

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
        sent = int((await token.send(ephemeral=True, content="sent"))["id"])
        await token.edit(sent, content="edited")
        seen.extend(each.content for each in club.private(club.ann) if each.id == sent)
        await token.delete(sent)

    await club.type(club.bob, "join")
    club.env.bot.on_interaction = use
    await club.tap(club.ann, "Leave")
    assert seen == ["edited"]
    assert "edited" not in [each.content for each in club.private(club.ann)]


async def test_a_thread_is_opened_archived_and_deleted_by_its_id(club):
    threads = discord_internals.ThreadRequests(club.env.bot)
    thread_id = await threads.open(club.channel.id, "Trial", private=False)
    await threads.archive(thread_id)
    thread = await club.env.bot.fetch_channel(thread_id)
    assert (thread.name, thread.type, thread.archived) == ("Trial", discord.ChannelType.public_thread, True)
    await threads.delete(thread_id)
    with pytest.raises(discord.NotFound):
        await club.env.bot.fetch_channel(thread_id)


@pytest.fixture
async def connected(monkeypatch):
    """A bare bot, and the loopback Discord that it is connected to."""
    async with StandIn().serving() as stand_in:
        stand_in.add_guild()
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{stand_in.port}/api/v10")
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(stand_in.gateway.url))
        options = {"command_prefix": [], "intents": discord.Intents(guilds=True), "guild_ready_timeout": 0.05}
        async with discord_internals.ReconnectingBot(**options) as client:
            running = asyncio.create_task(client.start(TOKEN))
            await until(client.is_ready, "the login")
            yield client, stand_in
        await running


async def test_commands_are_written_and_read_as_json(connected):
    client, _ = connected
    await discord_internals.overwrite_commands(client, [{"name": "launch", "type": 4, "handler": 2}])
    (found,) = await discord_internals.registered_commands(client)
    assert (found["name"], found["type"], found["handler"]) == ("launch", 4, 2)


async def test_a_silent_gateway_is_told_from_one_that_answers(connected, monkeypatch):
    client, stand_in = connected
    assert await client.hears_from(stand_in.guilds[0].id)
    stand_in.gateway.silent = True
    monkeypatch.setattr(discord_internals, "_HEARTBEAT_SECONDS", 1)
    assert not await client.hears_from(stand_in.guilds[0].id)


async def test_a_socket_closed_before_hello_is_retried_and_logged_in_brief(connected, monkeypatch, caplog):
    client, stand_in = connected
    monkeypatch.setattr(logging.getLogger("discord.shard"), "filters", [])
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _self: 0)
    discord_internals.shorten_reconnect_logs()
    stand_in.gateway.hanging_up = 1
    stand_in.gateway.drop()
    await until(lambda: stand_in.gateway.connected, "a new connection")
    assert not client.is_closed()
    logged = [each for each in caplog.records if each.name == "discord.shard"]
    assert {(each.levelname, each.exc_info) for each in logged} == {("WARNING", None)}


async def test_the_library_does_not_sleep_long_on_a_spent_bucket(connected):
    client, _ = connected
    assert client.http.get_ratelimit("any")._max_ratelimit_timeout == discord_internals._LONGEST_SLEEP
