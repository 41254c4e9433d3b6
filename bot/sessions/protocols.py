"""The parts of the registry that each kind of work may use."""

import asyncio
from typing import Protocol

from bot.sessions.clock import Clock
from bot.sessions.events.event_session import EventSession
from bot.sessions.limits import RateLimits
from bot.sessions.table.session import TableSession
from bot.storage.database import Database
from bot.table.requests import Request
from bot.table.state import Table


class Store(Protocol):
    db: Database
    clock: Clock

    def guild_lock(self, guild_id: int) -> asyncio.Lock: ...


class Events(Store, Protocol):
    def events_in(self, guild_id: int) -> list[EventSession]: ...


class Tables(Store, Protocol):
    def find(self, channel_id: int) -> TableSession | None: ...
    def at(self, channel_id: int) -> TableSession: ...
    def sessions(self, guild_id: int | None = None) -> list[TableSession]: ...
    async def tell_all(self, guild_id: int, request: Request) -> None: ...


class Members(Tables, Events, Protocol):
    """What hears of a change to a person or a server, which reaches every table and event there."""

    def member_changed(self, guild_id: int, player_id: int) -> None: ...


class Seating(Members, Protocol):
    limits: RateLimits

    def is_free(self, channel_id: int) -> bool: ...
    def adopt(self, table: Table, *, connected: bool) -> TableSession: ...
    async def open(self, table: Table, first: Request) -> TableSession: ...
