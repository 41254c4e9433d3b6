"""Explaining the game and this table's rules."""

import discord
from discord import app_commands

from bot.client import StudBot
from bot.poker.games import Game
from bot.storage import settings
from bot.table.settings import Settings
from bot.table.views import TableView
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import is_admin, is_host
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from bot.ui.screens.help.command_help import Page, commands_screen, page_buttons, page_of
from bot.ui.screens.help.guide import help_screen
from bot.ui.screens.help.hand_ranks import hand_ranks
from bot.ui.screens.help.rulebook import rules_screen
from bot.ui.screens.message import screen
from cogs.base import Cog


def _wild_now(table: TableView | None) -> tuple[int, ...]:
    return table.running.wild if table and table.running else ()


class Help(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.HELP: self._page,
            Verb.HAND_RANKS: self._hand_ranks,
        }

    @slash("help", defer=False)
    async def help(self, interaction: discord.Interaction) -> None:
        await self._page(reply_to(interaction), [])

    async def _hand_ranks(self, reply: Reply, named: list[str]) -> None:
        """The table's game, which may have changed since the button was drawn."""
        table = session.view if (session := self.registry.find(reply.channel_id)) else None
        game = table.rules.game if table else Game(named[0])
        await reply.send(hand_ranks(reply.words, game, _wild_now(table)))

    async def _page(self, reply: Reply, named: list[str]) -> None:
        policy = await self.policy(reply)
        allowed = {Page.HOSTS: is_host(reply, policy), Page.ADMINS: is_admin(reply)}
        pages = [page for page in Page if allowed.get(page, True)]
        page = next((each for each in pages if [each] == named), Page.GUIDE)
        buttons = page_buttons(reply.words, pages, page)
        if page is Page.GUIDE:
            chosen, table = await self._in_force(reply)
            rules = table.rules if table else chosen.first_rules
            staff = {
                group.name: [command.name for command in group.commands]
                for group in self.bot.tree.get_commands()
                if isinstance(group, app_commands.Group)
                and group.name in ("host", "dealer")
                and page_of(group.name) in pages
            }
            guide = help_screen(reply.words, rules, staff, _wild_now(table))
            return await reply.show(screen(*guide.blocks, buttons))
        # A host's page has every host's command, whether or not players may use some of them too.
        open_sit_and_gos = policy.open_sit_and_gos and not allowed[Page.HOSTS]
        commands = [
            each.qualified_name
            for each in self.bot.tree.walk_commands()
            if isinstance(each, app_commands.Command)
            and page_of(each.qualified_name, open_sit_and_gos=open_sit_and_gos) is page
        ]
        return await reply.show(commands_screen(reply.words, page, commands, buttons))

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
