"""`/leaderboard`, for cash games, tournaments or the daily deal, and the first two as a spreadsheet."""

from dataclasses import replace

from discord import app_commands

from bot.sessions.limits import Activity
from bot.storage import players
from bot.storage.league import leaderboard, seasons
from bot.ui.controls.league import DownloadLeaderboard, ShowLeaderboard
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import Number, choices, slash
from bot.ui.screens.daily.leaderboard import board_screen
from bot.ui.screens.league.leaderboard import (
    Leaderboard,
    all_places,
    leaderboard_screen,
    leaderboard_title,
    places,
)
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.text.spreadsheets import as_files, leaderboard_sheet
from bot.ui.text.words import Words
from cogs.base import Cog
from cogs.daily.leaderboard import daily_board

BOARDS = ("cash", "tournaments", "daily")
PERIODS = ("tonight", "season", "all-time")


class LeaderboardCommand(Cog):
    @slash("leaderboard", defer=False)
    @app_commands.choices(period=choices("choice-period", PERIODS), board=choices("choice-board", BOARDS))
    async def post(
        self, reply: Reply, period: str = "season", season: Number | None = None, board: str | None = None
    ) -> Screen:
        period, number = "season" if season else period, await self.season_number(reply, season)
        with self.limited(reply, Activity.PUBLIC_POST):
            reply.make_public()
        shown = await self._read(reply.guild_id, period, number, points=board == "tournaments")
        if board is None and not shown.ranks:
            other = await self._read(reply.guild_id, period, number, points=True)
            shown = other if other.ranks else shown
        words = await self.public_words(reply)
        if board == "daily" or (board is None and period != "tonight" and not shown.ranks):
            daily = await daily_board(self, reply, 0 if period == "all-time" else number)
            if board or daily.ranks:
                return board_screen(words, daily, await self.player_id(reply))
        return await self._screen(reply, words, shown)

    @handles
    async def _show(self, reply: Reply, tap: ShowLeaderboard) -> Screen:
        shown = await self._read(reply.guild_id, tap.period, tap.season, points=tap.points)
        return await self._screen(reply, reply.words, shown)

    @handles
    async def _download(self, reply: Reply, tap: DownloadLeaderboard) -> None:
        with self.limited(reply, Activity.DOWNLOAD):
            shown = await self._read(reply.guild_id, tap.period, tap.season, points=tap.points)
            sheet = leaderboard_sheet(
                reply.words, all_places(shown.ranks), await self.all_names(reply), points=tap.points
            )
            files = await self.workers.when_spare(as_files, sheet, "leaderboard")
            await reply.send(PlainMessage(leaderboard_title(reply.words, shown), files=files))

    async def _screen(self, reply: Reply, words: Words, shown: Leaderboard) -> Screen:
        rows = places(shown.ranks, await self.player_id(reply))
        names = await players.names(self.reports, reply.guild_id, [rank.player_id for _, rank in rows])
        return leaderboard_screen(words, shown, rows, names)

    async def _read(self, guild_id: int, period: str, number: int, *, points: bool) -> Leaderboard:
        db, now, asked = self.reports, self.registry.clock.now(), number if period == "season" else None
        since = leaderboard.tonight_since(now) if period == "tonight" else 0
        shown = Leaderboard(period, await seasons.with_dates(db, guild_id, number), since, points, [])
        if points:
            return replace(shown, ranks=await leaderboard.by_points(db, guild_id, asked, since=since))
        ranks = (
            leaderboard.tonight(db, guild_id, now) if since else leaderboard.for_season(db, guild_id, asked)
        )
        return replace(shown, ranks=await ranks)
