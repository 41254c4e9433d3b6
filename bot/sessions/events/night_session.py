"""One cash night: its sign-ups, its reminder, opening its tables, and its end."""

from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.cash_night import requests as ask
from bot.cash_night.state import LeftOut, Night, NightTerms
from bot.cash_night.step import following, is_ready_to_seat, next_tick, seating_plan, step
from bot.cash_night.view import NightView, night_view
from bot.event.ids import derived_id
from bot.event.requests import AddThread
from bot.poker.refusal import Refusal
from bot.sessions.committer import Change
from bot.sessions.events.event_session import EventList, EventSession
from bot.sessions.events.night_tables import NightTables
from bot.sessions.protocols import Events, Seating
from bot.sessions.table import joining
from bot.storage import admin_log, events, ledger, players, settings
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.database import Work
from bot.storage.players import DiscordUser
from bot.storage.records import past_events
from bot.table.place import Place
from bot.table.reasons import TableReason
from bot.table.requests import Choose, Close, FollowNight
from bot.table.seats import Player


class NightSeating(EventList, Seating, Protocol):
    """What a night needs to seat its players at ordinary cash tables."""


def nights_in(registry: Events, place: Place) -> list[Night]:
    """The cash nights of one channel or thread."""
    views = (
        each.view for each in registry.events_in(place.guild_id) if each.place.channel_id == place.channel_id
    )
    return [view.event for view in views if isinstance(view, NightView)]


def overlapping(registry: Events, place: Place, night_id: int) -> list[Night]:
    """The other nights there that this one would probably be played beside."""
    nights, now = nights_in(registry, place), int(registry.clock.now())
    return [
        other
        for own in nights
        for other in nights
        if own.id == night_id != other.id
        and other.overlaps(own.terms.schedule.starts_at, own.terms.minutes, now)
    ]


