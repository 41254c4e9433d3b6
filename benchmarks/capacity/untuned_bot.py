"""The real bot with one of its tuning tricks taken out, as named by the variable WITHOUT."""

import asyncio
import os
import runpy
from collections.abc import Sequence
from io import BytesIO
from typing import Any
from unittest.mock import patch

import discord
from discord.components import _component_factory
from discord.ui.view import _component_to_item
from PIL import Image

from bot.poker.games import Game
from bot.storage.connection import Connection
from bot.ui.picture.palette import palette


class _UncompressedStrip:
    def __init__(self, canvas: Image.Image) -> None:
        self.canvas = canvas
        self.deflated = range(canvas.width * canvas.height // 8)  # the cache asks only for its length


def _pillows_png(strips: Sequence[_UncompressedStrip], game: Game | None) -> bytes:
    whole, top = Image.new("L", (strips[0].canvas.width, sum(each.canvas.height for each in strips))), 0
    for strip in strips:
        whole.paste(strip.canvas, (0, top))
        top += strip.canvas.height
    whole.putpalette(palette(game))
    file = BytesIO()
    whole.save(file, "PNG", compress_level=1)
    return file.getvalue()


class _LibraryItems(discord.ui.LayoutView):
    def __init__(self, parts: list[Any], *, v2: bool) -> None:
        super().__init__(timeout=None)
        for component in filter(None, map(_component_factory, parts)):
            self.add_item(_component_to_item(component))
        self.stop()


def _at_once(_priority: object) -> asyncio.Future[None]:
    turn = asyncio.get_running_loop().create_future()
    turn.set_result(None)
    return turn


# Each is replaced before any module that imports it is loaded.
TRICKS: dict[str, dict[str, object]] = {
    "drawing-queue": {"bot.ui.delivery.drawing_queue.turn_to_draw": _at_once},
    "collector-settings": {"bot.console.serve._tune_garbage_collector": lambda: None},
    "switch-interval": {"bot.console.serve._share_the_interpreter_often": lambda: None},
    "direct-saves": {"bot.storage.connection.SqliteConnection.directly": Connection.directly},
    "png-writer": {
        "bot.ui.picture.png.strip_of": _UncompressedStrip,
        "bot.ui.picture.png.to_png": _pillows_png,
    },
    "ready-made-components": {"bot.discord_internals.ReadyMadeComponents": _LibraryItems},
}

if __name__ == "__main__":
    for target, plain in TRICKS.get(os.environ["WITHOUT"], {}).items():
        patch(target, plain).start()
    runpy.run_module("loopback.launcher", run_name="__main__")
