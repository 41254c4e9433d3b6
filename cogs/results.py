"""`/results`: the latest night or tournament, the earlier ones, and each as a spreadsheet."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.storage.records import occasions, past_events, results
from bot.storage.records.occasions import Access, Occasion
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import is_host
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.records.results import IN_THE_MENU, occasions_menu, results_screen, title_of
from bot.ui.text.markup import escape
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.spreadsheets import as_files, results_sheet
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

    async def _find(self, reply: Reply, asked: int | None) -> tuple[Occasion, Access]:
        access = (await reader_of(self.db.reports, reply.interaction)).access
        if found := await occasions.find(self.db.reports, reply.guild_id, asked, access):
            return found, access
        raise Refusal(DiscordReason.NO_RESULTS if asked is None else DiscordReason.NO_SUCH_RESULTS)

    async def _show(self, reply: Reply, asked: int | None = None, page: int = 0) -> None:
        occasion, access = await self._find(reply, asked)
        policy, db = await self.policy(reply), self.db.reports
        kept = is_host(reply, policy) and await past_events.find(db, reply.guild_id, occasion.event_id or 0)
        near = await occasions.around(db, reply.guild_id, occasion, access, each_way=IN_THE_MENU)
        others = occasions_menu(reply.words, near, occasion, policy.timezone)
        found = await results.read(db, reply.guild_id, occasion)
        await reply.show(results_screen(reply.words, found, page, others=others, may_repeat=bool(kept)))

    async def _download(self, reply: Reply, named: list[str]) -> None:
        with self.limited(reply, Activity.DOWNLOAD):
            occasion, _ = await self._find(reply, int(named[0]))
            sheet = results_sheet(reply.words, await results.read(self.db.reports, reply.guild_id, occasion))
            day = datetime.fromtimestamp(occasion.began_at, ZoneInfo((await self.policy(reply)).timezone))
            files = await self.workers.when_spare(as_files, sheet, f"results-{day:%Y-%m-%d}")
            await reply.send(PlainMessage(escape(title_of(reply.words, occasion)), files=files))


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Results(bot))
