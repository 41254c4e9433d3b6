"""Explaining the game and this table's rules."""

import discord
from discord import app_commands

from bot.client import StudBot
from bot.storage import guilds, settings
from bot.table.settings import Settings
from bot.table.views import TableView
from bot.ui.interactions.permissions import is_admin, is_host
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from bot.ui.screens.help import help_screen
from bot.ui.screens.rulebook import rules_screen
from cogs.base import Cog


class Help(Cog):
    @slash("help", defer=False)
    async def help(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        policy = await guilds.policy(self.db.lookups, reply.guild_id)
        allowed = {"host": is_host(reply, policy), "dealer": is_admin(reply)}
        staff = {
            group.name: [command.name for command in group.commands]
            for group in self.bot.tree.get_commands()
            if isinstance(group, app_commands.Group) and allowed.get(group.name)
        }
        chosen, table = await self._in_force(reply)
        rules = table.rules if table else chosen.rules_for(chosen.lineup.games[0])
        await reply.send(help_screen(reply.words, rules, staff))

    @slash("rules", defer=False)
    async def rules(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        await reply.send(rules_screen(reply.words, *await self._in_force(reply)))

    async def _in_force(self, reply: Reply) -> tuple[Settings, TableView | None]:
        if session := self.registry.find(reply.channel_id):
            return session.view.settings, session.view
        return (await settings.load(self.db.lookups, reply.guild_id)).at(reply.place), None


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Help(bot))
