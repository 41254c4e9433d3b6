"""`/dealer`: one command for admins, whose subcommands are kept in a file for each topic."""

from discord import app_commands
from discord.ext import commands

from bot.client import StudBot
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.slash import worded
from cogs.dealer.deletions import Deletions
from cogs.dealer.economy import Economy
from cogs.dealer.league import League
from cogs.dealer.moderation import Moderation
from cogs.dealer.setup import Setup
from cogs.dealer.table_settings import TableSettings


@app_commands.default_permissions(manage_guild=True)
class Dealer(
    League,
    Moderation,
    Economy,
    TableSettings,
    Setup,
    commands.GroupCog,
    group_name="dealer",
    group_description=worded("command-dealer"),
):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.router.handlers |= {
            Verb.RESET: self.reset,
            Verb.GAME_LIST: self.game_list_used,
            Verb.LOG: self.log_page,
            Verb.MOVE_EVENTS: self.move_events,
            Verb.SETUP: self.setup_used,
        }


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Dealer(bot))
    await bot.add_cog(Deletions(bot))
