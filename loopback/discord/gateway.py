"""One shard of the gateway: plain text frames, and a session that can be resumed."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from loopback.discord import payloads
from loopback.discord.models import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_HEARTBEAT_MS = 41_250
_EVENTS_KEPT = 2000


class Gateway:
    def __init__(self, token: str, guilds: Callable[[], list[Json]], shard: tuple[int, int] = (0, 1)) -> None:
        self.token, self.shard = token, shard
        self.url = ""
        self.identifies = self.resumes = 0
        self.session_id: str | None = None
        self.answering = asyncio.Event()  # while it is clear, a new connection gets no HELLO
        self.answering.set()
        self.refusing = False
        self.hanging_up = 0  # this many connections are closed before HELLO
        self.silent = False  # the line stays open, but nothing gets through either way
        self.delay = 0.0
        self._guilds = guilds
        self._sequence = 0
        self._backlog: deque[tuple[int, str]] = deque(maxlen=_EVENTS_KEPT)
        self._live: asyncio.Queue[str] | None = None
        self._sockets: set[asyncio.Transport] = set()

    @property
    def connected(self) -> bool:
        return self._live is not None

    def dispatch(self, event: str, data: Json) -> None:
        """While the bot is away, the event waits for a RESUME."""
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._backlog.append((self._sequence, frame))
        if self._live and self.delay:
            asyncio.get_running_loop().call_later(self.delay, self._live.put_nowait, frame)
        elif self._live and not self.silent:
            self._live.put_nowait(frame)

    def drop(self) -> None:
        """Cut the line, without a closing handshake."""
        self._live = None
        for transport in list(self._sockets):
            transport.abort()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        await self.answering.wait()
        transport = request.transport
        if self.refusing or transport is None or transport.is_closing():
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        if self.hanging_up:
            self.hanging_up -= 1
            await socket.close(code=1001)
            return socket
        outgoing: asyncio.Queue[str] = asyncio.Queue()
        outgoing.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": _HEARTBEAT_MS}}))
        writer = asyncio.create_task(_write(outgoing, socket))
        self._sockets.add(transport)
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and not self._obey(json.loads(frame.data), outgoing):
                    await socket.close(code=4004)
        finally:
            writer.cancel()
            self._sockets.discard(transport)
            if self._live is outgoing:
                self._live = None
        return socket

    def _obey(self, frame: Json, outgoing: asyncio.Queue[str]) -> bool:
        """False for a wrong token or shard."""
        op, data = frame["op"], frame["d"]
        if op in (IDENTIFY, RESUME) and data["token"] != self.token:
            return False
        if op == HEARTBEAT and not self.silent:
            outgoing.put_nowait(json.dumps({"op": HEARTBEAT_ACK}))
        elif op == IDENTIFY:
            if tuple(data["shard"]) != self.shard:
                return False
            self._identify(outgoing)
        elif op == RESUME and data["session_id"] == self.session_id:
            self._resume(data["seq"], outgoing)
        elif op == RESUME:
            outgoing.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
        return True

    def _identify(self, outgoing: asyncio.Queue[str]) -> None:
        self.identifies += 1
        self._live, self.session_id, self._sequence = outgoing, secrets.token_hex(8), 0
        self._backlog.clear()
        guilds = self._guilds()
        ready = {
            "v": 10,
            "user": payloads.user(payloads.BOT),
            "application": payloads.application(),
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": self.session_id,
            "resume_gateway_url": self.url,
            "shard": list(self.shard),
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", guild)

    def _resume(self, last_seen: int, outgoing: asyncio.Queue[str]) -> None:
        self.resumes += 1
        self._live = outgoing
        for sequence, frame in self._backlog:
            if sequence > last_seen:
                outgoing.put_nowait(frame)
        self.dispatch("RESUMED", {})


async def _write(outgoing: asyncio.Queue[str], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outgoing.get())
