"""`/stats`: one player's totals, each game's, and a chart."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.storage import players
from bot.storage.league import finishes, stats
from bot.ui.controls.records import ChooseStats
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import Number, choices, slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.picture.chart import draw_chart
from bot.ui.picture.scene import ChartScene
from bot.ui.screens.message import Screen
from bot.ui.screens.records.stats import ALL_GAMES, StatsAsked, stats_screen
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog


class Stats(Cog):
    @slash("stats", defer=False)
    @app_commands.choices(period=choices("choice-period", ("season", "all-time")))
    async def show(
        self,
        reply: Reply,
        player: discord.User | None = None,
        period: str = "all-time",
        season: Number | None = None,
    ) -> Screen:
        season = await self.season_number(reply, season) if season or period == "season" else None
        whose = await self.person(reply, player or reply.interaction.user)
        member = await players.find(self.reports, whose.guild_id, whose.user_id)
        if member is None:
            raise Refusal(DiscordReason.NO_HANDS_YET, name=whose.name)
        return await self._screen(reply, StatsAsked(member.player_id, season), whose.name)

    @handles
    async def _choose_game(self, reply: Reply, menu: ChooseStats) -> Screen:
        asked = StatsAsked(
            menu.player_id, menu.season, None if menu.picked[0] == ALL_GAMES else Game(menu.picked[0])
        )
        names = await players.names(self.reports, reply.guild_id, [menu.player_id])
        return await self._screen(reply, asked, names.get(menu.player_id, ""))

    async def _screen(self, reply: Reply, asked: StatsAsked, name: str) -> Screen:
        whose, season = (self.reports, reply.guild_id, asked.player_id), asked.season
        reader = await reader_of(self.reports, reply.interaction)
        hidden = [
            it for it in await stats.private_threads_of(*whose) if not reader.may_see(it, [asked.player_id])
        ]
        games = await stats.by_game(*whose, season, without=hidden)
        events = [it for it in await finishes.of_player(*whose, reader.access) if season in (None, it.season)]
        if season and not (games or events):
            raise Refusal(DiscordReason.NONE_THAT_SEASON, name=name, season=season)
        if not (games or events):
            raise Refusal(DiscordReason.NO_HANDS_YET, name=name)
        points: Sequence[tuple[float, int]] = ()
        if reply.can_attach and not (season or hidden or asked.game):
            points = await stats.winnings_over_time(*whose, sum(totals.hands for totals in games.values()))
        student = await self.student(reply)
        leaks = student.player_id == asked.player_id and student.may_be_coached
        shown = stats_screen(reply.words, name, games, points, events, asked, leaks=leaks)
        if (chart := shown.picture) and isinstance(chart.scene, ChartScene):
            with self.limited(
                reply, Activity.CHART
            ):  # by a worker, since it would hold up the tables' pictures
                chart.drawn = await self.workers.when_spare(draw_chart, chart.scene)
        return shown
