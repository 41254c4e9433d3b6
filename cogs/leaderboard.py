"""`/leaderboard`."""

import discord
from discord import app_commands

from bot.client import StudBot
from bot.sessions.limits import Activity
from bot.storage import players, rankings, seasons
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import Number, choices, slash
from bot.ui.screens.leaderboard import leaderboard, league_rules, places
from cogs.base import Cog

BOARDS = ("cash", "tournaments")
PERIODS = ("tonight", "season", "all-time")


class Leaderboard(Cog):
    @slash("leaderboard", defer=False)
    @app_commands.choices(period=choices("choice-period", PERIODS), board=choices("choice-board", BOARDS))
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: str = "season",
        season: Number | None = None,
        board: str = "cash",
    ) -> None:
        reply, points = reply_to(interaction), board == "tournaments"
        period, number = "season" if season else period, await self.season_number(reply, season)
        with self.limited(reply, Activity.PUBLIC_POST):
            reply.make_public()
        rows = places(
            await self._ranks(reply.guild_id, period, number, points=points), await self.player_id(reply)
        )
        names = await players.names(self.db.reports, reply.guild_id, [rank.player_id for _, rank in rows])
        words = await self.public_words(reply)
        title = words(f"leaderboard-{period}", season=number, since=f"<t:{self._tonight_since()}:t>")
        policy = (await seasons.find(self.db.reports, reply.guild_id, number)).policy
        rules = "" if period == "all-time" else league_rules(words, policy, points=points)
        await reply.send(leaderboard(words, title, rows, names, points=points, rules=rules))

    def _tonight_since(self) -> int:
        return rankings.tonight_since(self.registry.clock.now())

    async def _ranks(self, guild_id: int, period: str, season: int, *, points: bool) -> list[rankings.Rank]:
        db, now, asked = (
            self.db.reports,
            self.registry.services.clock.now(),
            season if period == "season" else None,
        )
        if points:
            since = self._tonight_since() if period == "tonight" else 0
            return await rankings.by_points(db, guild_id, asked, since=since)
        if period == "tonight":
            return await rankings.tonight(db, guild_id, now)
        return await rankings.for_season(db, guild_id, asked)


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Leaderboard(bot))
