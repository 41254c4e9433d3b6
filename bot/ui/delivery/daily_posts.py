"""Closing each day of the daily deal when it ends, and posting its results."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from bot.sessions.background import Background, Job, for_each
from bot.storage import guilds, settings
from bot.storage.connection import DamagedRecord
from bot.storage.daily import attempts, days, results
from bot.storage.database import Database
from bot.table.place import Place
from bot.ui.delivery.fallbacks import announce, suppress_lasting
from bot.ui.delivery.transport import Priority, Transport, nonce_for
from bot.ui.screens.daily.results import day_post
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.table.panel import words_at

_LONGEST_WAIT_SECONDS = 3600  # since a timer does not run while its machine sleeps


class DailyPosts:
    def __init__(
        self,
        transport: Transport,
        db: Database,
        background: Background,
        locales: Callable[[], Mapping[int, str]],
    ) -> None:
        """Makes the job that posts. It sets no timer while no server has a day under way.

        `locales` is by server, and names every server that this process serves.
        """
        self._transport, self._db, self._clock, self._locales = transport, db, background.clock, locales
        self._shortest_wait = background.delays.shortest_tick
        self.posting = Job(background, self._post_all)

    async def _post_all(self) -> None:
        locales, now = self._locales(), self._clock.now()
        own = [each for each in await days.unannounced(self._db.lookups) if each[0] in locales]
        if coming := [ends_at for _, _, ends_at in own if ends_at > now]:
            wait = max(min(coming) - now, self._shortest_wait)
            self.posting.trigger_in(min(wait, _LONGEST_WAIT_SECONDS))
        ended = [(guild_id, day) for guild_id, day, ends_at in own if ends_at <= now]
        await for_each(ended, lambda each: self._end(*each, locales[each[0]]))

    async def _end(self, guild_id: int, number: int, locale: str) -> None:
        # Closed first, so that no attempt can finish once its day's ranking has been read.
        await self._db.transaction(lambda writer: days.close(writer, guild_id, number))
        with suppress(DamagedRecord):  # the audit names it
            await self._announce(guild_id, number, locale)
        await self._db.transaction(lambda writer: days.mark_announced(writer, guild_id, number))

    async def _announce(self, guild_id: int, number: int, locale: str) -> None:
        db = self._db.reports
        policy, day = await guilds.policy(db, guild_id), await days.find(db, guild_id, number)
        if not (day and policy.daily_post):
            return
        if not (shown := await results.of_day(db, guild_id, day, None, self._clock.now())).ranking:
            return
        saved = await settings.load(db, guild_id)
        for channel_id in policy.channel_ids or await attempts.channels_played_in(db, guild_id, number):
            place = Place(guild_id, channel_id, locale=locale)
            words = words_at(place, saved.at(place))
            if await self._post(place, number, day_post(words, shown), words("daily-title")):
                return

    async def _post(self, place: Place, number: int, post: PlainMessage, title: str) -> bool:
        """Posts in a channel. In a forum, every day shares one thread for as long as that takes them."""
        guild_id, channel_id = place.guild_id, place.channel_id

        async def send(target_id: int) -> bool:
            nonce = nonce_for("daily", target_id, number)
            return await announce(self._transport, target_id, post, nonce, Priority.SPECTATORS)

        if not self._transport.is_forum(channel_id):
            return await send(channel_id)
        if (earlier := await days.forum_post(self._db.lookups, guild_id, channel_id)) and await send(earlier):
            return True
        with suppress_lasting():
            thread_id = await self._transport.open_thread(channel_id, title)
            await self._db.transaction(
                lambda db: days.set_forum_post(db, guild_id, number, channel_id, thread_id)
            )
            return await send(thread_id)
        return False
