"""History, statistics and standings."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.storage import admin_log, finishes, guilds, history, players, settings, standings
from bot.storage.history import SeenHand
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.downloads import HANDS_IN_A_DOWNLOAD, hands_file
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import choices, slash
from bot.ui.picture.chart import draw_chart
from bot.ui.picture.scene import ChartScene
from bot.ui.screens.history import HANDS_A_PAGE, one_hand, recent_hands
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.panel import words_at
from bot.ui.screens.standings import leaderboard, places, stats_screen
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog

Number = Range[int, 1, 1_000_000_000]
PERIODS = ("tonight", "season", "all-time")


class Records(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.HISTORY: lambda reply, named: self._recent(reply, int(named[0])),
            Verb.HAND: lambda reply, named: self._tell(reply, int(named[0]), int(named[1])),
            Verb.DOWNLOAD: lambda reply, named: self._download(reply, int(named[0])),
        }

    @slash("history", defer=False)
    async def history(self, interaction: discord.Interaction, hand: Number | None = None) -> None:
        reply = reply_to(interaction)
        await (self._recent(reply, 0) if hand is None else self._tell(reply, hand, 0))

    @slash("stats", defer=False)
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        reply, db = reply_to(interaction), self.db.reports
        whose = await self.person(reply, player or interaction.user)
        member = await players.find(db, whose.guild_id, whose.user_id)
        games = await standings.by_game(db, whose.guild_id, member.player_id) if member else {}
        events = await finishes.of_player(db, whose.guild_id, member.player_id) if member else []
        if not (member and (games or events)):
            raise Refusal(DiscordReason.NO_HANDS_YET, name=whose.name)
        played = sum(totals.hands for totals in games.values())
        points = await standings.winnings_over_time(db, whose.guild_id, member.player_id, played)
        shown = stats_screen(reply.words, whose.name, games, points if reply.can_attach else [], events)
        if (chart := shown.picture) and isinstance(chart.scene, ChartScene):
            # Not on the thread that draws the tables.
            with self.limited(reply, Activity.CHART):
                chart.drawn = await self.workers.when_spare(draw_chart, chart.scene)
        await reply.send(shown)

    @slash("leaderboard", defer=False)
    @app_commands.choices(period=choices("choice-period", PERIODS))
    async def leaderboard(
        self, interaction: discord.Interaction, period: str = "season", season: Number | None = None
    ) -> None:
        reply, db = reply_to(interaction), self.db.reports
        current = await guilds.season(self.db.lookups, reply.guild_id)
        if season is not None and not 1 <= season <= current:
            raise Refusal(DiscordReason.NO_SUCH_SEASON, current=current)
        with self.limited(reply, Activity.PUBLIC_POST):
            reply.make_public()
        period = period if season is None else "season"
        if period == "tonight":
            ranks = await standings.tonight(db, reply.guild_id, self.registry.services.clock.now())
        else:
            ranks = await standings.for_season(
                db, reply.guild_id, (season or current) if period == "season" else None
            )
        rows = places(ranks, await self.player_id(reply))
        names = await players.names(db, reply.guild_id, [rank.player_id for _, rank in rows])
        place = reply.place
        words = words_at(place, (await settings.load(self.db.lookups, place.guild_id)).at(place))
        title = words(f"leaderboard-{period}", season=season or current, hours=standings.TONIGHT_HOURS)
        await reply.send(leaderboard(words, title, rows, names))

    async def _recent(self, reply: Reply, page: int) -> None:
        player_id = await self.player_id(reply) or 0
        results = await history.results_of(
            self.db.reports, reply.guild_id, player_id, limit=HANDS_A_PAGE + 1, skip=page * HANDS_A_PAGE
        )
        if not results:
            raise await self._no_hands_yet(reply)
        await reply.show(recent_hands(reply.words, results, page))

    async def _hand(self, reply: Reply, number: int) -> SeenHand:
        if hand := await history.find(self.db.reports, reply.guild_id, number, await self.player_id(reply)):
            return hand
        raise await self._why_no_hand(reply.guild_id, number)

    async def _why_no_hand(self, guild_id: int, number: int) -> Refusal:
        db = self.db.reports
        if voiding := await admin_log.voiding_of(db, guild_id, number):
            name = (await players.names(db, guild_id, [voiding.actor_id]))[voiding.actor_id]
            return Refusal(
                DiscordReason.VOIDED_HAND, number=str(number), name=name, when=f"<t:{voiding.made_at}:f>"
            )
        views = (session.view for session in self.registry.sessions(guild_id))
        running = any(
            view.running and view.hand_number == number and not view.format.traits.practice for view in views
        )
        was_dealt = number <= await guilds.last_hand(db, guild_id)
        reason = DiscordReason.UNFINISHED_HAND if was_dealt and not running else DiscordReason.NO_SUCH_HAND
        return Refusal(reason, number=str(number))

    async def _tell(self, reply: Reply, number: int, page: int) -> None:
        hand = await self._hand(reply, number)
        names = await players.names(self.db.reports, reply.guild_id, hand.player_ids)
        await reply.show(one_hand(reply.words, hand, names, page))

    async def _download(self, reply: Reply, number: int) -> None:
        db, guild_id, player_id = self.db.reports, reply.guild_id, await self.player_id(reply)
        with self.limited(reply, Activity.DOWNLOAD):
            if number:
                await self._hand(reply, number)
                chosen = await history.packed(db, guild_id, number, player_id)
            else:
                chosen = await history.played_by(db, guild_id, player_id or 0, limit=HANDS_IN_A_DOWNLOAD)
            if not chosen:
                raise await self._no_hands_yet(reply)
            count, content = await hands_file(db, self.workers, guild_id, reply.words, chosen)
            text = lines(
                reply.words("history-download", count=count, most=HANDS_IN_A_DOWNLOAD),
                reply.words("history-damaged", count=len(chosen) - count) if count < len(chosen) else "",
            )
            await reply.send(
                PlainMessage(text, file=(f"hand-{number}.phhs" if number else "hands.phhs", content))
            )

    async def _no_hands_yet(self, reply: Reply) -> Refusal:
        return Refusal(
            DiscordReason.NO_HANDS_YET, name=(await self.person(reply, reply.interaction.user)).name
        )


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Records(bot))
