"""The optional port with a health check and Prometheus metrics. It shows counts, and nothing of any game."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import StrEnum
from types import SimpleNamespace

import aiohttp
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Enum, Gauge, ProcessCollector
from prometheus_client.exposition import CONTENT_TYPE_LATEST, generate_latest

from bot.client import StudBot
from bot.console.wording import Failure


class State(StrEnum):
    STANDBY = "standby"
    CONNECTING = "connecting"
    PLAYING = "playing"
    DATABASE_AWAY = "database-away"


class Monitor:
    def __init__(self) -> None:
        self.has_database: Callable[[], bool] = lambda: True
        self._bot: StudBot | None = None
        self._metrics = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._state = Enum("stud_state", "What the process is doing", states=list(State), registry=registry)
        self._servers = Gauge("stud_servers", "Servers on this process's shards", registry=registry)
        self._tables = Gauge("stud_tables", "Open tables", registry=registry)
        self._events = Gauge("stud_events", "Tournaments and cash nights", registry=registry)
        self._writes = Gauge("stud_waiting_writes", "Writes that wait for the database", registry=registry)
        self._interactions = Counter("stud_interactions", "Clicks and commands", registry=registry)
        self._requests = Counter(
            "stud_discord_requests", "Requests that Discord answered", ["token", "status"], registry=registry
        )

    def watch(self, bot: StudBot) -> None:
        """Before the login."""
        self._bot = bot
        bot.trace.on_request_end.append(self._count_request)
        bot.add_listener(self._count_interaction, "on_interaction")

    async def _count_interaction(self, _interaction: object) -> None:
        self._interactions.inc()

    async def _count_request(
        self, _session: object, _context: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        token = "bot" if "Authorization" in ended.headers else "interaction"
        self._requests.labels(token, ended.response.status).inc()

    def _present_state(self) -> State:
        if (bot := self._bot) is None:
            return State.STANDBY
        if not self.has_database():
            return State.DATABASE_AWAY
        connected = bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())
        return State.PLAYING if connected else State.CONNECTING

    async def _health(self, _request: web.Request) -> web.Response:
        state = self._present_state()
        status = 200 if state in (State.PLAYING, State.STANDBY) else 503
        return web.json_response({"state": state}, status=status)

    async def _scrape(self, _request: web.Request) -> web.Response:
        self._state.state(self._present_state())
        if (bot := self._bot) and bot.is_ready():
            self._servers.set(len(bot.guilds))
            self._tables.set(sum(not each.view.closed for each in bot.registry.sessions()))
            self._events.set(len(bot.registry.events))
            self._writes.set(bot.registry.services.db.waiting_writes)
        return web.Response(
            body=generate_latest(self._metrics), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._scrape)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except (OSError, UnicodeError) as error:
                raise Failure("cannot-listen", host=host, port=port, cause=error) from None
            yield
        finally:
            await runner.cleanup()
