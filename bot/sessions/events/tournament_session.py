"""One tournament and its tables.

They share one lock, since the end of any hand can change them all, and whatever follows from a request is
one commit. Tables wait for people far longer than for the disk, so 25 of them hardly ever queue.
"""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import Protocol

from bot.event.stages import Stage
from bot.sessions.committer import Change
from bot.sessions.events.event_session import EventList, EventSession
from bot.sessions.table.practice_closing import close_for_a_real_table
from bot.sessions.table.session import TableSession
from bot.storage import events, replaced_entries, settings
from bot.storage.connection import Connection
from bot.storage.database import Work
from bot.table.state import Table
from bot.tournament import requests as ask
from bot.tournament.dry_run import foresee
from bot.tournament.progress import Progress
from bot.tournament.requests import Circumstances
from bot.tournament.seating import SECONDS_FOR_A_TABLE
from bot.tournament.state import Tournament
from bot.tournament.step import following, step
from bot.tournament.timing import next_tick
from bot.tournament.views import TournamentView, tournament_view

_MOST_FOR_THE_LOOP = 32  # players, whose shares by the chip model take a few milliseconds


class TournamentTables(EventList, Protocol):
    def find(self, channel_id: int) -> TableSession | None: ...
    def is_free(self, channel_id: int) -> bool: ...
    def claiming(self, channel_ids: Iterable[int]) -> AbstractContextManager[None]: ...
    def adopt(self, table: Table, *, connected: bool) -> TableSession: ...


class TournamentSession(EventSession):
    view: TournamentView

    def __init__(
        self, registry: TournamentTables, tournament: Tournament, tables: Mapping[int, Table]
    ) -> None:
        self.tournament, self._tables, self._registry = tournament, tables, registry
        self.view = tournament_view(Progress(tournament, tables))
        self._resets_noted, self._resets_read = 1, 0  # one may have come just before a restart
        super().__init__(registry)
        self._sessions: dict[int, TableSession] = {}
        for table in tables.values():
            self._adopt(table)

    @classmethod
    async def create(
        cls, registry: TournamentTables, new: Tournament, request: ask.Create, also: Work[None] | None = None
    ) -> "TournamentSession":
        session = cls(registry, new, {})
        session._connected = True
        await session.submit(request, also=also)
        session.start()
        return session

    def _adopt(self, table: Table) -> TableSession:
        session = self._sessions[table.id] = self._registry.adopt(table, connected=self._connected)
        session.tournament = self
        return session

    def foresee(self, request: ask.Request) -> Tournament:
        return foresee(self.tournament, self._tables, request, int(self._services.clock.now()))

    async def foresee_aside(self, request: ask.Request) -> Tournament:
        """The same as `foresee`, but off the event loop if it may take long."""
        if not self._is_slow(request):
            return self.foresee(request)
        return await self._committer.holding_still(lambda: asyncio.to_thread(self.foresee, request))

    def _is_slow(self, request: ask.Request) -> bool:
        """Whether a step may share a large field's prizes, which takes up to half a second."""
        may_finish = isinstance(request, ask.FinishEarly | ask.LoseChannel) or self._is_stalled
        return may_finish and self.view.is_running and len(self.tournament.remaining) > _MOST_FOR_THE_LOOP

    @property
    def _is_stalled(self) -> bool:
        return self.tournament.stalled_since is not None

    async def submit(self, request: ask.Request, *, also: Work[None] | None = None) -> TournamentView:
        await self._committer.commit(partial(self._step, request), also)
        return self.view

    async def _step(self, request: ask.Request) -> Change:
        await self._read_reset()
        before, world = self.tournament, await self._circumstances()
        stepping = partial(step, before, self._tables, request, world)
        progress = await asyncio.to_thread(stepping) if self._is_slow(request) else stepping()
        next_week = None if before.conclusion else following(progress.tournament, world.now)
        created = next_week and step(next_week, {}, ask.Create(), world)

        async def save(db: Connection) -> None:
            await events.save_progress(db, before, progress, world.now)
            if next_week and created:
                await events.save_progress(db, next_week, created, world.now)

        def publish() -> None:
            self._publish(progress)
            if created:
                TournamentSession(self._registry, created.tournament, {}).start()

        changed = progress.outcomes or progress.tournament.version != before.version
        channel_ids = (table.place.channel_id for table in progress.tables.values())
        return Change(save if changed else None, publish, self._registry.claiming(channel_ids))

    def note_reset(self) -> None:
        """Has its messages catch up with a reset of the wallets that may just have been saved."""
        self._resets_noted += 1
        self.check_soon()

    async def _read_reset(self) -> None:
        noted = self._resets_noted
        if noted != self._resets_read and not self.tournament.conclusion:
            replaced = await replaced_entries.of_event(
                self._services.db.lookups, self.place.guild_id, self.id
            )
            self.tournament, self._resets_read = replace(self.tournament, replaced=replaced), noted

    async def _check(self) -> None:
        await super()._check()
        here, tournament = self._registry.find(self.place.channel_id), self.tournament
        if (
            self.view.tables_missing
            and here
            and here.view.format.traits.practice
            and not tournament.terms.practice
        ):
            now = self._services.clock.now()
            if not tournament.terms.threads or now >= (tournament.cut_off_since or now) + SECONDS_FOR_A_TABLE:
                await close_for_a_real_table(here)
                self.check_soon()

    def _check_failed(self) -> None:
        """Stops every table, and has it say so.

        With the tournament's clock broken, no level rises and no break ends.
        """
        for session in self._sessions.values():
            session.failed()

    async def _circumstances(self) -> Circumstances:
        services, chosen = self._services, None
        if self.tournament.stage is Stage.REGISTERING:
            chosen = (await settings.load(services.db.lookups, self.place.guild_id)).at(self.place)
        seen, is_free = [session.is_seen for session in self._sessions.values()], self._registry.is_free
        return Circumstances(
            int(services.clock.now()),
            services.rng,
            channel_free=is_free(self.place.channel_id),
            reachable=self._connected and (any(seen) or not seen),
            settings=chosen,
            all_seen=all(seen),
            threads_taken=tuple(each for each in self.view.spare_threads if not is_free(each)),
        )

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

    def _next_tick(self, now: int) -> int | None:
        return next_tick(self.tournament, now)
