import asyncio

import discord as library
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot import discord_internals
from loopback.discord.world import TOKEN
from loopback.waiting import until


async def test_a_shard_waits_for_its_turn_before_it_opens_a_socket(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api/v10")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{discord.port}/"))
    monkeypatch.setattr(discord_internals, "_SECONDS_TO_CONNECT", 0)
    gateway, booked, turn = discord.gateway, [], asyncio.Event()
    bot = discord_internals.ReconnectingBot(
        command_prefix=library.ext.commands.when_mentioned,
        intents=library.Intents(guilds=True),
        shard_count=1,
    )

    async def book():
        booked.append(len(opened))
        await turn.wait()
        turn.clear()
        return 0.05

    connect, opened = bot.http.ws_connect, []
    monkeypatch.setattr(bot.http, "ws_connect", lambda url: opened.append(url) or connect(url))
    bot.book_identify = book
    async with bot:
        running = asyncio.create_task(bot.start(TOKEN))
        await until(lambda: booked)
        assert not await bot.hears_from(1)
        turn.set()
        await until(lambda: gateway.identifies == 1 and bot.shards)
        gateway.session_id = None  # so it cannot resume, as after an outage at Discord
        gateway.drop()
        await until(lambda: len(booked) == 2)
        assert gateway.identifies == 1
        turn.set()
        await until(lambda: gateway.identifies == 2)
        running.cancel()
    # The library's time-outs start with a socket. The one in between was the attempt to resume.
    assert (booked, len(opened)) == ([0, 2], 3)
