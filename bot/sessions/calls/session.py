"""One channel's call for players: its saved state, its lock and its timer. It never awaits Discord."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from bot.call.state import Call, Situation
from bot.call.step import advance
from bot.sessions.background import Background, Job
from bot.sessions.protocols import Members
from bot.storage import calls, guilds, players
from bot.storage.connection import Connection
from bot.table.formats import Format
from bot.table.views import TableView

# The bot is not told when a message is deleted, and finds out by editing it.
MINUTES_BETWEEN_REDRAWS = 15


class CallSubscriber(Protocol):
    def update(self) -> None:
        """Tells the subscriber that the call may have changed."""

    def redraw(self) -> None:
        """Shows the call again, in case its message was deleted."""

    def stop(self) -> None: ...


class CallSession:
    def __init__(
        self,
        registry: Members,
        background: Background,
        call: Call,
        subscribe: Callable[["CallSession"], CallSubscriber],
    ) -> None:
        self.registry, self.call, self.deleted = registry, call, False
        self._background, self._lock = background, asyncio.Lock()
        self._redraw_at = 0.0
        self.entered_at: dict[int, float] = {}  # by player: their last tap that put them in
        self.checking = Job(background, self._check)
        self._subscriber = subscribe(self)

    @property
    def table(self) -> TableView | None:
        """The cash table in its channel."""
        session = self.registry.find(self.call.place.channel_id)
        return session.view if session and session.view.format is Format.CASH else None

    def real_tables(self) -> list[TableView]:
        views = (each.view for each in self.registry.sessions(self.call.place.guild_id))
        return [each for each in views if not (each.closed or each.format.traits.practice)]

    async def submit(self, rule: Callable[[Call, Situation], Call]) -> Call:
        """Applies a rule to the call as it is now, and saves and shows the result."""
        async with self._lock:
            situation = await self._situation()
            await self._save(rule(advance(self.call, situation), situation))
            self._redraw_at = 0
            self.checking.trigger()
            return self.call

    async def note(self, change: Callable[[Call], Call]) -> None:
        """Saves what has been done about the call's messages."""
        async with self._lock:
            await self._save(change(self.call))

    async def note_with(self, work: Callable[[Connection, Call], Awaitable[Call]]) -> None:
        """Saves the call that `work` gives, in one commit with whatever else it writes."""

        async def save(db: Connection) -> Call:
            await calls.save(db, call := await work(db, self.call))
            return call

        async with self._lock:
            if not self.deleted:
                self.call = await self.registry.db.transaction(save)
                self._subscriber.update()

    async def delete(self, *, if_over: bool = False) -> None:
        async with self._lock:
            if self.deleted or (if_over and not self.call.is_over):
                return
            await self.registry.db.transaction(partial(calls.delete, channel_id=self.call.place.channel_id))
            self.deleted = True
            self.stop()

    def stop(self) -> None:
        self.checking.stop()
        self._subscriber.stop()

    async def _save(self, call: Call) -> None:
        if not self.deleted and call != self.call:
            await self.registry.db.transaction(partial(calls.save, call=call))
            self.call = call
            self._subscriber.update()

    async def _check(self) -> None:
        async with self._lock:
            await self._save(advance(self.call, await self._situation()))
        now = self.registry.clock.now()
        if now >= self._redraw_at:
            self._redraw_at = now + MINUTES_BETWEEN_REDRAWS * 60
            self._subscriber.redraw()
        self._subscriber.update()  # a name may have changed, or the stakes
        wake_at = min(self._redraw_at, self.call.next_change or self._redraw_at)
        self.checking.trigger_in(max(wake_at - now, self._background.delays.shortest_tick))

    async def _situation(self) -> Situation:
        db, place, entered = self.registry.db.lookups, self.call.place, self.call.player_ids
        members = await players.by_id(db, place.guild_id, entered) if entered else {}
        may_open = (await guilds.policy(db, place.guild_id)).allows(place)
        welcome = {each.player_id for each in members.values() if each.user_id and not each.banned}
        tables, here = self.real_tables(), self.table
        in_a_hand = frozenset(player.id for view in tables if view.running for player in view.players)
        return Situation(
            int(self.registry.clock.now()),
            at_table=frozenset(
                seat.player.id
                for seat in (here.seats if here else ())
                if seat.ready or (here and here.running and seat.player in here.players and not seat.leaving)
            ),
            in_a_hand=in_a_hand,
            seated=frozenset(seat.player.id for view in tables for seat in view.seats),
            barred=frozenset(entered - welcome if may_open else entered),
        )
