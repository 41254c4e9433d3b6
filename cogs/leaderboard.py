"""`/leaderboard`, its other board, and either as a spreadsheet."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.client import StudBot
from bot.sessions.limits import Activity
from bot.storage import players
from bot.storage.league import leaderboard as rankings
from bot.storage.league import seasons
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import Number, choices, slash
from bot.ui.screens.league.leaderboard import Board, all_places, board_title, leaderboard_screen, places
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.text.spreadsheets import as_files, board_sheet
from bot.ui.text.words import Words
from cogs.base import Cog

BOARDS = ("cash", "tournaments")
PERIODS = ("tonight", "season", "all-time")


class Leaderboard(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {Verb.BOARD: self._board_tapped, Verb.BOARD_CSV: self._download}

    @slash("leaderboard", defer=False)
    @app_commands.choices(period=choices("choice-period", PERIODS), board=choices("choice-board", BOARDS))
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: str = "season",
        season: Number | None = None,
        board: str | None = None,
    ) -> None:
        reply = reply_to(interaction)
        period, number = "season" if season else period, await self.season_number(reply, season)
        with self.limited(reply, Activity.PUBLIC_POST):
            reply.make_public()
        shown = await self._read(reply.guild_id, period, number, points=board == "tournaments")
        if board is None and not shown.ranks:
            other = await self._read(reply.guild_id, period, number, points=True)
            shown = other if other.ranks else shown
        await reply.send(await self._screen(reply, await self.public_words(reply), shown))

    async def _tapped(self, reply: Reply, named: list[str]) -> Board:
        return await self._read(reply.guild_id, named[0], int(named[1]), points=named[2] == "1")

    async def _board_tapped(self, reply: Reply, named: list[str]) -> None:
        await reply.show(await self._screen(reply, reply.words, await self._tapped(reply, named)))

    async def _download(self, reply: Reply, named: list[str]) -> None:
        with self.limited(reply, Activity.DOWNLOAD):
            board, names = (
                await self._tapped(reply, named),
                await players.all_names(self.db.reports, reply.guild_id),
            )
            sheet = board_sheet(reply.words, all_places(board.ranks), names, points=board.points)
            files = await self.workers.when_spare(as_files, sheet, "leaderboard")
            await reply.send(PlainMessage(board_title(reply.words, board), files=files))

    async def _screen(self, reply: Reply, words: Words, board: Board) -> Screen:
        rows = places(board.ranks, await self.player_id(reply))
        names = await players.names(self.db.reports, reply.guild_id, [rank.player_id for _, rank in rows])
        return leaderboard_screen(words, board, rows, names)

    async def _read(self, guild_id: int, period: str, number: int, *, points: bool) -> Board:
        db, now, asked = self.db.reports, self.registry.clock.now(), number if period == "season" else None
        since = rankings.tonight_since(now) if period == "tonight" else 0
        board = Board(period, await seasons.with_dates(db, guild_id, number), since, points, [])
        if points:
            return replace(board, ranks=await rankings.by_points(db, guild_id, asked, since=since))
        ranks = rankings.tonight(db, guild_id, now) if since else rankings.for_season(db, guild_id, asked)
        return replace(board, ranks=await ranks)


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Leaderboard(bot))