class NightSession(EventSession):
    view: NightView

    def __init__(self, registry: NightSeating, night: Night) -> None:
        self.view, self._registry = night_view(night), registry
        self.tables = NightTables(registry, night.place.guild_id, night.id)
        super().__init__(registry)

    @classmethod
    async def create(
        cls, registry: NightSeating, action: AdminAction, place: Place, terms: NightTerms, *, new_id: int
    ) -> None:
        now = registry.clock.now()
        async with registry.guild_lock(place.guild_id):
            await joining.check_channel(registry, place)
            joining.check_room_for_an_event(registry, place.guild_id)
            host = await joining.admit(registry, action.actor, with_grant=False)
            session = cls(registry, Night(new_id, place, terms, int(now), host_id=host.player_id))
            await session.submit(ask.Announce(), also=lambda db: admin_log.write(db, action, now))
            session.start()

    async def sign_up(self, discord_user: DiscordUser) -> int:
        """Signs a member up, and returns what their wallet holds."""
        guild_id = self.place.guild_id
        async with self._registry.guild_lock(guild_id):
            member = await joining.admit(self._registry, discord_user, with_grant=True)
            await self.submit(ask.SignUp(Player(member.player_id, member.name)))
            return (await ledger.balances(self._services.db.lookups, guild_id, member.player_id)).wallet

    async def choose(self, request: ask.SetChoices, action: AdminAction) -> None:
        """Changes the night's game or stakes.

        It holds the server's lock, so that no table opens meanwhile with the old ones.
        """
        now = self._services.clock.now()
        async with self._registry.guild_lock(self.place.guild_id):
            await self.submit(request, also=lambda db: admin_log.write(db, action, now))
            await self.tables.tell_all(Choose(request.chosen))

    async def close(self, action: AdminAction) -> None:
        """Closes each table after its hand. The night ends with the last."""
        now = self._services.clock.now()
        if not all(each.view.ending for each in self.tables.sessions()):
            await self._services.db.transaction(lambda db: admin_log.write(db, action, now))
        await self.tables.tell_all(Close())

    async def submit(self, request: ask.Request, *, also: Work[None] | None = None) -> NightView:
        await self._committer.commit(partial(self._step, request), also)
        if isinstance(request, AddThread):
            self.check_soon()
        return self.view

    async def _step(self, request: ask.Request) -> Change:
        before, world = self.view.event, await self._circumstances()
        night = step(before, request, world)
        next_week = following(before, night, world.now)

        async def save(db: Connection) -> None:
            for each in filter(None, (night, next_week)):
                await events.save(db, each)
            if night.seated:
                await past_events.save(db, self.place.guild_id, night.id, night.terms)

        def publish() -> None:
            self._show(night_view(night))
            if next_week:
                NightSession(self._registry, next_week).start()

        return Change(save if night.version != before.version else None, publish)

    async def _circumstances(self) -> ask.Circumstances:
        chosen = (await settings.load(self._services.db.lookups, self.place.guild_id)).at(self.place)
        here = self._registry.find(self.place.channel_id)
        usable = here is None or here.view.format.traits.real_chips
        usable = usable and not self._another_night_has_the_channel()
        present = self._present_at(self.place) if usable else ()
        channel_ids = tuple(sorted(each.view.place.channel_id for each in self.tables.sessions()))
        now = int(self._services.clock.now())
        return ask.Circumstances(now, chosen, usable, present, self._connected, channel_ids)

    def _another_night_has_the_channel(self) -> bool:
        """Whether another night plays in this one's channel.

        Then this one plays in threads, so that each hand stays with the night that it was dealt in.
        """
        here = self._registry.find(self.place.channel_id)
        return any(
            (here is not None and here.view.night_id == other.id)
            or (other.is_opening and other.has(self.place))
            for other in nights_in(self._registry, self.place)
            if other.id != self.id
        )

    def _present_at(self, place: Place) -> tuple[int, ...]:
        table = self._registry.find(place.channel_id)
        return tuple(seat.player.id for seat in table.view.seats + table.view.waiting) if table else ()

    def _next_tick(self, now: int) -> int | None:
        return next_tick(self.view.event, now)

    async def _check(self) -> None:
        await super()._check()
        if self._connected and is_ready_to_seat(self.view.event, int(self._services.clock.now())):
            await self._take_over_a_table(self.view.event)
            await self._open_tables(self.view.event)
        if self._connected and self.view.is_running:
            await self.tables.arrange()

    async def _take_over_a_table(self, night: Night) -> None:
        """Gives a table that was open in its channel the night's game and stakes, from the next hand."""
        here = self._registry.find(self.place.channel_id)
        if here and here.view.format.traits.real_chips and not here.view.night_id and night.has(self.place):
            with suppress(Refusal):
                if night.terms.choices.chosen:
                    await here.submit(Choose(night.terms.choices))
                await here.submit(FollowNight(night.id))

    async def _open_tables(self, night: Night) -> None:
        """Opens the night's tables for those who signed up.

        Each sits down as `/join` would seat them, so doing it again after a crash changes nothing.
        """
        members = await players.by_id(self._services.db.lookups, self.place.guild_id, night.player_ids)
        tables = seating_plan(night, [self._present_at(place) for place in night.places])
        join, left_out = partial(joining.join, self._registry, opened_from=self.place.channel_id), []
        for index, (place, table) in enumerate(zip(night.places, tables, strict=True)):
            for member in (members[player_id] for player_id in table.player_ids):
                try:
                    if member.user_id and member.player_id not in self._present_at(place):
                        user = DiscordUser(member.guild_id, member.user_id, member.display_name)
                        usual = night.agreement_of(member.player_id).buy_in.usual
                        await join(
                            place,
                            user,
                            new_id=derived_id(self.id, index, member.player_id),
                            usual_buy_in=usual,
                        )
                except Refusal as refusal:
                    short = refusal.reason is TableReason.WALLET_SHORT
                    left_out.append(LeftOut(member.player_id, short, night.is_too_dear_for(member.player_id)))
        await self.submit(ask.TablesOpened(tables, tuple(left_out)))
