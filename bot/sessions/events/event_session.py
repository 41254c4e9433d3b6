"""What the session of a tournament and of a cash night have in common: a lock, a timer and a lobby."""

import logging
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from bot.event.requests import (
    AddThread,
    ChannelRequest,
    LoseChannel,
    PlanningRequest,
    Quit,
    SetChannelLost,
    Tick,
)
from bot.event.schedule import LATEST_START_SECONDS
from bot.event.stages import Conclusion
from bot.poker.refusal import Refusal
from bot.sessions.background import Job
from bot.sessions.clock import Timer
from bot.sessions.committer import Committer
from bot.sessions.feed import Audience, EventView
from bot.sessions.services import Services
from bot.sessions.troubles import EventMissed
from bot.storage import admin_log, events
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.database import Work
from bot.storage.records import past_events
from bot.table.requests import Forget, Rename

log = logging.getLogger(__name__)

EventRequest = ChannelRequest | PlanningRequest | Forget | Quit | Rename | Tick


async def note_creation(db: Connection, *, action: AdminAction, resumes: int | None, now: float) -> None:
    """Goes into a new event's first commit. `resumes` names the event that paused its series."""
    await past_events.take_paused(db, action.actor.guild_id, resumes)
    await admin_log.write(db, action, now)


class EventList(Protocol):
    services: Services
    audience: Audience
    events: dict[int, "EventSession"]


class EventSession(ABC):
    view: EventView

    def __init__(self, registry: EventList) -> None:
        """Makes the session of a saved event. Nothing runs by itself until `set_connected`."""
        self.id, self.place = self.view.event.id, self.view.event.place
        self._services, self._open_events = registry.services, registry.events
        self._committer = Committer(registry.services.db)
        self._connected = self._channel_gone = False
        self._timer: Timer | None = None
        self._timer_due = 0
        self._checking = Job(registry.services.background, self._check, self._check_failed)
        self._deleting = Job(registry.services.background, self._delete)
        self._lobby = registry.audience.subscribe_lobby(self)

    @abstractmethod
    async def submit(self, request: EventRequest, *, also: Work[None] | None = None) -> EventView: ...

    @abstractmethod
    def _next_tick(self, now: int) -> int | None: ...

    def _check_failed(self) -> None:  # noqa: B027 - a cash night's tables play on by themselves
        """Reacts to a fault in the event's check, which is tried again in any case."""

    def start(self) -> None:
        """Sets going a new event that is already saved."""
        self._open_events[self.id] = self
        self.set_connected(True)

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
            await self.submit(AddThread(thread))

    async def set_channel_lost(self, lost: bool) -> None:
        if lost != self.view.event.channel_lost and not self.view.is_over:
            with suppress(Refusal):
                await self.submit(SetChannelLost(lost))

    def show_lobby(self) -> None:
        self._lobby.redraw()

    def _show(self, view: EventView) -> None:
        if not self.view.is_over:
            self._report_if_missed(view)
        changed, self.view = view != self.view, view
        if changed:
            self._lobby.update()
        clock = self._services.clock
        due = self._next_tick(int(clock.now()))
        if due and (self._timer is None or due < self._timer_due):
            if self._timer:
                self._timer.cancel()
            wait = max(due - clock.now(), self._services.delays.shortest_tick)
            self._timer, self._timer_due = clock.call_later(wait, self._wake), due

    def _report_if_missed(self, view: EventView) -> None:
        """Reports an event that was called off long after its time, whether or not anyone had signed up."""
        schedule, now = view.event.terms.schedule, self._services.clock.now()
        called_off = view.conclusion in (Conclusion.TOO_LATE, Conclusion.TOO_FEW)
        if called_off and schedule and now > schedule.starts_at + LATEST_START_SECONDS:
            log.warning("Event %d is called off, since the bot was down at its start", self.id)
            self._services.on_missed(EventMissed(schedule.starts_at))

    def _wake(self) -> None:
        self._timer = None
        self.check_soon()

    async def _check(self) -> None:
        with suppress(Refusal):
            await self.submit(LoseChannel() if self._channel_gone else Tick())

    async def _delete(self) -> None:
        await self._committer.delete(lambda db: events.delete(db, self.id))
        self._open_events.pop(self.id, None)
        self.stop()

    def stop(self) -> None:
        for part in (self._checking, self._deleting, self._lobby):
            part.stop()
        if self._timer:
            self._timer.cancel()
