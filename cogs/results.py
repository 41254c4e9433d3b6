"""`/results`: the latest night or tournament, the earlier ones, and each as a spreadsheet."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.storage import past_events, results
from bot.storage.results import Occasion
from bot.table.place import Place
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import can_see, is_deleted, is_host
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.results import occasions_menu, results_screen, title_of
from bot.ui.text.markup import escape
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.spreadsheets import results_csv
from cogs.base import Cog


class Results(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.RESULTS: lambda reply, named: self._show(reply, *map(int, reply.picked or named)),
            Verb.RESULTS_CSV: self._download,
        }

    @slash("results", defer=False)
    async def results(self, interaction: discord.Interaction) -> None:
        await self._show(reply_to(interaction))

    async def _find(self, reply: Reply, asked: int | None) -> tuple[Occasion, list[Occasion]]:
        """With all that the reader may see."""
        every = await results.occasions(self.db.reports, reply.guild_id)
        open_to_them = {
            channel_id
            for channel_id in {each.channel_id for each in every}
            if is_deleted(reply, channel_id) or can_see(reply, Place(reply.guild_id, channel_id))
        }
        visible = [each for each in every if each.channel_id in open_to_them]
        for each in visible:
            if asked is None or each.goes_by(asked):
                return each, visible
        raise Refusal(DiscordReason.NO_RESULTS if asked is None else DiscordReason.NO_SUCH_RESULTS)

    async def _show(self, reply: Reply, asked: int | None = None, page: int = 0) -> None:
        (occasion, every), policy, db = (
            await self._find(reply, asked),
            await self.policy(reply),
            self.db.reports,
        )
        kept = is_host(reply, policy) and await past_events.find(db, reply.guild_id, occasion.event_id or 0)
        others = occasions_menu(reply.words, every, occasion, policy.timezone)
        found = await results.read(db, reply.guild_id, occasion)
        await reply.show(results_screen(reply.words, found, page, others=others, may_repeat=bool(kept)))

    async def _download(self, reply: Reply, named: list[str]) -> None:
        with self.limited(reply, Activity.DOWNLOAD):
            occasion, _ = await self._find(reply, int(named[0]))
            written = results_csv(reply.words, await results.read(self.db.reports, reply.guild_id, occasion))
            day = datetime.fromtimestamp(occasion.began_at, ZoneInfo((await self.policy(reply)).timezone))
            title = escape(title_of(reply.words, occasion))
            await reply.send(PlainMessage(title, file=(f"results-{day:%Y-%m-%d}.csv", written)))


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Results(bot))
