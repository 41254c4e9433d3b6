"""Every use of discord.py's private or undocumented parts.

`pyproject.toml` allows only the minor version that these were tested with.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal

import aiohttp
import discord
import yarl
from discord import app_commands
from discord.ext import commands
from discord.gateway import ReconnectWebSocket
from discord.http import MultipartParameters, handle_message_parameters, json_or_text
from discord.shard import Shard
from discord.webhook.async_ import async_context, interaction_message_response_params

Json = dict[str, Any]

_LONGEST_SLEEP = 6  # a little over a channel's window of five seconds
_LONGEST_FOLLOW_UP_SLEEP = 2  # one interaction's window
_HEARTBEAT_SECONDS = 4
_SECONDS_TO_CONNECT = 5  # how long before its turn to identify a shard opens its socket
_OLD_MESSAGE_EDITS = 30046


class ReadyMadeComponents(discord.ui.LayoutView):
    """Components given as JSON, which saves building discord.py's items."""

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


class KeptAttachment:
    """In an edit's attachments. The library's own class needs a size and URLs, which Discord does not."""

    def __init__(self, attachment_id: str, filename: str) -> None:
        self._fields = {"id": attachment_id, "filename": filename}

    def to_dict(self) -> Json:
        return self._fields


class TokenRequests:
    """Requests with an interaction's token. The library's own need the whole interaction kept in memory."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._names = (interaction.application_id, interaction.token)
        self._id, self._session = interaction.id, interaction._session

    async def answer_with_update(self, **fields: Any) -> None:
        """A click's first answer, which edits the message that was clicked."""
        kind = discord.InteractionResponseType.message_update.value
        body = interaction_message_response_params(type=kind, **fields)
        await async_context.get().create_interaction_response(
            self._id, self._names[1], session=self._session, params=body
        )

    async def send(self, *, ephemeral: bool, **fields: Any) -> Any:
        with handle_message_parameters(flags=discord.MessageFlags(ephemeral=ephemeral), **fields) as body:
            return await async_context.get().execute_webhook(*self._names, wait=True, **self._sending(body))

    async def edit(self, message_id: int | None, **fields: Any) -> Any:
        """None is the interaction's original: its first answer, or the message that was clicked."""
        adapter = async_context.get()
        with handle_message_parameters(**fields) as body:
            if message_id is None:
                return await adapter.edit_original_interaction_response(*self._names, **self._sending(body))
            return await adapter.edit_webhook_message(*self._names, message_id, **self._sending(body))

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


class MessageRequests:
    """With the bot's token. They give Discord's JSON, of which the library would build a whole message."""

    def __init__(self, client: discord.Client) -> None:
        self._http = client.http

    async def post(self, channel_id: int, *, silent: bool, **fields: Any) -> Any:
        flags = discord.MessageFlags(suppress_notifications=silent)
        with handle_message_parameters(flags=flags, **fields) as body:
            return await self._http.send_message(channel_id, params=body)

    async def edit(self, channel_id: int, message_id: int, **fields: Any) -> Any:
        with handle_message_parameters(**fields) as body:
            return await self._http.edit_message(channel_id, message_id, params=body)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._http.delete_message(channel_id, message_id)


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


def is_hidden_from_bot(channel: discord.abc.GuildChannel) -> bool:
    """Discord sends such a channel with this name, and with an overwrite that denies everyone."""
    return channel.name == "___hidden___"


class ThreadRequests:
    """By id. The library's own need the channel in its cache, which a restart or archiving can empty."""

    def __init__(self, client: discord.Client) -> None:
        self._http = client.http

    async def open(self, channel_id: int, name: str, *, private: bool) -> int:
        kinds = discord.ChannelType
        thread = await self._http.start_thread_without_message(
            channel_id,
            name=name,
            auto_archive_duration=1440,
            type=kinds.private_thread.value if private else kinds.public_thread.value,
        )
        return int(thread["id"])

    async def archive(self, thread_id: int) -> None:
        await self._http.edit_channel(thread_id, archived=True)

    async def delete(self, thread_id: int) -> None:
        await self._http.delete_channel(thread_id)


async def delete_scheduled_event(client: discord.Client, guild_id: int, event_id: int) -> None:
    """By id. The library's own would fetch it first."""
    await client.http.delete_scheduled_event(guild_id, event_id)


class Limited(discord.RateLimited):
    def __init__(self, seconds: float, scope: Literal["target", "server", "route"]) -> None:
        """`scope` is what has to wait: requests of this kind to one target, in one server, or all of them."""
        super().__init__(seconds)
        self.scope = scope


