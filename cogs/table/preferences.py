"""`/prefs`: how a player likes to be told things, and whether they rebuy by themselves."""

from discord import app_commands

from bot.sessions import members
from bot.storage.players import CardsByDm, TurnPing
from bot.table.settings import given
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import choices, slash
from bot.ui.screens.message import Screen
from bot.ui.screens.table.answers import preferences
from cogs.base import Cog


class Preferences(Cog):
    @slash("prefs")
    @app_commands.choices(cards=choices("choice-cards", CardsByDm), ping=choices("choice-ping", TurnPing))
    async def prefs(
        self, reply: Reply, cards: str | None = None, ping: str | None = None, auto_rebuy: bool | None = None
    ) -> Screen:
        chosen = given({"cards_by_dm": cards and CardsByDm(cards), "turn_ping": ping and TurnPing(ping)})
        chosen |= given({"auto_rebuy": auto_rebuy})
        return preferences(
            reply.words, await members.set_preferences(self.registry, reply.discord_user, **chosen)
        )
