"""Finding the servers that are owed a welcome, and a channel for it."""

from functools import partial

import discord
from discord.ext import commands

from bot.sessions.background import Job
from bot.storage import welcomes
from bot.table.place import Place
from bot.ui.delivery.welcomes import post_welcome, welcoming_since
from cogs.base import Cog

_LATEST_SECONDS = 7 * 24 * 3600  # after the invitation, if the bot was down or could post nowhere
_CLOCK_ERROR_SECONDS = 3600
_RECHECK_SECONDS = 60


class Welcome(Cog):
    async def cog_load(self) -> None:
        self._since = await welcoming_since(self.registry.db, self.registry.clock.now())
        self._owed: dict[int, Job] = {}

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """discord.py also reports an old server like this, if it was missing when the bot connected."""
        self._consider(guild, self._since - _CLOCK_ERROR_SECONDS)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """For the servers that invited the bot while it was down."""
        for guild in self.bot.guilds:
            self._consider(guild, self._since)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._consider(guild, self._since)

    def _consider(self, guild: discord.Guild, earliest: int) -> None:
        joined_at = guild.me.joined_at.timestamp() if guild.me and guild.me.joined_at else 0
        deadline = joined_at + _LATEST_SECONDS
        if joined_at >= earliest and self.registry.clock.now() < deadline:
            job = Job(self.registry.services.background, partial(self._welcome, guild.id, deadline))
            self._owed.setdefault(guild.id, job).trigger()

    async def _welcome(self, guild_id: int, deadline: float) -> None:
        guild, now = self.bot.get_guild(guild_id), self.registry.clock.now()
        if guild and now < deadline and await welcomes.is_open(self.lookups, guild_id, now):
            if not (places := _places_for_a_welcome(guild)):
                return self._owed[guild_id].trigger_in(_RECHECK_SECONDS)
            await post_welcome(self.bot.transport, self.registry.db, places, now)
        return self._owed.pop(guild_id).stop()


def _places_for_a_welcome(guild: discord.Guild) -> list[Place]:
    """Those where everyone may write, and so play, come first. Among equals, the system channel does."""

    def may_write(channel: discord.TextChannel, who: discord.Member | discord.Role) -> bool:
        return channel.permissions_for(who).send_messages

    allowed = [channel for channel in guild.text_channels if may_write(channel, guild.me)]
    allowed.sort(key=lambda each: (not may_write(each, guild.default_role), each != guild.system_channel))
    return [Place(guild.id, each.id, locale=guild.preferred_locale.value) for each in allowed]
