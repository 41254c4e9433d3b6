"""`/results`: the latest night or tournament, the earlier ones, and each as a spreadsheet."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.storage.records import occasions, past_events, results
from bot.storage.records.occasions import Access, Occasion
from bot.ui.controls.records import ChooseResults, DownloadResults, ShowResults
from bot.ui.interactions.permissions import is_host
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.screens.records.results import IN_THE_MENU, occasions_menu, results_screen, title_of
from bot.ui.text.markup import escape
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.spreadsheets import as_files, results_sheet
from cogs.base import Cog


class Results(Cog):
    @slash("results", defer=False)
    async def latest(self, reply: Reply) -> Screen:
        return await self._screen(reply, None)

    @handles
    async def _show(self, reply: Reply, tap: ShowResults) -> Screen:
        return await self._screen(reply, tap.occasion_id, tap.page or 0)

    @handles
    async def _choose(self, reply: Reply, menu: ChooseResults) -> Screen:
        return await self._screen(reply, menu.picked[0])

    @handles
    async def _download(self, reply: Reply, tap: DownloadResults) -> None:
        with self.limited(reply, Activity.DOWNLOAD):
            occasion, _ = await self._find(reply, tap.occasion_id)
            sheet = results_sheet(reply.words, await results.read(self.reports, reply.guild_id, occasion))
            day = datetime.fromtimestamp(occasion.began_at, ZoneInfo((await self.policy(reply)).timezone))
            files = await self.workers.when_spare(as_files, sheet, f"results-{day:%Y-%m-%d}")
            await reply.send(PlainMessage(escape(title_of(reply.words, occasion)), files=files))

    async def _find(self, reply: Reply, asked: int | None) -> tuple[Occasion, Access]:
        access = (await reader_of(self.reports, reply.interaction)).access
        if found := await occasions.find(self.reports, reply.guild_id, asked, access):
            return found, access
        raise Refusal(DiscordReason.NO_RESULTS if asked is None else DiscordReason.NO_SUCH_RESULTS)

    async def _screen(self, reply: Reply, asked: int | None, page: int = 0) -> Screen:
        occasion, access = await self._find(reply, asked)
        policy, db = await self.policy(reply), self.reports
        kept = is_host(reply, policy) and await past_events.find(db, reply.guild_id, occasion.event_id or 0)
        near = await occasions.around(db, reply.guild_id, occasion, access, each_way=IN_THE_MENU)
        others = occasions_menu(reply.words, near, occasion, policy.timezone)
        found = await results.read(db, reply.guild_id, occasion)
        return results_screen(reply.words, found, page, others=others, may_repeat=bool(kept))
