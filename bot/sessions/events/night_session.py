"""One cash night: its sign-ups, seating people as they come, and its end."""

from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.cash_night import requests as ask
from bot.cash_night.seating import overflowing, table_for_a_newcomer
from bot.cash_night.state import Night, NightTerms
from bot.cash_night.step import following, next_tick, step
from bot.cash_night.view import NightView, night_view
from bot.event.ids import derived_id
from bot.event.reasons import EventReason
from bot.event.requests import AddThread
from bot.poker.refusal import Refusal
from bot.sessions.committer import Change
from bot.sessions.events.event_session import EventList, EventSession, note_creation
from bot.sessions.events.night_tables import NightTables
from bot.sessions.protocols import Events, Seating
from bot.sessions.table import joining, second_table
from bot.sessions.table.practice_closing import close_for_a_real_table
from bot.sessions.table.session import TableSession, tell_each
from bot.storage import admin_log, events, ledger, players, settings
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.database import Work
from bot.storage.players import DiscordUser
from bot.storage.records import past_events
from bot.table.place import Place
from bot.table.price import Price
from bot.table.reasons import TableReason
from bot.table.requests import Choose, Close, FollowNight, SetPlaying
from bot.table.seats import Player
from bot.table.views import TableView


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


def open_night_at(registry: Events, place: Place, table: TableView | None) -> "NightSession | None":
    """The night that `/join` means in a channel with this table, or with none."""
    nights = [
        each
        for each in registry.events_in(place.guild_id)
        if isinstance(each, NightSession) and each.view.event.is_open
    ]
    if table and not table.format.traits.practice:
        return next((each for each in nights if each.id == table.night_id and each.is_at_home(place)), None)
    here = [each for each in nights if each.is_at_home(place)]
    return max(here, key=lambda each: each.view.event.opening_since, default=None)


