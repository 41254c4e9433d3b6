"""A player's own chips."""

import discord

from bot.client import StudBot
from bot.sessions import wallets
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from cogs.base import Cog


class Wallet(Cog):
    @slash("balance")
    async def balance(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        held = await wallets.balance(self.registry, reply.discord_user)
        key = "balance-with-stacks" if held.at_tables else "balance"
        await reply.send(reply.words(key, wallet=held.wallet, stacks=held.at_tables, total=held.total))

    @slash("topup")
    async def topup(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        await reply.send(
            reply.words("topped-up", amount=await wallets.top_up(self.registry, reply.discord_user))
        )


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Wallet(bot))
