"""The daily deal's leaderboard, and its spreadsheet."""

from bot.sessions.limits import Activity
from bot.storage.daily import results
from bot.storage.league import seasons
from bot.ui.controls.daily import DownloadDailyBoard, ShowDailyBoard
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.daily.leaderboard import DailyBoard, board_screen, board_title
from bot.ui.screens.league.leaderboard import all_places
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.text.spreadsheets import as_files, daily_sheet
from cogs.base import Cog


class DailyLeaderboard(Cog):
    @handles
    async def _show(self, reply: Reply, tap: ShowDailyBoard) -> Screen:
        return board_screen(
            reply.words, await daily_board(self, reply, tap.season), await self.player_id(reply)
        )

    @handles
    async def _download(self, reply: Reply, tap: DownloadDailyBoard) -> None:
        with self.limited(reply, Activity.DOWNLOAD):
            board = await daily_board(self, reply, tap.season)
            sheet = daily_sheet(reply.words, all_places(board.ranks), board.names)
            files = await self.workers.when_spare(as_files, sheet, "daily-deal")
            await reply.send(PlainMessage(board_title(reply.words, board), files=files))


async def daily_board(cog: Cog, reply: Reply, asked: int | None) -> DailyBoard:
    """The board of a season: the present one for None, and all of them for 0."""
    db, guild_id = cog.reports, reply.guild_id
    number = None if asked == 0 else await cog.season_number(reply, asked)
    ranks = await results.by_points(db, guild_id, number, cog.registry.clock.now())
    season = await seasons.with_dates(db, guild_id, number) if number else None
    return DailyBoard(season, ranks, await cog.all_names(reply))
