"""Every open table, by channel, and every event. Its users know it through `protocols.py`."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakValueDictionary

from bot.poker.refusal import Refusal
from bot.sessions.events.event_session import EventSession
from bot.sessions.feed import Audience
from bot.sessions.limits import RateLimits
from bot.sessions.services import Services
from bot.sessions.table.invitations import call_back, is_kept_open
from bot.sessions.table.joining import follow_waiting_list
from bot.sessions.table.rebuys import rebuy_automatically
from bot.sessions.table.seat_changes import SeatChanges
from bot.sessions.table.session import TableSession, tell_each
from bot.storage.connection import StorageUnavailable
from bot.table.reasons import TableReason
from bot.table.requests import Abandon, Request
from bot.table.state import Table

log = logging.getLogger(__name__)


class Registry:
    def __init__(self, services: Services, audience: Audience) -> None:
        self.services, self.audience = services, audience
        self.db, self.clock, self.limits = services.db, services.clock, RateLimits(services.clock)
        self.events: dict[int, EventSession] = {}  # those that are over stay until their lobbies say so
        # Each is told the id of a server in which a member, or who is playing for chips, has changed.
        self.watchers: list[Callable[[int], None]] = []
        self._claimed: list[int] = []  # channels in which a table is being opened
        self._by_channel: dict[int, TableSession] = {}
        self._closed: list[TableSession] = []  # kept until their channels have been told
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def _changed(self, session: TableSession, changes: SeatChanges) -> None:
        night = self.events.get(session.view.night_id or 0)
        if night and changes.concerns_night:
            night.check_soon()
        if changes.concerns_night and not session.view.format.traits.practice:
            self._tell_watchers(session.view.place.guild_id)
        if session.deleted:
            self._drop_closed()
            return
        rebuy_automatically(self, session)
        follow_waiting_list(self, session, changes.just_seated)
        call_back(self, session.view, changes)

    def _tell_watchers(self, guild_id: int) -> None:
        for watcher in self.watchers:
            watcher(guild_id)

    def _session(self, table: Table) -> TableSession:
        return TableSession(
            table, self.services, self.audience.subscribe, self._changed, partial(is_kept_open, self)
        )

    def member_changed(self, guild_id: int, player_id: int) -> None:
        self.audience.forget_member(guild_id, player_id)
        self._tell_watchers(guild_id)

    def guild_lock(self, guild_id: int) -> asyncio.Lock:
        """The lock held to open a table or seat someone, and by any change that could race with those."""
        return self._locks.setdefault(guild_id, asyncio.Lock())

    def find(self, channel_id: int) -> TableSession | None:
        session = self._by_channel.get(channel_id)
        return session if session and not session.view.closed else None

    def at(self, channel_id: int) -> TableSession:
        if session := self.find(channel_id):
            return session
        raise Refusal(TableReason.NO_TABLE)

    def sessions(self, guild_id: int | None = None) -> list[TableSession]:
        """The table sessions of one server, or of all.

        Closed tables that still owe their channel a message are included.
        """
        self._drop_closed()
        everywhere = [*self._by_channel.values(), *self._closed]
        return [each for each in everywhere if guild_id in (None, each.view.place.guild_id)]

    def events_in(self, guild_id: int) -> list[EventSession]:
        return [each for each in self.events.values() if each.place.guild_id == guild_id]

    def is_free(self, channel_id: int) -> bool:
        return not (self.find(channel_id) or channel_id in self._claimed)

    @contextmanager
    def claiming(self, channel_ids: Iterable[int]) -> Iterator[None]:
        """Keeps others from opening a table there while ours is being saved."""
        claimed = list(channel_ids)
        self._claimed += claimed
        try:
            yield
        finally:
            for channel_id in claimed:
                self._claimed.remove(channel_id)

    async def open(self, table: Table, first: Request) -> TableSession:
        """Opens a table with its first request.

        Nothing is opened if the first request is refused. The caller holds the server's `guild_lock`.
        """
        if not self.is_free(table.place.channel_id):
            raise Refusal(TableReason.TABLE_IN_USE)
        session = self._session(table)
        with self.claiming([table.place.channel_id]):
            await session.submit(first)
        return self._keep(session)

    def adopt(self, table: Table, *, connected: bool) -> TableSession:
        """Gives a session to a table that is already saved."""
        session = self._session(table)
        session.set_connected(connected)
        session.start_timer()
        return self._keep(session)

    def _keep(self, session: TableSession) -> TableSession:
        self._drop_closed()
        if session.view.closed:
            self._closed.append(session)
        else:
            self._by_channel[session.view.place.channel_id] = session
        return session

    def set_connected(self, affected: Callable[[int], bool], *, connected: bool) -> None:
        """Tells the tables and events of the `affected` servers whether the gateway is connected."""
        for session in self.sessions():
            if affected(session.view.place.guild_id):
                session.set_connected(connected)
        for event in self.events.values():
            if affected(event.place.guild_id):
                event.set_connected(connected)

    async def tell_all(self, guild_id: int, request: Request) -> None:
        await tell_each(self.sessions(guild_id), request)

    async def abandon(self, guild_id: int, channel_id: int) -> None:
        """Closes the tables of a deleted channel and its threads. If that fails, their next redraw will."""
        for event in self.events_in(guild_id):
            if channel_id in (event.place.channel_id, event.place.parent_id):
                event.unreachable()
        for session in self.sessions(guild_id):
            if channel_id in (session.view.place.channel_id, session.view.place.parent_id):
                try:
                    await session.submit(Abandon())
                except (Refusal, StorageUnavailable):
                    pass
                except Exception:
                    log.exception("Table %d could not be closed", session.view.id)

    def _drop_closed(self) -> None:
        for channel_id, session in list(self._by_channel.items()):
            if session.view.closed:
                self._closed.append(self._by_channel.pop(channel_id))
        self._closed = [session for session in self._closed if not session.deleted]

    async def stop(self) -> None:
        for session in self.sessions():
            session.stop()
        for event in self.events.values():
            event.stop()
        await self.services.background.stop()
        self.services.workers.stop()
