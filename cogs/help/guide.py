"""Explaining the game and this table's rules."""

from functools import partial

from discord import app_commands

from bot.table.settings import Settings
from bot.table.views import TableView
from bot.ui.controls.help import Page, ShowHandRanks, ShowHelp
from bot.ui.interactions.permissions import is_admin, is_host
from bot.ui.interactions.questions import Answer
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.screens.help.command_help import commands_screen, page_buttons, page_of
from bot.ui.screens.help.guide import help_screen
from bot.ui.screens.help.hand_ranks import hand_ranks
from bot.ui.screens.help.rulebook import rules_screen
from bot.ui.screens.message import Screen
from bot.ui.screens.table.game_menus import own_games_button
from cogs.base import Cog


def _wild_now(table: TableView | None) -> tuple[int, ...]:
    return table.running.wild if table and table.running else ()


class Guide(Cog):
    @slash("help", defer=False)
    async def help(self, reply: Reply) -> Screen:
        return await self._page(reply, ShowHelp())

    @handles
    async def _page(self, reply: Reply, tap: ShowHelp) -> Screen:
        policy = await self.policy(reply)
        allowed = {Page.HOSTS: is_host(reply, policy), Page.ADMINS: is_admin(reply)}
        pages = [page for page in Page if allowed.get(page, True)]
        page = tap.page if tap.page and tap.page in pages else Page.GUIDE
        if page is Page.GUIDE:
            chosen, table = await self._in_force(reply)
            return help_screen(reply.words, table.rules if table else chosen.first_rules)
        buttons = page_buttons(reply.words, pages, page)
        if page is Page.HOSTS:
            buttons += (own_games_button(reply.words),)
        every = [each for each in self.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
        # A host's page has every host's command, whether or not players may use some of them too.
        where = partial(page_of, open_sit_and_gos=policy.open_sit_and_gos and not allowed[Page.HOSTS])
        names = [each.qualified_name for each in every if where(each.qualified_name) is page]
        return commands_screen(reply.words, page, names, buttons)

    @handles
    async def _hand_ranks(self, reply: Reply, tap: ShowHandRanks) -> Answer:
        """Shows those of the table's game, which may have changed since the button was drawn."""
        table = session.view if (session := self.registry.find(reply.channel_id)) else None
        return hand_ranks(reply.words, table.rules.game if table else tap.game, _wild_now(table))

    @slash("rules", defer=False)
    async def rules(self, reply: Reply) -> Screen:
        return rules_screen(reply.words, *await self._in_force(reply))

    async def _in_force(self, reply: Reply) -> tuple[Settings, TableView | None]:
        if session := self.registry.find(reply.channel_id):
            return session.view.settings, session.view
        return (await self.saved_settings(reply)).at(reply.place), None
