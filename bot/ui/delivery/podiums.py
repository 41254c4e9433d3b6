"""Posting the podium of each season that has closed."""

from collections.abc import Mapping
from functools import partial

from bot.storage import guilds, league, players, rankings, settings
from bot.storage.database import Database
from bot.table.place import Place
from bot.ui.delivery.fallbacks import with_or_without_upload
from bot.ui.delivery.transport import DeliveryError, Priority, Transport, nonce_for, post_once
from bot.ui.screens.message import Screen
from bot.ui.screens.panel import words_at
from bot.ui.screens.standings import season_podiums


async def post_podiums(transport: Transport, db: Database, locales: Mapping[int, str]) -> None:
    """`locales` is by server, and names every server that this process serves."""
    for guild_id, season in await league.unannounced(db.lookups):
        if guild_id not in locales:
            continue
        policy = await guilds.policy(db.lookups, guild_id)
        if channel_id := policy.podium_channel_id:
            place = Place(guild_id, channel_id, locale=locales[guild_id])
            words = words_at(place, (await settings.load(db.lookups, guild_id)).at(place))
            cash = await rankings.for_season(db.reports, guild_id, season)
            points = await rankings.by_points(db.reports, guild_id, season)
            names = await players.all_names(db.reports, guild_id)
            for index, podium in enumerate(season_podiums(words, season, cash, points, names, policy)):
                await _post(transport, channel_id, podium, nonce_for("season", guild_id, season, index))
        await db.transaction(partial(league.mark_announced, guild_id=guild_id, season=season))


async def _post(transport: Transport, channel_id: int, podium: Screen, nonce: str) -> None:
    try:
        await with_or_without_upload(
            lambda each: post_once(transport, channel_id, each, nonce, Priority.SPECTATORS), podium
        )
    except DeliveryError as failure:
        if failure.cause.is_temporary:
            raise
