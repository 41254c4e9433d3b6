"""Runs the unchanged `stud-dealer`, with discord.py aimed at a loopback port instead of Discord."""

import json
import os
import sys
from functools import partial
from typing import Any

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def aim_at_loopback() -> None:
    port = int(os.environ["WIRE_PORT"])
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    # The stand-in has an address for each shard, so a process can have only one.
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(
        f"ws://127.0.0.1:{port}/shard/{os.environ.get('SHARD_IDS', 0)}"
    )


def _hurry(tuning: dict[str, Any]) -> None:
    from bot import client
    from bot.sessions.clock import Delays
    from bot.ui.delivery import discord_errors, rate_limiter

    vars(client)["Delays"] = partial(Delays, **tuning["delays"])
    discord_errors.REQUEST_SECONDS = tuning["request_seconds"] or discord_errors.REQUEST_SECONDS
    rate_limiter.REQUESTS_A_SECOND = tuning["requests_a_second"] or rate_limiter.REQUESTS_A_SECOND


if __name__ == "__main__":
    from bot.cli import main

    aim_at_loopback()
    _hurry(json.loads(os.environ["WIRE_TUNING"]))
    sys.exit(main())
