"""The preview as its page sees it over HTTP, with no browser."""

import asyncio
import json
import random
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import aiohttp
from simcord.components import walk_components

from bot.client import StudBot
from bot.demo.run import open_preview
from bot.sessions.clock import Delays

QUICK = replace(Delays(), moment=0.02, run_out=0.02, next_hand=0.02)


class Page:
    def __init__(self, preview, http, state):
        self.preview, self.http, self.state, self.sequence = preview, http, state, 0
        http.headers["X-Simcord-Context"] = state["context"]["id"]

    async def poll(self):
        self.state = await (await self.http.get("/api/state")).json()
        return self.state

    async def until(self, words):
        async with asyncio.timeout(60):
            while words not in json.dumps((await self.poll())["messages"]):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    def button(self, label):
        parts = walk_components(
            [row for each in self.state["messages"].values() for row in each["components"]]
        )
        return [part["control_key"] for part in parts if part.get("label") == label][-1]

    async def act(self, kind, **fields):
        """From the state that this page last saw."""
        action = {
            "protocol_version": 3,
            "sequence": self.sequence + 1,
            "request_id": f"request-{self.sequence}",
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
        }
        receipt = await (await self.http.post("/api/action", json=action | {"kind": kind} | fields)).json()
        self.sequence, self.receipt = receipt["expectedSequence"], receipt
        return receipt["settlement"]

    async def type(self, text):
        assert await self.act("send_message", content=text) == "settled", self.receipt
        return json.dumps((await self.poll())["messages"])

    async def toolbar(self, **asked):
        """Returns the refusal, if any."""
        answer = await (await self.http.post("/api/action", json={"kind": "toolbar"} | asked)).json()
        await self.poll()
        return answer["refusal"]

    def tab(self, name):
        """The DMs have no name."""
        return next(each for each in self.state["demoChannels"] if each["name"] == name)

    async def go(self, name):
        await self.poll()
        assert await self.act("viewer", viewer_id=self.state["viewerId"], channel_id=self.tab(name)["id"])
        return json.dumps((await self.poll())["messages"])

    async def click(self, label):
        key = self.button(label)
        return await self.act("click", control_key=key, target_id=key.split(":")[1])


@asynccontextmanager
async def open_page(folder):
    make_bot = partial(StudBot, folder, delays=QUICK, rng=random.Random(1))
    async with open_preview(make_bot, random.Random(1)) as preview:
        origin, capability = preview.url.split("/#")
        async with aiohttp.ClientSession(origin, headers={"X-Simcord-Capability": capability}) as http:
            yield Page(preview, http, await (await http.post("/api/pages", json={})).json())


@asynccontextmanager
async def practising(folder):
    async with open_page(folder) as page:
        await page.type("/practice")
        await page.until("Visitor to act")
        yield page


async def play_a_move(page):
    """The regulars move as the page polls, and the visitor folds where they can."""
    guild = page.preview.guild
    guild.regulars.pause = 0
    await page.poll()
    table = guild.bot.registry.find(int(page.state["channelId"]))
    if table and table.view.on_turn and table.view.on_turn.name == "Visitor":
        await page.type(f"/{table.view.hand.options.when_absent.intent}")
    await asyncio.sleep(0.02)


async def play_until(page, done):
    async with asyncio.timeout(120):
        while not done():
            await play_a_move(page)
