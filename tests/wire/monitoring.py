"""Asking a process's own metrics port."""

import json

import aiohttp

from loopback.bot_process import BotProcess
from loopback.waiting import eventually


async def fetch(bot: BotProcess, page: str) -> tuple[int, str]:
    async with aiohttp.request("GET", f"http://127.0.0.1:{bot.settings['METRICS_PORT']}/{page}") as response:
        return response.status, await response.text()


async def health_is(bot: BotProcess, status: int, state: str) -> None:
    async def reached() -> bool:
        return await fetch(bot, "health") == (status, json.dumps({"state": state}))

    await eventually(reached, f"the state {state}")
