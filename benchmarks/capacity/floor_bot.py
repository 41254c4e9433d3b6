"""The floor: a bare discord.py bot that makes the real bot's requests, with ready-made bodies."""

import asyncio
import json
import os
from collections import deque
from collections.abc import Iterator
from io import BytesIO
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import discord

from bot.discord_internals import ReadyMadeComponents, TokenRequests
from loopback.launcher import aim_at_loopback

RECORDING, PICTURE = "requests.json", "picture.png"


class FloorBot(discord.AutoShardedClient):
    def __init__(self, requests: list[dict[str, Any]], clicks: int) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._requests: Iterator[dict[str, Any]] = cycle(requests)
        self._for_each_click, self._owed = len(requests) / clicks, 0.0
        self._replies: deque[tuple[TokenRequests, int]] = deque()
        self._posts: deque[discord.Message] = deque(maxlen=1000)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await interaction.response.defer()
        count, self._owed = divmod(self._owed + self._for_each_click, 1)
        await asyncio.gather(*(self._make(each, interaction) for each in islice(self._requests, int(count))))

    async def _make(self, request: dict[str, Any], interaction: discord.Interaction) -> None:
        token, channel = TokenRequests(interaction), self.get_partial_messageable(interaction.channel_id or 0)
        fields: dict[str, Any] = {"view": ReadyMadeComponents(request["components"], v2=request["v2"])}
        if request["content"]:
            fields["content"] = request["content"]
        files = [discord.File(BytesIO(bytes(request["upload"])), PICTURE)] if request["upload"] else []
        new: dict[str, Any] = {"files": files} if files else {}
        changed: dict[str, Any] = {"attachments": files} if files else {}
        match request["route"]:
            case "edit_original" | "edit_follow_up":
                await token.edit(None, **fields, **changed)
            case "follow_up":
                sent = await token.send(ephemeral=True, **fields, **new)
                self._replies.append((token, int(sent["id"])))
            case "delete_reply" if self._replies:
                owner, message_id = self._replies.popleft()
                await owner.delete(message_id)
            case "post":
                self._posts.append(await channel.send(**fields, **new))
            case "edit":
                panel_id = int(str(dict(interaction.data or {}).get("custom_id")))
                await channel.get_partial_message(panel_id).edit(**fields, **changed)
            case "delete" if self._posts:
                await self._posts.popleft().delete()


if __name__ == "__main__":
    aim_at_loopback()
    FloorBot(**json.loads(Path(RECORDING).read_text(encoding="utf-8"))).run(os.environ["DISCORD_TOKEN"])
