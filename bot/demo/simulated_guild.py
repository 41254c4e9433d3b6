"""The simulated server: its channel, the people one can be, and a guide who says what to press."""

import discord
import simcord

from bot.client import StudBot
from bot.console.wording import WORDS
from bot.demo.clock import sync_simulated_time
from bot.table.configuring import MAX_CLOCK


class SimulatedGuild:
    def __init__(self, env: simcord.Env, bot: StudBot) -> None:
        self.env, self._bot = env, bot
        env.backend.edit_bot_profile(WORDS("demo-bot"))
        guild = env.create_guild(WORDS("demo-server"))
        self.channel = guild.create_text_channel(WORDS("demo-channel"), topic=WORDS("demo-topic"))
        admins = guild.create_role(WORDS("demo-admins"), permissions=discord.Permissions(manage_guild=True))
        self.visitor = guild.add_member(env.create_user(WORDS("demo-visitor")))
        self.friend = guild.add_member(env.create_user(WORDS("demo-friend")))
        self.admin = guild.add_member(env.create_user(WORDS("demo-admin")), roles=[admins])
        self.ids_by_name: dict[str, dict[str, int]] = {
            "user": {member.name: member.id for member in (self.visitor, self.friend, self.admin)},
            "role": {admins.name: admins.id},
            "channel": {WORDS("demo-channel"): self.channel.id},
        }
        self._guide = guild.create_webhook(self.channel, WORDS("demo-guide"))
        self._welcomed = self._had_table = False

    @classmethod
    async def open(cls, env: simcord.Env, bot: StudBot) -> "SimulatedGuild":
        await sync_simulated_time(env)
        guild = cls(env, bot)
        await env.settle()
        # A newcomer needs time to read.
        await guild.admin.slash(guild.channel, "dealer clock", seconds=MAX_CLOCK)
        return guild

    @property
    def panel_id(self) -> int | None:
        table = self._bot.registry.find(self.channel.id)
        return self._bot.presenters.of(table.view).record.panel_id if table else None

    async def greet_and_prompt(self) -> None:
        """Called only while a page is open, so that no turn clock runs while the browser starts."""
        if not self._welcomed:
            self._welcomed = True
            # The guide speaks first, so that the table and the seat are at the bottom.
            await self._guide.send(WORDS("demo-welcome"))
            await self.visitor.slash(self.channel, "practice")
        had_table, self._had_table = self._had_table, self._bot.registry.find(self.channel.id) is not None
        if had_table and not self._had_table:
            await self._guide.send(WORDS("demo-play-again"))
