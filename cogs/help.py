"""Explaining the game and this table's rules."""

import discord
from discord import app_commands

from bot.client import StudBot
from bot.poker.rules import Rules
from bot.storage import guilds, settings
from bot.table.settings import Lineup, Settings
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
            if isinstance(group, app_commands.Group) and allowed[group.name]
        }
        _, _, rules, _ = await self._in_force(reply)
        await reply.send(help_screen(reply.words, rules, staff))

    @slash("rules", defer=False)
    async def rules(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        await reply.send(rules_screen(reply.words, *await self._in_force(reply)))

    async def _in_force(self, reply: Reply) -> tuple[Settings, Lineup, Rules, Rules]:
        """With the rules of the running hand and of the next, or those that a new table would have."""
        if session := self.registry.find(reply.channel_id):
            view = session.view
            return view.settings, view.lineup, view.rules, view.next_rules
        chosen = (await settings.load(self.db.lookups, reply.guild_id)).at(reply.place)
        rules = chosen.rules_for(chosen.lineup.games[0])
        return chosen, chosen.lineup, rules, rules


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Help(bot))
