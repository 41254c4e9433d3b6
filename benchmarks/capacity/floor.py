"""What the same requests cost a bot that has nothing else to do."""

import asyncio
import json
import re
from functools import partial

from benchmarks.capacity.figures import Figures, watch
from benchmarks.capacity.floor_bot import PICTURE, RECORDING
from benchmarks.capacity.load import beating
from benchmarks.capacity.setup import WARM_UP_SECONDS, empty_stage
from loopback.discord.message_bodies import write
from loopback.discord.models import COMPONENTS_V2, EPHEMERAL, Call, Json, Message


def _ready_made(call: Call) -> Json:
    """Every picture gets one name, so that any edit fits any message."""
    body = call.body or {}
    components = re.sub(r'attachment://[^"]+', f"attachment://{PICTURE}", json.dumps(body.get("components")))
    return {
        "route": call.route,
        "content": body.get("content"),
        "components": json.loads(components) or [],
        "v2": bool((body.get("flags") or 0) & COMPONENTS_V2),
        "upload": call.uploaded_bytes,
    }


async def floor(real: Figures, tables: int, seconds: float) -> Figures:
    requests = [_ready_made(call) for call in real.calls if call.route != "answer"]
    seat = next(each for each in requests if each["route"] == "edit_original" and each["upload"])
    body = {"components": seat["components"], "flags": COMPONENTS_V2, "attachments": []}
    async with empty_stage(tables) as stage:
        bot, discord, clicks = stage.bot, stage.bot.discord, []
        recording = json.dumps({"requests": requests, "clicks": real.clicks})
        (bot.folder / RECORDING).write_text(recording, encoding="utf-8")
        bot.launcher = "benchmarks.capacity.floor_bot"
        # It spreads its requests over tokens and channels without regard to their limits.
        discord.limits.enforced = False
        discord.watchers.clear()
        await bot.start()
        for table in stage.tables:
            player = table.players[0]
            panel = write(discord, Message(table.channel), body, [PICTURE])
            private = write(discord, Message(table.channel, player, flags=EPHEMERAL), body, [PICTURE])
            clicks.append(partial(discord.click, player, private, str(panel.id)))
        with beating(clicks, stage.chance):
            await asyncio.sleep(WARM_UP_SECONDS)
            return await watch(bot, [], seconds)
