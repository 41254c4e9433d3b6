"""`/prefs`: how a player likes to be told things, and whether they rebuy by themselves."""

import discord
from discord import app_commands

from bot.client import StudBot
from bot.sessions import members
from bot.storage.players import CardsByDm, TurnPing
from bot.table.settings import given
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import choices, slash
from bot.ui.screens.table.answers import preferences
from cogs.base import Cog


class Preferences(Cog):
    @slash("prefs")
    @app_commands.choices(cards=choices("choice-cards", CardsByDm), ping=choices("choice-ping", TurnPing))
    async def prefs(
        self,
        interaction: discord.Interaction,
        cards: str | None = None,
        ping: str | None = None,
        auto_rebuy: bool | None = None,
    ) -> None:
        reply = reply_to(interaction)
        chosen = given(
            {
                "cards_by_dm": cards and CardsByDm(cards),
                "turn_ping": ping and TurnPing(ping),
                "auto_rebuy": auto_rebuy,
            }
        )
        member = await members.set_preferences(self.registry, reply.discord_user, **chosen)
        await reply.send(preferences(reply.words, member))


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Preferences(bot))
