"""The HTTP server. A request passes faults, the token check and rate limits on the way to its route."""

import asyncio
import json
import random
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from aiohttp import web

from loopback.discord import bot_routes, interaction_routes
from loopback.discord.faults import Fault, Mishap
from loopback.discord.limits import Limits, TooManyRequests
from loopback.discord.models import ApiError, Call
from loopback.discord.world import TOKEN, World

Route = Callable[[World, Call], Any]

REAL_LATENCY = (0.15, 0.4)
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_ROUTES: list[tuple[str, str, Route]] = [
    ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", interaction_routes.answer),
    ("PATCH", f"{_WEBHOOK}/messages/@original", interaction_routes.edit_original),
    ("GET", f"{_WEBHOOK}/messages/@original", interaction_routes.get_original),
    ("DELETE", f"{_WEBHOOK}/messages/@original", interaction_routes.delete_reply),
    ("PATCH", f"{_WEBHOOK}/messages/{{message_id}}", interaction_routes.edit_follow_up),
    ("DELETE", f"{_WEBHOOK}/messages/{{message_id}}", interaction_routes.delete_reply),
    ("POST", _WEBHOOK, interaction_routes.follow_up),
    ("POST", "/channels/{channel_id}/messages", bot_routes.post),
    ("PATCH", _MESSAGE, bot_routes.edit),
    ("DELETE", _MESSAGE, bot_routes.delete),
    ("GET", "/channels/{channel_id}", bot_routes.get_channel),
    ("PATCH", "/channels/{channel_id}", bot_routes.edit_channel),
    ("POST", "/channels/{channel_id}/threads", bot_routes.open_thread),
    ("POST", "/users/@me/channels", bot_routes.open_dm),
    ("GET", "/users/@me", bot_routes.me),
    ("GET", "/oauth2/applications/@me", bot_routes.application),
    ("GET", "/gateway/bot", bot_routes.gateway),
    ("GET", "/applications/{application_id}/commands", bot_routes.list_commands),
    ("PUT", "/applications/{application_id}/commands", bot_routes.set_commands),
]


class StandIn(World):
    def __init__(
        self, *, keep_bodies: bool = True, latency: tuple[float, float] = (0, 0), shards: int = 1
    ) -> None:
        """`latency` is the least and most seconds of a round trip, such as `REAL_LATENCY`."""
        super().__init__(shards)
        self._latency = latency
        for gateway in self.gateways:
            gateway.delay = latency[0] / 2
        self.port = 0
        self.calls: list[Call] = []
        self.limits = Limits()
        self._faults: list[Fault] = []
        self.keep_bodies = keep_bodies

    def inject(self, fault: Fault) -> Fault:
        self._faults.append(fault)
        return fault

    @asynccontextmanager
    async def serving(self) -> AsyncIterator["StandIn"]:
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/", self.gateway.serve)
        for shard, gateway in enumerate(self.gateways):
            app.router.add_get(f"/shard/{shard}", gateway.serve)
        for method, template, route in _ROUTES:
            app.router.add_route(method, f"/api/v10{template}", partial(self._handle, template, route))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = runner.addresses[0][1]
        for shard, gateway in enumerate(self.gateways):
            gateway.url = f"ws://127.0.0.1:{self.port}/shard/{shard}"
        try:
            yield self
        finally:
            for fault in self._faults:
                fault.lift()
            for gateway in self.gateways:
                gateway.answering.set()
                gateway.drop()
            await runner.cleanup()

    async def _handle(self, template: str, route: Route, request: web.Request) -> web.Response:
        try:
            call = await self._read(template, route, request)
        except ConnectionError:  # the bot was killed in mid-sentence
            return web.Response(status=400)
        if one_way := random.uniform(*self._latency) / 2:
            await asyncio.sleep(one_way)
            call.at = time.monotonic()
        self.calls.append(call)
        fault = next((each for each in self._faults if each.strikes(call)), None)
        act = partial(self._respond, route, call, request.headers.get("Authorization"))
        response = await _misbehave(fault, act, request) if fault else act()
        call.status = response.status
        if not self.keep_bodies:
            call.body = None
        if one_way:
            await asyncio.sleep(one_way)
        return response

    async def _read(self, template: str, route: Route, request: web.Request) -> Call:
        params, raw = dict(request.match_info), await request.read()
        token = params.get("interaction_token") or params.get("webhook_token")
        call = Call(route.__name__, request.method, template, params, by_bot_token=token is None)
        if asked := self.interactions.get(token or ""):
            call.channel_id = asked.channel.id
        elif "channel_id" in params:
            call.channel_id = int(params["channel_id"])
        if request.content_type == "multipart/form-data":
            raw, call.files, call.uploaded_bytes = _split_form(raw)
        call.body = json.loads(raw) if raw else None
        return call

    def _respond(self, route: Route, call: Call, authorization: str | None) -> web.Response:
        headers = {}
        try:
            if call.by_bot_token and authorization != f"Bot {TOKEN}":
                raise ApiError(401, 0, "401: Unauthorized")
            channel = self.channels.get(call.channel_id or 0)
            headers = self.limits.spend(call, channel.guild if channel else None)
            result = route(self, call)
        except TooManyRequests as refusal:
            return _json(429, refusal.body, refusal.headers)
        except ApiError as error:
            call.code = error.code
            return _json(error.status, {"message": str(error), "code": error.code}, headers)
        return web.Response(status=204, headers=headers) if result is None else _json(200, result, headers)


async def _misbehave(fault: Fault, act: Callable[[], web.Response], request: web.Request) -> web.Response:
    match fault.mishap:
        case Mishap.RATE_LIMIT | Mishap.GLOBAL_RATE_LIMIT:
            refusal = TooManyRequests(fault.retry_after, everywhere=fault.mishap is Mishap.GLOBAL_RATE_LIMIT)
            return _json(429, refusal.body, refusal.headers)
        case Mishap.CLOUDFLARE_RATE_LIMIT:
            return web.Response(
                status=429, text="error code: 1015", headers={"Retry-After": f"{fault.retry_after:.0f}"}
            )
        case Mishap.ERROR_500:
            return _json(500, {"message": "500: Internal Server Error", "code": 0}, {})
        case Mishap.ERROR_502_AFTER_EFFECT:
            act()
            return web.Response(status=502, text="Bad Gateway")
        case Mishap.LAND_LATE:
            await fault.lifted.wait()
            return act()
        case Mishap.SLOW_RESPONSE:
            response = act()
            await fault.lifted.wait()
            return response
        case Mishap.REJECT:
            return _json(*fault.error, {})
        case Mishap.HANG:
            await fault.lifted.wait()
        case Mishap.RESET if request.transport:
            request.transport.abort()
    return web.Response(status=503, text="upstream connect error")


def _json(status: int, body: object, headers: dict[str, str]) -> web.Response:
    # discord.py wants exactly this type, and takes a 429 without Via for a ban.
    fixed = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers | fixed)


def _split_form(raw: bytes) -> tuple[bytes, list[str], int]:
    """The JSON part, and the files' names and size. aiohttp's own reader is too slow beside a benchmark."""
    payload, files, size = b"", [], 0
    for part in raw.split(raw[: raw.index(b"\r\n")])[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if named := re.search(rb'filename="(.*?)"', head):
            if not content.strip():
                raise web.HTTPBadRequest(text="an empty upload")
            files.append(named[1].decode())
            size += len(content)
        elif b'name="payload_json"' in head:
            payload = content
    return payload, files, size
