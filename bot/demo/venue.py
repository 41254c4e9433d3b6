"""The make-believe server: its channel, the people one can be, and a guide who says what to press."""

import discord
import simcord

from bot.client import StudBot
from bot.console.wording import WORDS
from bot.demo.clock import bring_to_present
from bot.table.configuring import MAX_CLOCK


class Venue:
    def __init__(self, env: simcord.Env, bot: StudBot) -> None:
        self.env, self._bot = env, bot
        env.backend.edit_bot_profile(WORDS("demo-bot"))
        guild = env.create_guild(WORDS("demo-server"))
        self.channel = guild.create_text_channel(WORDS("demo-channel"), topic=WORDS("demo-topic"))
        admins = guild.create_role(WORDS("demo-admins"), permissions=discord.Permissions(manage_guild=True))
        self.visitor = guild.add_member(env.create_user(WORDS("demo-visitor")))
        self.friend = guild.add_member(env.create_user(WORDS("demo-friend")))
        self.admin = guild.add_member(env.create_user(WORDS("demo-admin")), roles=[admins])
        self._guide = guild.create_webhook(self.channel, WORDS("demo-guide"))
        self._welcomed = self._had_table = False

    @classmethod
    async def open(cls, env: simcord.Env, bot: StudBot) -> "Venue":
        await bring_to_present(env)
        venue = cls(env, bot)
        await env.settle()
        # A newcomer needs time to read.
        await venue.admin.slash(venue.channel, "dealer clock", seconds=MAX_CLOCK)
        return venue

    @property
    def panel_id(self) -> int | None:
        table = self._bot.registry.find(self.channel.id)
        return table.delivery.panel_id if table else None

    async def attend(self) -> None:
        """Called while someone looks. Dealing waits for that, so no clock runs while a browser starts."""
        if not self._welcomed:
            self._welcomed = True
            await self.visitor.slash(self.channel, "practice")
            await self._guide.send(WORDS("demo-welcome"))
        had_table, self._had_table = self._had_table, self._bot.registry.find(self.channel.id) is not None
        if had_table and not self._had_table:
            await self._guide.send(WORDS("demo-play-again"))
