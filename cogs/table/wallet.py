"""A player's own chips."""

from bot.sessions import wallets
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import slash
from cogs.base import Cog


class Wallet(Cog):
    @slash("balance")
    async def balance(self, reply: Reply) -> str:
        held = await wallets.balance(self.registry, reply.discord_user)
        key = "balance-with-stacks" if held.at_tables else "balance"
        return reply.words(key, wallet=held.wallet, stacks=held.at_tables, total=held.total)

    @slash("topup")
    async def topup(self, reply: Reply) -> str:
        return reply.words("topped-up", amount=await wallets.top_up(self.registry, reply.discord_user))
