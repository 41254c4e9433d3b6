"""Manage Server is checked for each command, and again for the click that confirms it."""

import discord

from bot.ui.interactions.confirmations import Answer, Consequence
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from cogs.base import Cog


class AdminCog(Cog):
    def admin(self, interaction: discord.Interaction) -> Reply:
        reply = reply_to(interaction)
        require_admin(reply)
        return reply

    async def ask(self, reply: Reply, question: str, act: str, consequence: Consequence) -> None:
        async def if_still_admin(answer: Reply) -> Answer:
            require_admin(answer)
            return await consequence(answer)

        await self.bot.confirmations.ask(reply, question, act, if_still_admin)
