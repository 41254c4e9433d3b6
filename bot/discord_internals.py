"""Every use of discord.py's private or undocumented parts.

`pyproject.toml` allows only the minor version that these were tested with.
"""

from collections.abc import Callable
from typing import Any

import aiohttp
import discord
from discord import app_commands

Json = dict[str, Any]


class ReadyMadeComponents(discord.ui.LayoutView):
    """Components given as JSON, which saves building discord.py's items and collecting their cycles."""

    def __init__(self, parts: list[Json], *, v2: bool) -> None:
        super().__init__(timeout=None)
        self._parts, self._v2 = parts, v2
        untracked(self)

    def to_components(self) -> list[Json]:
        return self._parts

    def has_components_v2(self) -> bool:
        return self._v2


def untracked(view: discord.ui.LayoutView | discord.ui.Modal) -> None:
    """discord.py does not keep a stopped view. Our one listener answers every click, also after a restart."""
    view.stop()


def global_limit_trace(back_off: Callable[[float], None]) -> aiohttp.TraceConfig:
    """Takes a global 429 out of discord.py's hands, and passes its seconds to `back_off` instead.

    discord.py shuts out all other requests while the refused one sleeps. If our time-out then cancels that
    one, they stay shut out until the process ends.
    """

    async def inspect(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        response = ended.response
        if response.status == 429 and "X-RateLimit-Global" in response.headers:
            seconds = float(response.headers.get("Retry-After", 1))
            back_off(seconds)
            response.release()
            raise discord.RateLimited(seconds)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(inspect)
    return trace


async def command_payloads(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[Json]:
    """What `tree.sync()` would send."""
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]


def silence_voice_warnings() -> None:
    """The bot has no voice, so it needs neither of the libraries that discord.py warns about."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