def rate_limit_trace(back_off: Callable[[float], None]) -> aiohttp.TraceConfig:
    """Raises a long or global 429 at once, where discord.py would sleep on it until our time-out.

    During a global one it would also shut out all other requests, and a time-out would leave them shut out
    until the process ends. `back_off` gets the seconds of that kind instead.
    """

    async def inspect(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        response = ended.response
        if response.status != 429:
            return
        body, seconds = await json_or_text(response), float(response.headers.get("Retry-After", 1))
        if isinstance(body, dict) and body.get("code") == _OLD_MESSAGE_EDITS:
            raise discord.HTTPException(response, body)
        if "Via" not in response.headers:  # it comes from Cloudflare, which may have blocked one route alone
            raise Limited(seconds, "route")
        if "X-RateLimit-Global" in response.headers:
            back_off(seconds)
            raise Limited(seconds, "target")
        follow_up = ended.method == "POST" and "/webhooks/" in ended.url.path
        if follow_up and response.headers.get("X-RateLimit-Scope") == "shared":
            raise Limited(seconds, "server")
        if seconds > (_LONGEST_FOLLOW_UP_SLEEP if follow_up else _LONGEST_SLEEP):
            raise Limited(seconds, "target")

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(inspect)
    return trace


class ReconnectingBot(commands.AutoShardedBot):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # Gives the seconds until a shard's turn. The library spaces only one process's own shards.
        self.book_identify: Callable[[], Awaitable[float]] | None = None
        self._identify_at: dict[int | None, float] = {}

    async def _approach_turn(self, shard_id: int) -> None:
        """The library gives up on a socket that has not identified in a minute, and a queue can be longer."""
        if self.book_identify:
            seconds = await self.book_identify()
            self._identify_at[shard_id] = time.monotonic() + seconds
            await asyncio.sleep(seconds - _SECONDS_TO_CONNECT)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.book_identify:
            await asyncio.sleep(self._identify_at.pop(shard_id, 0) - time.monotonic())
        else:
            await super().before_identify_hook(shard_id, initial=initial)

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        """Any failure of a shard's connection leads to another try, with the library's back-off.

        Left alone, it ends the process for those that it does not list, such as a socket closed before HELLO.
        """
        # It also sleeps before a request whose bucket is spent, and accepts no shorter limit than 30 s.
        self.http.max_ratelimit_timeout = _LONGEST_SLEEP
        await self._approach_turn(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)
        shard = self.shards[shard_id]._parent
        shard._handled_exceptions = (Exception,)

        async def reconnect() -> None:
            await self._approach_turn(shard_id)
            await Shard.reconnect(shard)

        async def reidentify(exc: ReconnectWebSocket) -> None:
            if not exc.resume:
                self.dispatch("shard_disconnect", shard_id)  # the library would say so only after the wait
                await self._approach_turn(shard_id)
            await Shard.reidentify(shard, exc)

        vars(shard).update(reconnect=reconnect, reidentify=reidentify)

    async def hears_from(self, guild_id: int) -> bool:
        """Whether the gateway is really there. The library takes a minute to notice a silent line."""
        if self.get_shard((guild_id >> 22) % (self.shard_count or 1)) is None:
            return False  # it is still waiting for its turn to identify
        socket, asked_at = self._get_websocket(guild_id), time.perf_counter()
        heart = socket._keep_alive
        if heart is None or not socket.open:
            return False
        with suppress(OSError, aiohttp.ClientError, discord.ConnectionClosed):
            for step in range(_HEARTBEAT_SECONDS * 20):
                if heart._last_recv > asked_at:
                    return True
                # Discord allows 120 messages a minute on one connection.
                if step % 20 == 0 and time.perf_counter() - heart._last_send > 1:
                    await socket.send_heartbeat(heart.beat())
                await asyncio.sleep(0.05)
        return False


def shorten_reconnect_logs() -> None:
    """A lost connection is routine, but the library logs each as an error with a traceback."""

    def shorten(record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, OSError | aiohttp.ClientError | discord.DiscordException | ReconnectWebSocket):
            record.msg, record.args = f"{record.getMessage()} ({type(error).__name__})", None
            record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
        return True

    logging.getLogger("discord.shard").addFilter(shorten)


async def registered_commands(client: discord.Client) -> list[Any]:
    """As JSON, since the library has no class for an Entry Point command."""
    return await client.http.get_global_commands(client.application_id or 0)


async def overwrite_commands(client: discord.Client, payloads: list[Any]) -> None:
    await client.http.bulk_upsert_global_commands(client.application_id or 0, payloads)


async def command_payloads(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[Json]:
    """What `tree.sync()` would send."""
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]


def silence_voice_warnings() -> None:
    """The bot has no voice, so it needs neither of the libraries that discord.py warns about."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
