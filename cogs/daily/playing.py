"""`/daily`: playing the day's deals, and the job that ends each day."""

from collections.abc import Awaitable

import discord
from discord.ext import commands

from bot.daily.days import DEALS
from bot.daily.views import Playing
from bot.poker.refusal import Refusal
from bot.sessions.daily.comparing import results_for
from bot.sessions.daily.playing import DailyPlay
from bot.sessions.daily.reasons import DailyReason
from bot.storage.daily.attempts import Channel
from bot.table.seats import Player
from bot.ui.controls.daily import DailyAction, NextDailyDeal, PlayDaily
from bot.ui.delivery.daily_posts import DailyPosts
from bot.ui.interactions.permissions import may_speak, missing_for_a_table, require_bot_in_server
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.interactions.visibility import is_open_to_the_server
from bot.ui.screens.daily.playing import day_over_screen, playing_screen
from bot.ui.screens.daily.results import results_screen
from bot.ui.screens.message import Screen
from cogs.base import Cog


class Daily(Cog):
    async def cog_load(self) -> None:
        services = self.registry.services
        self.posting = DailyPosts(self.bot.transport, services.db, services.background, self._locales).posting
        self.play = DailyPlay(services, self.posting.trigger)

    async def cog_unload(self) -> None:
        self.posting.stop()

    def _locales(self) -> dict[int, str]:
        return {guild.id: guild.preferred_locale.value for guild in self.bot.guilds if not guild.unavailable}

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self.posting.trigger()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, _guild: discord.Guild) -> None:
        if self.bot.is_ready():
            self.posting.trigger()

    @slash("daily")
    async def daily(self, reply: Reply) -> Screen:
        return await self._open(reply, PlayDaily())

    @handles
    async def _open(self, reply: Reply, _: PlayDaily) -> Screen:
        require_bot_in_server(reply)
        playing = await self.play.open(reply.discord_user, _channel_for_the_post(reply))
        if len(playing.nets) < DEALS:
            return self._screen(reply, playing)
        shown = await results_for(
            self.registry, reply.guild_id, playing.day.number, await self.player_id(reply)
        )
        return results_screen(reply.words, shown)

    @handles
    async def _act(self, reply: Reply, tap: DailyAction) -> Screen:
        named = (tap.day, tap.number, tap.turn)
        acting = self.play.act(reply.discord_user, _channel_for_the_post(reply), *named, tap.action)
        return await self._after(reply, tap.day, acting)

    @handles
    async def _next_deal(self, reply: Reply, tap: NextDailyDeal) -> Screen:
        dealing = self.play.next_deal(reply.discord_user, _channel_for_the_post(reply), tap.day, tap.ended)
        return await self._after(reply, tap.day, dealing)

    async def _after(self, reply: Reply, day: int, move: Awaitable[Playing]) -> Screen:
        try:
            return self._screen(reply, await move)
        except Refusal as refusal:
            if refusal.reason is not DailyReason.DAY_IS_OVER:
                raise
            return day_over_screen(reply.words, day)

    def _screen(self, reply: Reply, playing: Playing) -> Screen:
        person = Player(reply.player_id or 0, reply.discord_user.name)
        return playing_screen(
            reply.words, playing, person, self.registry.clock.now(), pictures=reply.can_attach
        )


def _channel_for_the_post(reply: Reply) -> Channel | None:
    """This channel, unless it is a private thread, or the player or the bot may not write in it."""
    if reply.place.private or not may_speak(reply) or missing_for_a_table(reply):
        return None
    return Channel(reply.channel_id, is_open_to_the_server(reply.interaction))