class NightSession(EventSession):
    view: NightView

    def __init__(self, registry: NightSeating, night: Night) -> None:
        self.view, self._registry = night_view(night), registry
        self.tables = NightTables(registry, night.place.guild_id, night.id)
        super().__init__(registry)

    @classmethod
    async def create(
        cls,
        registry: NightSeating,
        action: AdminAction,
        place: Place,
        terms: NightTerms,
        *,
        new_id: int,
        resumes: int | None = None,
    ) -> None:
        now = registry.clock.now()
        log = partial(note_creation, action=action, resumes=resumes, now=now)
        async with registry.guild_lock(place.guild_id):
            await joining.check_channel(registry, place)
            joining.check_room_for_an_event(registry, place.guild_id)
            host = await joining.admit(registry, action.actor, with_grant=False)
            session = cls(registry, Night(new_id, place, terms, int(now), host_id=host.player_id))
            await session.submit(ask.Announce(), also=log)
            session.start()

    async def sign_up(self, discord_user: DiscordUser) -> int:
        """Signs a member up, and returns what their wallet holds."""
        guild_id = self.place.guild_id
        async with self._registry.guild_lock(guild_id):
            member = await joining.admit(self._registry, discord_user, with_grant=True)
            await self.submit(ask.SignUp(Player(member.player_id, member.name)))
            return (await ledger.balances(self._services.db.lookups, guild_id, member.player_id)).wallet

    def is_at_home(self, place: Place) -> bool:
        return place.channel_id == self.place.channel_id

    async def seat(
        self, discord_user: DiscordUser, *, new_id: int, buy_in: int | None = None, deal_in: bool = False
    ) -> tuple[TableSession, int]:
        """Seats a member where they get a game soonest, and returns that table and their player id.

        With `deal_in` they have tapped a button that names no price, so it commits them to no more than they
        signed up for.
        """
        night = self.view.event
        if not night.is_open:
            raise Refusal(EventReason.EVENT_OVER)
        member = await players.find(self._services.db.lookups, self.place.guild_id, discord_user.user_id)
        player_id = member.player_id if member else 0
        agreement, too_dear = night.agreement_of(player_id), night.is_too_dear_for(player_id)
        session = self._table_of(player_id)
        if session is None:
            if too_dear and deal_in:
                raise Refusal(EventReason.COSTS_MORE, least=night.settings.buy_in.least)
            most = agreement.buy_in.usual if deal_in else None
            session, player_id = await self._join(discord_user, new_id, buy_in, most)
        if deal_in and not Price.of(session.view.settings).is_far_above(agreement.price):
            await session.submit(SetPlaying(player_id, playing=True))
        return session, player_id

    def _table_of(self, player_id: int) -> TableSession | None:
        seats = ((each, each.view.find(player_id)) for each in self.tables.sessions())
        return next((each for each, seat in seats if seat and not seat.leaving), None)

    async def _join(
        self, user: DiscordUser, new_id: int, buy_in: int | None, most: int | None
    ) -> tuple[TableSession, int]:
        table = table_for_a_newcomer(self.tables.views(), self.place.channel_id)
        place = table.place if table else self._free_place()
        if place is None:
            self.check_soon()
            raise Refusal(EventReason.NO_ROOM, threads="yes" if self.view.event.terms.threads else "no")
        try:
            session, player_id = await joining.join(
                self._registry,
                place,
                user,
                new_id=new_id,
                buy_in=buy_in,
                opened_from=None if self.is_at_home(place) else self.place.channel_id,
                usual_buy_in=most,
                real=True,
                night_id=self.id,
            )
        except Refusal as refusal:
            if refusal.reason is TableReason.BUY_IN_ROSE and table:  # a host has changed this one table
                raise Refusal(EventReason.COSTS_MORE, least=table.settings.buy_in.least) from None
            raise
        self.check_soon()
        if not self.is_at_home(place):
            session.ping(player_id, "arrived", place.channel_id)
        return session, player_id

    def _channel_is_free(self) -> bool:
        here = self._registry.find(self.place.channel_id)
        return here is None or here.view.format.traits.practice

    def _free_place(self) -> Place | None:
        night = self.view.event
        spare = (each for each in night.places if each.channel_id == night.spare_thread)
        return self.place if self._channel_is_free() else next(spare, None)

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
        async with self._registry.guild_lock(self.place.guild_id):
            if not self.view.event.closing:
                await self.submit(ask.End(), also=lambda db: admin_log.write(db, action, now))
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
            if night.seated and not before.series_after.is_paused:
                await past_events.save(db, self.place.guild_id, night.id, night.terms)
                await events.keep_if_paused(db, night)

        def publish() -> None:
            self._show(night_view(night))
            if next_week:
                NightSession(self._registry, next_week).start()

        return Change(save if night.version != before.version else None, publish)

    async def _circumstances(self) -> ask.Circumstances:
        chosen = (await settings.load(self._services.db.lookups, self.place.guild_id)).at(self.place)
        now = int(self._services.clock.now())
        return ask.Circumstances(now, chosen, self._channel_is_free(), self._connected, self.tables.views())

    def _next_tick(self, now: int) -> int | None:
        return next_tick(self.view.event, now)

    async def _check(self) -> None:
        await super()._check()
        if not (self._connected and self.view.is_running):
            return
        if self.view.event.closing:
            await tell_each([each for each in self.tables.sessions() if not each.view.ending], Close())
            return
        await self._take_over_a_table(self.view.event)
        if seconds := await self.tables.arrange():
            self._checking.trigger_in(seconds)
        await self._open_another_table()

    async def _take_over_a_table(self, night: Night) -> None:
        """Gives a table that was open in its channel the night's game and stakes, from the next hand."""
        async with self._registry.guild_lock(self.place.guild_id):  # so that two nights do not both take it
            here = self._registry.find(self.place.channel_id)
            if here and here.view.format.traits.real_chips and not here.view.night_id:
                with suppress(Refusal):
                    if night.terms.choices.chosen:
                        await here.submit(Choose(night.terms.choices))
                    await here.submit(FollowNight(night.id))
                    self.check_soon()

    async def _open_another_table(self) -> None:
        """Gives a waiting list that could have a game a table of its own."""
        full, place = overflowing(self.tables.views()), self._free_place()
        if full is None or place is None:
            return
        with suppress(Refusal):
            if (here := self._registry.find(place.channel_id)) and here.view.format.traits.practice:
                await close_for_a_real_table(here)
            first, new_id = (
                self._registry.at(full.place.channel_id),
                derived_id(self.id, self.view.event.version),
            )
            second = await second_table.move_waiting(self._registry, first, place, new_id=new_id)
            for seat in second.seats:
                self._registry.at(place.channel_id).ping(seat.player.id, "arrived", place.channel_id)
