"""What is stored about a player, and taking it away or having it removed."""

import discord

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions import members, retention
from bot.sessions.limits import Activity
from bot.sessions.reasons import ServerReason
from bot.sessions.retention import DAYS_KEPT_AFTER_REMOVAL
from bot.storage import ledger
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.interactions.downloads import personal_data
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from bot.ui.screens.message import Button, PlainMessage, Style, screen
from bot.ui.text.markup import heading, lines
from cogs.base import Cog


class Privacy(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.MY_DATA: lambda reply, _: self._download(reply),
            Verb.FORGET: lambda reply, _: self._ask_to_forget(reply),
        }

    @slash("privacy", defer=False)
    async def privacy(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        words = reply.words
        buttons = (
            Button(words("button-my-data"), custom_id(Verb.MY_DATA)),
            Button(words("button-my-hands-file"), custom_id(Verb.DOWNLOAD, 0)),
            Button(words("button-forget-me"), custom_id(Verb.FORGET), Style.DANGER),
        )
        text = lines(
            heading(words("privacy-title")),
            words("privacy-stored", days=DAYS_KEPT_AFTER_REMOVAL),
            words("privacy-contact", contact=self.bot.contact or self._owner()),
        )
        await reply.send(screen(text, buttons))

    def _owner(self) -> str:
        application = self.bot.application
        owner_id = application and (application.team.owner_id if application.team else application.owner.id)
        return f"<@{owner_id}>"

    async def _download(self, reply: Reply) -> None:
        member = await members.identify(self.registry, reply.discord_user)
        if member is None:
            raise Refusal(ServerReason.NOTHING_STORED)
        with self.limited(reply, Activity.DOWNLOAD):
            data = await personal_data(self.db.reports, self.workers, member)
            await reply.send(PlainMessage(reply.words("privacy-download"), files=(("my-data.json", data),)))

    async def _ask_to_forget(self, reply: Reply) -> None:
        member, words = await retention.forgettable(self.registry, reply.discord_user), reply.words
        held = await ledger.balances(self.db.lookups, member.guild_id, member.player_id)
        question = words("ask-forget", wallet=held.wallet)
        await self.bot.confirmations.ask(reply, question, words("button-do-forget"), self._forget)

    async def _forget(self, reply: Reply) -> str:
        user = reply.interaction.user
        await retention.forget(self.registry, reply.discord_user, [user.name, user.global_name or ""])
        return reply.words("forgotten")


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Privacy(bot))
