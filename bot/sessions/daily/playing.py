"""Playing the daily deal. Each tap reads the attempt, has the experts reply, and saves it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

from bot.daily import attempt as rules
from bot.daily.attempt import Attempt, Deals
from bot.daily.choosing import prepare
from bot.daily.days import game_of, next_day
from bot.daily.deal import Line, replies_in
from bot.daily.experts import replies_to
from bot.daily.views import Day, Playing
from bot.poker.actions import Action
from bot.poker.refusal import Refusal
from bot.sessions.daily.reasons import DailyReason
from bot.sessions.reasons import ServerReason
from bot.sessions.services import Services
from bot.storage import guilds, players
from bot.storage.connection import Connection
from bot.storage.daily import attempts, days
from bot.storage.daily.attempts import Channel, Key, Saved
from bot.storage.players import DiscordUser

_SEED_BITS = 256


@dataclass(frozen=True, slots=True)
class _Found:
    """An attempt as it was read, with all that playing on needs."""

    user: DiscordUser
    key: Key
    day: Day
    deals: Deals
    saved: Saved | None  # None before its first deal

    def view(self, attempt: Attempt) -> Playing:
        own = rules.own_view(self.deals, attempt)
        return Playing(self.day, attempt.number, own, rules.nets(attempt.hands))


class DailyPlay:
    def __init__(self, services: Services, on_new_day: Callable[[], None]) -> None:
        self._services, self._db, self._clock = services, services.db, services.clock
        self._on_new_day = on_new_day
        self._preparing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def open(self, user: DiscordUser, channel: Channel | None) -> Playing:
        """Begins today's attempt, or takes it up where it was left."""
        member = await players.find(self._db.lookups, user.guild_id, user.user_id)
        member = member or await self._db.transaction(lambda db: players.enrol(db, user))
        if member.banned:
            raise Refusal(ServerReason.BANNED)
        found = await self._find(user, (await self._today(user.guild_id)).number)
        if found.saved is None:
            return await self._play_on(found, Attempt(), channel)
        return await self._as_it_stands(found, found.saved.attempt, channel)

    async def act(
        self, user: DiscordUser, channel: Channel | None, day: int, number: int, turn: int, action: Action
    ) -> Playing:
        """Plays an action. One that names another decision than the present changes nothing."""
        found, saved = await self._begun(user, day)
        if (acted := rules.with_action(found.deals, saved.attempt, number, turn, action)) is None:
            return await self._as_it_stands(found, saved.attempt, channel)
        # The next decision's buttons appear under the thumb, where the second half of a double tap lands.
        since = self._clock.now() - saved.moved_at
        if rules.has_acted(found.deals, saved.attempt) and 0 <= since < self._services.delays.steady:
            return replace(found.view(saved.attempt), too_quick=True)
        return await self._play_on(found, acted, channel)

    async def next_deal(self, user: DiscordUser, channel: Channel | None, day: int, ended: int) -> Playing:
        found, saved = await self._begun(user, day)
        if (following := rules.with_next_deal(saved.attempt, ended)) is None:
            return await self._as_it_stands(found, saved.attempt, channel)
        return await self._play_on(found, following, channel)

    async def _today(self, guild_id: int) -> Day:
        """The present day, whose deals are chosen when someone first asks for them."""
        db, services = self._db, self._services
        async with self._preparing.setdefault(guild_id, asyncio.Lock()):
            latest, now = await days.latest(db.lookups, guild_id), self._clock.now()
            if latest and not latest.is_over(now):
                return latest
            zone = (await guilds.policy(db.lookups, guild_id)).timezone
            number, ends_at = next_day(now, zone, latest.number if latest else 0)
            day, seed = Day(number, game_of(number), ends_at), f"{services.rng.getrandbits(_SEED_BITS):x}"
            deals = await services.workers.when_spare(prepare, seed, day.game)
            await db.transaction(lambda writer: days.add(writer, guild_id, day, deals))
            self._on_new_day()
            return day

    async def _find(self, user: DiscordUser, number: int) -> _Found:
        db, guild_id = self._db.lookups, user.guild_id
        member, day = await players.find(db, guild_id, user.user_id), await days.find(db, guild_id, number)
        if member is None or day is None:
            raise Refusal(DailyReason.NOT_KEPT)
        key = Key(guild_id, number, member.player_id)
        return _Found(user, key, day, await days.deals_of(db, guild_id, number), await attempts.find(db, key))

    async def _begun(self, user: DiscordUser, number: int) -> tuple[_Found, Saved]:
        found = await self._find(user, number)
        if found.saved is None:
            raise Refusal(DailyReason.NOT_KEPT)
        if found.day.is_over(self._clock.now()) and not found.saved.attempt.finished:
            raise Refusal(DailyReason.DAY_IS_OVER)
        return found, found.saved

    async def _as_it_stands(self, found: _Found, attempt: Attempt, channel: Channel | None) -> Playing:
        stalled = rules.awaiting_replies(found.deals, attempt)
        return await self._play_on(found, stalled, channel) if stalled else found.view(attempt)

    async def _play_on(self, found: _Found, moved: Attempt, channel: Channel | None) -> Playing:
        """Adds the experts' replies and saves, unless another tap has moved the attempt on meanwhile."""
        key, replies = found.key, await self._replies(found, moved)

        async def save(db: Connection) -> Attempt:
            await self._check_may_play(db, found)
            if (present := await attempts.find(db, key)) and present != found.saved:
                return present.attempt
            kept = await days.keep_replies(db, key.guild_id, key.day, moved.number, moved.line, replies)
            attempt = rules.with_replies(found.deals, moved, kept)
            await attempts.save(db, key, attempt, self._clock.now(), channel)
            return attempt

        return found.view(await self._db.transaction(save))

    async def _replies(self, found: _Found, moved: Attempt) -> Line:
        key, number, line = found.key, moved.number, moved.line
        known = replies_in(found.deals.by_expert[number].events, line)
        if known is None:
            known = await days.replies(self._db.lookups, key.guild_id, key.day, number, line)
        if known is None:
            return await self._services.workers.for_play(replies_to, found.deals.deals[number], line)
        return known

    async def _check_may_play(self, db: Connection, found: _Found) -> None:
        key, user_id = found.key, found.user.user_id
        member, day = (
            await players.find(db, key.guild_id, user_id),
            await days.find(db, key.guild_id, key.day),
        )
        if member is None or day is None or member.player_id != key.player_id:
            raise Refusal(DailyReason.NOT_KEPT)
        if member.banned:
            raise Refusal(ServerReason.BANNED)
        if day.is_over(self._clock.now()):
            raise Refusal(DailyReason.DAY_IS_OVER)
        if found.saved is None and await attempts.was_forgotten(db, key.guild_id, key.day, user_id):
            raise Refusal(DailyReason.NO_SECOND_ATTEMPT, when=f"<t:{day.ends_at}:R>")
