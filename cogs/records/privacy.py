"""What is stored about a player, and taking it away or having it removed."""

from bot.poker.refusal import Refusal
from bot.sessions import members, retention
from bot.sessions.limits import Activity
from bot.sessions.reasons import ServerReason
from bot.storage import ledger
from bot.ui.controls.records import DownloadMyData, ForgetMe
from bot.ui.interactions.downloads import personal_data
from bot.ui.interactions.questions import Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.screens.records.privacy import privacy_screen
from cogs.base import Cog


class Privacy(Cog):
    @slash("privacy", defer=False)
    async def privacy(self, reply: Reply) -> Screen:
        return privacy_screen(reply.words, self.bot.contact or f"<@{self.bot.owner_of_application()}>")

    @handles
    async def _download(self, reply: Reply, _: DownloadMyData) -> None:
        member = await members.identify(self.registry, reply.discord_user)
        if member is None:
            raise Refusal(ServerReason.NOTHING_STORED)
        with self.limited(reply, Activity.DOWNLOAD):
            data = await personal_data(self.reports, self.workers, member)
            await reply.send(PlainMessage(reply.words("privacy-download"), files=(("my-data.json", data),)))

    @handles
    async def _ask_to_forget(self, reply: Reply, _: ForgetMe) -> Question:
        member, words = await retention.forgettable(self.registry, reply.discord_user), reply.words
        held = await ledger.balances(self.lookups, member.guild_id, member.player_id)
        return are_you_sure(words("ask-forget", wallet=held.wallet), words("button-do-forget"), self._forget)

    async def _forget(self, reply: Reply) -> str:
        user = reply.interaction.user
        await retention.forget(self.registry, reply.discord_user, [user.name, user.global_name or ""])
        return reply.words("forgotten")
