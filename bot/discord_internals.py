"""Every use of discord.py's private or undocumented parts.

`pyproject.toml` allows only the minor version that these were tested with.
"""

from collections.abc import Callable
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.http import MultipartParameters, handle_message_parameters
from discord.webhook.async_ import async_context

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


class TokenRequests:
    """Requests with an interaction's token. The library's own need the whole interaction kept in memory."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._names = (interaction.application_id, interaction.token)
        self._session = interaction._session

    async def send(self, *, ephemeral: bool, **fields: Any) -> int:
        with handle_message_parameters(flags=discord.MessageFlags(ephemeral=ephemeral), **fields) as body:
            sent = await async_context.get().execute_webhook(*self._names, wait=True, **self._sending(body))
        return int(sent["id"]) if sent else 0

    async def edit(self, message_id: int | None, **fields: Any) -> None:
        """None is the interaction's original: its first answer, or the message that was clicked."""
        adapter = async_context.get()
        with handle_message_parameters(**fields) as body:
            if message_id is None:
                await adapter.edit_original_interaction_response(*self._names, **self._sending(body))
            else:
                await adapter.edit_webhook_message(*self._names, message_id, **self._sending(body))

    async def delete(self, message_id: int | None) -> None:
        adapter = async_context.get()
        if message_id is None:
            await adapter.delete_original_interaction_response(*self._names, session=self._session)
        else:
            await adapter.delete_webhook_message(*self._names, message_id, session=self._session)

    def _sending(self, body: MultipartParameters) -> dict[str, Any]:
        return {
            "session": self._session,
            "payload": body.payload,
            "multipart": body.multipart,
            "files": body.files,
        }


def watch_last_messages(client: discord.Client, tell: Callable[[int, int], None]) -> None:
    """Tells the id of each interaction's channel, and of that channel's newest message.

    Discord sends both, but the library keeps its cached channel, which no message event ever updates.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def watching(data: Any) -> None:
        parse(data)
        if (channel := data.get("channel")) and channel.get("last_message_id"):
            tell(int(channel["id"]), int(channel["last_message_id"]))

    parsers["INTERACTION_CREATE"] = watching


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
