"""What the session of a tournament and of a cash night have in common: a lock, a timer and a lobby."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.poker.refusal import Refusal
from bot.sessions.background import Job
from bot.sessions.clock import Timer
from bot.sessions.feed import EventView
from bot.storage import events
from bot.table.place import Place

if TYPE_CHECKING:
    from bot.sessions.registry import Registry


# So that a timer that fires a little early, as when the machine's clock is slowed, cannot spin.
_SHORTEST_WAIT_SECONDS = 6


class EventSession(ABC):
    view: EventView

    def __init__(self, registry: "Registry", event_id: int, place: Place) -> None:
        self.id, self.place = event_id, place
        self._registry, self._services = registry, registry.services
        self._lock = asyncio.Lock()
        self._connected = self._channel_gone = self._deleted = False
        self._timer: Timer | None = None
        self._timer_due = 0
        self._checking = Job(registry.services.background, self._check)
        self._deleting = Job(registry.services.background, self._delete)
        self._lobby = registry.subscribe_lobby(self)

    @abstractmethod
    async def _tick(self, *, channel_gone: bool) -> None: ...

    @abstractmethod
    def _next_tick(self, now: int) -> int | None: ...

    @abstractmethod
    async def _use_thread(self, place: Place) -> None: ...

    @abstractmethod
    async def rename(self, player_id: int, name: str) -> None:
        """An empty name forgets them."""

    @abstractmethod
    async def remove(self, player_id: int) -> None:
        """They are banned."""

    def check_soon(self) -> None:
        self._checking.trigger()

    def set_connected(self, connected: bool) -> None:
        self._connected = connected
        self.check_soon()
        self._lobby.update()

    def unreachable(self) -> None:
        self._channel_gone = True
        self.check_soon()

    def end_seen(self) -> None:
        self._deleting.trigger()

    async def add_thread(self, thread_id: int, name: str) -> None:
        thread = replace(self.place, channel_id=thread_id, parent_id=self.place.channel_id, channel_name=name)
        with suppress(Refusal):
            await self._use_thread(thread)

    def _show(self, view: EventView) -> None:
        changed, self.view = view != self.view, view
        if changed:
            self._lobby.update()
        clock = self._services.clock
        due = self._next_tick(int(clock.now()))
        if due and (self._timer is None or due < self._timer_due):
            if self._timer:
                self._timer.cancel()
            wait = max(due - clock.now(), _SHORTEST_WAIT_SECONDS)
            self._timer, self._timer_due = clock.call_later(wait, self._wake), due

    def _wake(self) -> None:
        self._timer = None
        self.check_soon()

    async def _check(self) -> None:
        with suppress(Refusal):
            await self._tick(channel_gone=self._channel_gone)

    async def _delete(self) -> None:
        async with self._lock:
            await self._services.db.transaction(lambda db: events.delete(db, self.id))
            self._deleted = True
            self._registry.events.pop(self.id, None)
        self.stop()

    def stop(self) -> None:
        for part in (self._checking, self._deleting, self._lobby):
            part.stop()
        if self._timer:
            self._timer.cancel()
