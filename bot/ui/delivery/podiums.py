"""Posting the podium of each season that has closed."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.sessions.background import Background, Job
from bot.storage import admin_log, guilds, players, settings
from bot.storage.admin_log import Note
from bot.storage.connection import Connection
from bot.storage.daily import results as daily_results
from bot.storage.database import Database
from bot.storage.league import leaderboard, seasons
from bot.table.place import Place
from bot.ui.delivery.fallbacks import announce, suppress_lasting
from bot.ui.delivery.transport import Priority, Transport, nonce_for
from bot.ui.screens.league.leaderboard import season_name, season_podiums
from bot.ui.screens.table.panel import words_at

_SECONDS_BETWEEN_LOOKS = 20  # at whether a season's last tournament has ended


class Podiums:
    def __init__(
        self,
        transport: Transport,
        db: Database,
        background: Background,
        locales: Callable[[], Mapping[int, str]],
    ) -> None:
        """Makes the job that posts podiums.

        `locales` is by server, and names every server that this process serves.
        """
        self._transport, self._db, self._clock, self._locales = transport, db, background.clock, locales
        self._forum_posts: dict[tuple[int, int], int] = {}  # by forum and season, so a retry opens no other
        self.posting = Job(background, self._post_all)

    async def _post_all(self) -> None:
        locales = self._locales()
        for guild_id, number in await seasons.unannounced(self._db.lookups):
            if guild_id not in locales:
                continue
            if await seasons.running_tournaments(self._db.lookups, guild_id, number):
                self.posting.trigger_in(_SECONDS_BETWEEN_LOOKS)
            else:
                await self._announce(guild_id, number, locales[guild_id])

    async def _target(self, channel_id: int, number: int, title: str) -> int | None:
        """The channel itself, or in a forum a post for that season. None if the forum refuses one."""
        if not self._transport.is_forum(channel_id):
            return channel_id
        if (key := (channel_id, number)) not in self._forum_posts:
            with suppress_lasting():
                self._forum_posts[key] = await self._transport.open_thread(channel_id, f"🏆 {title}")
        return self._forum_posts.get(key)

    async def _announce(self, guild_id: int, number: int, locale: str) -> None:
        db = self._db.reports
        channel_id, refused_in = (await guilds.policy(db, guild_id)).podium_channel_id, None
        if channel_id:
            place = Place(guild_id, channel_id, locale=locale)
            words = words_at(place, (await settings.load(db, guild_id)).at(place))
            season = await seasons.find(db, guild_id, number)
            daily = await daily_results.by_points(db, guild_id, number, self._clock.now())
            leaderboards = replace(await leaderboard.both(db, guild_id, number), daily=daily)
            names = await players.all_names(db, guild_id)
            target_id = await self._target(channel_id, number, season_name(words, season))
            for index, podium in enumerate(season_podiums(words, season, leaderboards, names)):
                nonce = nonce_for("season", channel_id, number, index)
                if not (
                    target_id
                    and await announce(self._transport, target_id, podium, nonce, Priority.SPECTATORS)
                ):
                    refused_in = channel_id

        async def save(writer: Connection) -> None:
            await seasons.mark_announced(writer, guild_id, number, refused_in)
            if refused_in:
                about = {"season": number, "channel": refused_in}
                await admin_log.note(writer, guild_id, Note.PODIUM_REFUSED, self._clock.now(), **about)

        await self._db.transaction(save)
