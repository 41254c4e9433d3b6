"""Noticing that a channel or role in a server's settings is gone, also if it went while the bot was down."""

from functools import partial

import discord
from discord.ext import commands

from bot.sessions.admin import deletions
from bot.sessions.background import Job
from cogs.base import Cog


class Deletions(Cog):
    async def cog_load(self) -> None:
        self._checks: dict[int, Job] = {}

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.bot.guilds:
            self._check_soon(guild.id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():
            self._check_soon(guild.id)

    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener()
    async def on_guild_channel_delete(self, deleted: discord.abc.GuildChannel | discord.Role) -> None:
        """Everything is checked, since a channel's threads go with it unannounced."""
        self._check_soon(deleted.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        if thread.thread_id in (await deletions.named_in(self.registry, thread.guild_id)).channel_ids:
            self._check_soon(thread.guild_id)

    def _check_soon(self, guild_id: int) -> None:
        job = Job(self.registry.services.background, partial(self._check, guild_id))
        self._checks.setdefault(guild_id, job).trigger()

    async def _check(self, guild_id: int) -> None:
        named, guild = await deletions.named_in(self.registry, guild_id), self.bot.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return
        deleted = {each for each in named.role_ids if not guild.get_role(each)}
        for channel_id in named.channel_ids:
            # An archived thread is not listed either, so only Discord's own word counts.
            if not guild.get_channel_or_thread(channel_id) and await self.bot.transport.is_gone(channel_id):
                deleted.add(channel_id)
        if deleted:
            await deletions.drop(self.registry, guild_id, deleted)
