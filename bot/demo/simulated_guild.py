"""The simulated server: its channels, the people one can be, and a guide who says what to press."""

import random
from collections.abc import Callable, Collection
from typing import Any, cast

import discord
import simcord
from simcord.builders import ChannelHandle

from bot.client import StudBot
from bot.console.wording import WORDS
from bot.demo.clock import DemoClock
from bot.demo.regulars import Regulars
from bot.poker.rules import Structure
from bot.table.configuring import MAX_CLOCK

# Before a channel gets its next game, so that the last one's result can be read.
_SET_UP_SECONDS = 20
_TOURNAMENT_MINUTES = 30


class SimulatedGuild:
    def __init__(
        self, env: simcord.Env, clock: DemoClock, new_bot: Callable[[], StudBot], rng: random.Random
    ) -> None:
        self.env, self.clock, self._new_bot = env, clock, new_bot
        self.locales: dict[int, str] = {}  # by user, of those who have chosen one
        env.backend.subscribers.insert(0, self._set_locale)
        env.backend.edit_bot_profile(WORDS("demo-bot"))
        self.handle = guild = env.create_guild(WORDS("demo-server"))
        self.channel, self.cash, self.tournament = channels = [
            guild.create_text_channel(WORDS(f"demo-{key}"), topic=WORDS(f"demo-{key}-topic"))
            for key in ("channel", "cash", "tournament")
        ]
        admins = guild.create_role(WORDS("demo-admins"), permissions=discord.Permissions(manage_guild=True))
        hosts = guild.create_role(WORDS("demo-hosts"))
        self.visitor = guild.add_member(env.create_user(WORDS("demo-visitor")))
        self.friend = guild.add_member(env.create_user(WORDS("demo-friend")), roles=[hosts])
        self.admin = guild.add_member(env.create_user(WORDS("demo-admin")), roles=[admins])
        regulars = [guild.add_member(env.create_user(name)) for name in WORDS("demo-regulars").split(", ")]
        self.regulars = Regulars(regulars, rng)
        self.ids_by_name: dict[str, dict[str, int]] = {
            "user": {each.name: each.id for each in (self.visitor, self.friend, self.admin, *regulars)},
            "role": {role.name: role.id for role in (admins, hosts)},
            "channel": {str(channel.name): channel.id for channel in channels},
        }
        self._guides = {each.id: guild.create_webhook(each, WORDS("demo-guide")) for each in channels}
        self._set_up_at: dict[int, float] = {}  # by channel
        self._had_table = False

    @classmethod
    async def open(
        cls, env: simcord.Env, clock: DemoClock, new_bot: Callable[[], StudBot], rng: random.Random
    ) -> "SimulatedGuild":
        await clock.sync(env)
        guild = cls(env, clock, new_bot, rng)
        await env.settle()
        # A newcomer needs time to read.
        await guild.admin.slash(guild.channel, "dealer clock", seconds=MAX_CLOCK)
        await guild._say(guild.channel, "demo-welcome")
        return guild

    @property
    def bot(self) -> StudBot:
        return cast(StudBot, self.env.bot)

    async def restart_bot(self) -> None:
        """A clean stop, and a new bot that has only the database."""
        await self.bot.close()
        self.clock.cancel_timers()
        await self.env.restart_bot(self._new_bot())

    def _set_locale(self, event: str, payload: Any) -> None:
        """simcord says that everyone reads English. This sees each interaction before the bot does."""
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload["locale"] = self.locales.get(int(user["id"]), payload["locale"])

    async def _say(self, channel: ChannelHandle, key: str) -> None:
        await self._guides[channel.id].send(
            WORDS(key, cash=self.cash.mention, tournament=self.tournament.mention)
        )

    async def offer_games(self, open_channel_ids: Collection[int]) -> None:
        """A game is set up only where a visitor is looking, so that none is played for nobody."""
        registry = self.bot.registry
        if self._needs_a_game(self.cash, open_channel_ids):
            await self._say(self.cash, "demo-cash-guide")
            await next(iter(self.regulars.members.values())).slash(self.cash, "join")
        if self._needs_a_game(self.tournament, open_channel_ids):
            await self._say(self.tournament, "demo-tournament-guide")
            await self.admin.slash(
                self.tournament,
                "tournament create",
                seats=len(self.regulars.playing) + 1,
                structure=Structure.NO_LIMIT.value,
                minutes=_TOURNAMENT_MINUTES,
            )
        had_table, self._had_table = self._had_table, registry.find(self.channel.id) is not None
        if had_table and not self._had_table:
            await self._say(self.channel, "demo-play-again")

    def _needs_a_game(self, channel: ChannelHandle, open_channel_ids: Collection[int]) -> bool:
        registry, now = self.bot.registry, self.clock.now()
        events = (each for each in registry.events_in(self.handle.id) if not each.view.is_over)
        taken = registry.find(channel.id) or any(each.place.channel_id == channel.id for each in events)
        wanted = channel.id in open_channel_ids and self.regulars.playing
        if not taken and (not wanted or now - self._set_up_at.get(channel.id, 0) < _SET_UP_SECONDS):
            return False
        self._set_up_at[channel.id] = now
        return not taken
