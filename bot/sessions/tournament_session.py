"""One tournament and its tables.

They share one lock, since the end of any hand can change them all, and whatever follows from a request is
one commit. Tables wait for people far longer than for the disk, so 25 of them hardly ever queue.
"""

import asyncio
from collections.abc import Mapping
from contextlib import nullcontext

from bot.sessions.event_session import EventSession
from bot.sessions.registry import Registry
from bot.sessions.session import Session
from bot.storage import events, settings
from bot.storage.connection import Connection
from bot.storage.database import Work
from bot.table import requests as table_ask
from bot.table.place import Place
from bot.table.state import Table
from bot.tournament import requests as ask
from bot.tournament.progress import Progress
from bot.tournament.requests import Circumstances
from bot.tournament.state import Stage, Tournament
from bot.tournament.step import following, step
from bot.tournament.timing import next_tick
from bot.tournament.views import TournamentView, tournament_view


class TournamentSession(EventSession):
    view: TournamentView

    def __init__(self, registry: Registry, tournament: Tournament, tables: Mapping[int, Table]) -> None:
        """Nothing runs by itself until `set_connected`."""
        self.tournament, self._tables = tournament, tables
        self.view = tournament_view(Progress(tournament, tables))
        super().__init__(registry, tournament.id, tournament.place)
        self._sessions: dict[int, Session] = {}
        for table in tables.values():
            self._adopt(table)

    @classmethod
    async def create(
        cls, registry: Registry, tournament: Tournament, request: ask.Create, also: Work[None] | None = None
    ) -> "TournamentSession":
        session = cls(registry, tournament, {})
        session._connected = True
        await session.submit(request, also=also)
        registry.add_event(session)
        return session

    def _adopt(self, table: Table) -> Session:
        session = self._sessions[table.id] = self._registry.adopt(table, connected=self._connected)
        session.director = self
        return session

    async def submit(self, request: ask.Request, *, also: Work[None] | None = None) -> TournamentView:
        # Shielded, or a cancelled caller could leave memory behind the database.
        return await asyncio.shield(self._apply(request, also))

    async def submit_at(self, table_id: int, request: table_ask.Request, also: Work[None] | None) -> None:
        await self._apply(ask.AtTable(table_id, request), also)

    async def _apply(self, request: ask.Request, also: Work[None] | None) -> TournamentView:
        async with self._lock:
            before, world = self.tournament, await self._circumstances()
            at_table = self._sessions.get(request.table_id) if isinstance(request, ask.AtTable) else None
            with at_table.pausing_on_a_fault() if at_table else nullcontext():
                progress = step(before, self._tables, request, world)
            next_week = None if before.conclusion else following(progress.tournament, world.now)
            created = next_week and step(next_week, {}, ask.Create(), world)

            async def save(db: Connection) -> None:
                if also:
                    await also(db)
                if not self._deleted:
                    await events.save_progress(db, before, progress, world.now)
                if next_week and created:
                    await events.save_progress(db, next_week, created, world.now)

            with self._registry.claiming(table.place.channel_id for table in progress.tables.values()):
                if also or progress.outcomes or progress.tournament.version != before.version:
                    await self._services.db.transaction(save)
                self._publish(progress)
            if created:
                self._registry.add_event(TournamentSession(self._registry, created.tournament, {}))
            return self.view

    async def _circumstances(self) -> Circumstances:
        services, chosen = self._services, None
        if self.tournament.stage is Stage.REGISTERING:
            chosen = (await settings.load(services.db.lookups, self.place.guild_id)).at(self.place)
        seen = not self._sessions or any(session.is_seen for session in self._sessions.values())
        free = self._registry.is_free(self.place.channel_id)
        return Circumstances(int(services.clock.now()), services.rng, free, self._connected and seen, chosen)

    def _publish(self, progress: Progress) -> None:
        self.tournament, self._tables = progress.tournament, progress.tables
        for table in (outcome.table for outcome in progress.outcomes.values()):
            if table.id in self._sessions:
                self._sessions[table.id].publish(table)
            else:
                self._adopt(table).restart_turn()
            if table.closed:
                del self._sessions[table.id]
        self._show(tournament_view(progress))

    async def _tick(self, *, channel_gone: bool) -> None:
        await self.submit(ask.LoseChannel() if channel_gone else ask.Tick())

    def _next_tick(self, now: int) -> int | None:
        return next_tick(self.tournament, now)

    async def _use_thread(self, place: Place) -> None:
        await self.submit(ask.AddThread(place))

    async def rename(self, player_id: int, name: str) -> None:
        await self.submit(table_ask.Rename(player_id, name) if name else table_ask.Forget(player_id))

    async def remove(self, player_id: int) -> None:
        await self.submit(ask.Quit(player_id, kicked=True))
