"""One cash night: its sign-ups, its reminder, and opening its tables."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions import joining
from bot.sessions.event_session import EventSession
from bot.sessions.reasons import ServerReason
from bot.sessions.registry import Registry
from bot.sessions.tournaments import check_room_for_an_event
from bot.storage import admin_log, events, players, settings
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.database import Work
from bot.storage.players import DiscordUser
from bot.table.place import Place
from bot.table.seats import Player
from bot.tournament.night import MAX_SIGN_UPS, Night, NightTerms
from bot.tournament.reasons import TournamentReason
from bot.tournament.schedule import LATEST_START_SECONDS, REMINDER_SECONDS
from bot.tournament.state import Conclusion, Stage, derived_id
from bot.tournament.views import TableSummary

_SECONDS_FOR_THREADS = 60  # after which everyone makes do with the tables that there are


class NightSession(EventSession):
    view: Night

    def __init__(self, registry: Registry, night: Night) -> None:
        self.view = night
        super().__init__(registry, night.id, night.place)

    @classmethod
    async def create(
        cls, registry: Registry, admin_action: AdminAction, place: Place, terms: NightTerms, *, new_id: int
    ) -> None:
        db, now = registry.services.db, registry.services.clock.now()

        async def save(writer: Connection) -> Night:
            chosen = (await settings.load(writer, place.guild_id)).at(place)
            night = Night(new_id, place, terms, int(now), chosen, version=1)
            await events.save(writer, night)
            await admin_log.write(writer, admin_action, now)
            return night

        async with registry.guild_lock(place.guild_id):
            await joining.check_channel(registry, place)
            check_room_for_an_event(registry, place.guild_id)
            registry.add_event(cls(registry, await db.transaction(save)))

    async def _change(self, change: Callable[[Night], Night], also: Work[None] | None = None) -> None:
        await asyncio.shield(self._apply(change, also))

    async def _apply(self, change: Callable[[Night], Night], also: Work[None] | None) -> None:
        async with self._lock:
            before, night = self.view, change(self.view)
            ends = night.is_over and not before.is_over
            next_week = night.following(int(self._services.clock.now())) if ends else None

            async def save(db: Connection) -> None:
                if also:
                    await also(db)
                for each in filter(None, (night, next_week)):
                    await events.save(db, each)

            if night != before and not self._deleted:
                night = replace(night, version=before.version + 1)
                await self._services.db.transaction(save)
            self._show(night)
            if next_week:
                self._registry.add_event(NightSession(self._registry, next_week))

    async def sign_up(self, discord_user: DiscordUser) -> None:
        async with self._registry.guild_lock(self.place.guild_id):
            member = await joining.admit(self._registry, discord_user, with_grant=False)

            def add(night: Night) -> Night:
                if len(_registering(night).players) >= MAX_SIGN_UPS:
                    raise Refusal(TournamentReason.FULL, seats=MAX_SIGN_UPS)
                new = () if member.player_id in night.player_ids else (Player(member.player_id, member.name),)
                return replace(night, players=night.players + new)

            await self._change(add)

    async def remove(self, player_id: int) -> None:
        await self._change(lambda night: _without(_registering(night), player_id))

    async def rename(self, player_id: int, name: str) -> None:
        def renamed(night: Night) -> Night:
            return replace(
                night,
                players=tuple(
                    replace(each, name=name) if each.id == player_id else each for each in night.players
                ),
            )

        await self._change(renamed if name else lambda night: _without(night, player_id))

    async def cancel(self, admin_action: AdminAction) -> None:
        now = self._services.clock.now()
        await self._change(
            lambda night: _called_off(_registering(night), Conclusion.CANCELLED),
            lambda db: admin_log.write(db, admin_action, now),
        )

    async def _use_thread(self, place: Place) -> None:
        await self._change(lambda night: replace(night, places=(*night.places, place)))
        self.check_soon()

    def _next_tick(self, now: int) -> int | None:
        night, starts_at = self.view, self.view.terms.schedule.starts_at
        moments = (
            starts_at - REMINDER_SECONDS,
            starts_at,
            night.opening_since + _SECONDS_FOR_THREADS,
            now + 3600,
        )
        return None if night.is_over else min(each for each in moments if each > now)

    async def _tick(self, *, channel_gone: bool) -> None:
        if self.view.is_over or not (self._connected or channel_gone):
            return
        if channel_gone:
            await self._change(lambda night: _called_off(night, Conclusion.CANCELLED))
            return
        now = int(self._services.clock.now())
        chosen = (await settings.load(self._services.db.lookups, self.place.guild_id)).at(self.place)
        await self._change(lambda night: self._at(replace(night, settings=chosen), now))
        night = self.view
        if night.is_running and (
            not night.threads_wanted or now >= night.opening_since + _SECONDS_FOR_THREADS
        ):
            tables = await self._open_tables(night)
            await self._change(lambda night: replace(night, stage=Stage.OVER, tables=tables))

    def _at(self, night: Night, now: int) -> Night:
        starts_at = night.terms.schedule.starts_at
        if night.stage is not Stage.REGISTERING:
            return night
        if now < starts_at:
            return replace(night, reminded=night.created_at < starts_at - REMINDER_SECONDS <= now)
        if now > starts_at + LATEST_START_SECONDS or not night.players:
            return _called_off(night, Conclusion.TOO_LATE if night.players else Conclusion.TOO_FEW)
        here = self._registry.find(self.place.channel_id)
        usable = here is None or here.view.format.traits.real_chips
        present = here.view.seats + here.view.waiting if here and usable else ()
        return replace(
            night,
            stage=Stage.RUNNING,
            opening_since=now,
            others_present=sum(seat.player.id not in night.player_ids for seat in present),
            places=(self.place,) if usable else (),
        )

    async def _open_tables(self, night: Night) -> tuple[TableSummary, ...]:
        """Each sits down as `/join` would seat them, so doing it again after a crash changes nothing."""
        members = await players.by_id(self._services.db.lookups, self.place.guild_id, night.player_ids)
        tables = []
        for index, (place, company) in enumerate(zip(night.places, self._companies(night), strict=True)):
            for member in (members[player_id] for player_id in company):
                # Someone who cannot afford the buy-in still gets the link, and the reason when they join.
                with suppress(Refusal):
                    if member.user_id:
                        user = DiscordUser(member.guild_id, member.user_id, member.display_name)
                        await joining.join(
                            self._registry,
                            place,
                            user,
                            new_id=derived_id(self.id, index, member.player_id),
                            opened_from=self.place.channel_id,
                        )
            tables.append(TableSummary(index + 1, place.channel_id, tuple(company)))
        return tuple(tables)

    def _companies(self, night: Night) -> list[list[int]]:
        """Whoever is at one of the tables already stays there. The others each go to the emptiest."""
        sessions = (self._registry.find(place.channel_id) for place in night.places)
        present = [
            [seat.player.id for seat in each.view.seats + each.view.waiting] if each else []
            for each in sessions
        ]
        for player_id in night.player_ids:
            if present and not any(player_id in company for company in present):
                min(present, key=len).append(player_id)
        return [[each for each in company if each in night.player_ids] for company in present]


def _registering(night: Night) -> Night:
    if night.stage is not Stage.REGISTERING:
        raise Refusal(ServerReason.NIGHT_OVER)
    return night


def _without(night: Night, player_id: int) -> Night:
    return replace(night, players=tuple(each for each in night.players if each.id != player_id))


def _called_off(night: Night, why: Conclusion) -> Night:
    return replace(night, stage=Stage.OVER, called_off=why)
