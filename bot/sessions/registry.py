"""Every open table, by channel: opening them, and finding them again after a restart."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.poker.refusal import Refusal
from bot.sessions.feed import Feed, Subscriber
from bot.sessions.limits import RateLimits
from bot.sessions.services import Services
from bot.sessions.session import Session
from bot.storage import players, settings, tables
from bot.storage.connection import UNDECODABLE, StorageUnavailable
from bot.storage.saved_table import SavedTable
from bot.storage.tables import TableRow
from bot.table.names import renamed
from bot.table.reasons import TableReason
from bot.table.requests import Abandon, Request
from bot.table.state import Table

log = logging.getLogger(__name__)


class Registry:
    def __init__(self, services: Services, subscribe: Callable[[Feed], Subscriber]) -> None:
        self.services = services
        self.limits = RateLimits(services.clock)
        self._subscribe = subscribe
        self.listeners: list[Callable[[Session], None]] = []  # told of every new view; none may block
        self.member_changed: Callable[[int, int], None] = lambda _guild_id, _player_id: None
        self._by_channel: dict[int, Session] = {}
        self._closed: list[Session] = []  # kept until their channels have been told
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def _changed(self, session: Session) -> None:
        for listener in self.listeners:
            listener(session)

    def guild_lock(self, guild_id: int) -> asyncio.Lock:
        """Held to open a table or seat someone, and by any change that could race with those."""
        return self._locks.setdefault(guild_id, asyncio.Lock())

    def find(self, channel_id: int) -> Session | None:
        session = self._by_channel.get(channel_id)
        return session if session and not session.view.closed else None

    def at(self, channel_id: int) -> Session:
        if session := self.find(channel_id):
            return session
        raise Refusal(TableReason.NO_TABLE)

    def sessions(self, guild_id: int | None = None) -> list[Session]:
        """Closed tables that still owe their channel a message are included."""
        self._drop_closed()
        everywhere = [*self._by_channel.values(), *self._closed]
        return [each for each in everywhere if guild_id in (None, each.view.place.guild_id)]

    async def open(self, table: Table, first: Request) -> Session:
        """Nothing is opened if the first request is refused. The caller holds the server's `guild_lock`."""
        session = Session(table, self.services, self._subscribe, self._changed)
        await session.submit(first)
        self._drop_closed()
        self._by_channel[table.place.channel_id] = session
        return session

    async def tell_all(self, guild_id: int, request: Request) -> None:
        """For a request that some of a server's tables will have no use for."""
        for session in self.sessions(guild_id):
            with suppress(Refusal):
                await session.submit(request)

    async def abandon(self, guild_id: int, channel_id: int) -> None:
        """Close the tables of a deleted channel and its threads. If that fails, their next redraw will."""
        for session in self.sessions(guild_id):
            if channel_id in (session.view.place.channel_id, session.view.place.parent_id):
                with suppress(Refusal, StorageUnavailable):
                    await session.submit(Abandon())

    def _drop_closed(self) -> None:
        for channel_id, session in list(self._by_channel.items()):
            if session.view.closed:
                self._closed.append(self._by_channel.pop(channel_id))
        self._closed = [session for session in self._closed if not session.deleted]

    async def recover(self) -> None:
        """Load every saved table. Their clocks wait for `Session.set_connected`."""
        db = self.services.db
        for row in await tables.load_all(db.lookups):
            saved_settings = await settings.load(db.lookups, row.guild_id)
            try:
                saved = SavedTable.model_validate_json(row.state)
                table = saved.restore(saved_settings.at(saved.place))
            except Exception:
                log.exception("Table %d cannot be read. It is closed, and its stacks go home.", row.table_id)
                await self._set_aside(row)
                continue
            if UNDECODABLE in row.state:
                log.warning("Table %d holds a byte that is not UTF-8. It plays on.", row.table_id)
            visitors = [visit.player.id for visit in table.recap.visits]
            table = renamed(table, await players.names(db.lookups, row.guild_id, visitors))
            session = Session(table, self.services, self._subscribe, self._changed)
            session.set_connected(False)
            session.follow_wait()
            if table.closed:
                self._closed.append(session)
            else:
                self._by_channel[table.place.channel_id] = session
        log.info("Resumed %d table(s)", len(self._by_channel))

    async def _set_aside(self, row: TableRow) -> None:
        await self.services.db.transaction(lambda db: tables.set_aside(db, row, self.services.clock.now()))

    async def stop(self) -> None:
        for session in self.sessions():
            session.stop()
        await self.services.background.stop()
        self.services.workers.stop()
