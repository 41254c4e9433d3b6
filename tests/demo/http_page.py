"""The preview as its page sees it over HTTP, with no browser."""

import asyncio
import json
import random
from contextlib import asynccontextmanager
from dataclasses import replace

import aiohttp
from simcord.components import walk_components

from bot.client import StudBot
from bot.demo.clock import WallClock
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
    async with open_preview(
        StudBot(folder, delays=QUICK, clock=WallClock(), rng=random.Random(1))
    ) as preview:
        origin, capability = preview.url.split("/#")
        async with aiohttp.ClientSession(origin, headers={"X-Simcord-Capability": capability}) as http:
            yield Page(preview, http, await (await http.post("/api/pages", json={})).json())


@asynccontextmanager
async def practising(folder):
    async with open_page(folder) as page:
        await page.type("/practice")
        await page.until("Visitor to act")
        yield page
