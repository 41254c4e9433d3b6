"""History and statistics."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.client import StudBot
from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.sessions.reasons import ServerReason
from bot.storage import admin_log, guilds, players
from bot.storage.league import finishes
from bot.storage.league import stats as standings
from bot.storage.records import history, own_hands, venues
from bot.storage.records.history import SeenHand
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.downloads import HANDS_IN_A_DOWNLOAD, as_phh, hands_file
from bot.ui.interactions.permissions import require_speaking
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import Number, choices, slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.picture.chart import draw_chart
from bot.ui.picture.scene import ChartScene
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.screens.records.history import HANDS_A_PAGE, one_hand, recent_hands, shared_hand
from bot.ui.screens.records.proof import voided_hand
from bot.ui.screens.records.stats import ALL_GAMES, StatsAsked, stats_screen
from bot.ui.text.markup import lines, small
from bot.ui.text.refusals import DiscordReason, refusal_text
from cogs.base import Cog


class Records(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.HISTORY: lambda reply, named: self._recent(reply, int(named[0])),
            Verb.STATS: self._pick_stats,
            Verb.HAND: lambda reply, named: self._tell(reply, int(named[0]), int(named[1])),
            Verb.SHARE: lambda reply, named: self._share(reply, int(named[0])),
            Verb.DOWNLOAD: lambda reply, named: self._download(reply, int(named[0])),
        }

    @slash("history", defer=False)
    async def history(self, interaction: discord.Interaction, hand: Number | None = None) -> None:
        reply = reply_to(interaction)
        await (self._recent(reply, 0) if hand is None else self._tell(reply, hand, 0))

    @slash("stats", defer=False)
    @app_commands.choices(period=choices("choice-period", ("season", "all-time")))
    async def stats(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        period: str = "all-time",
        season: Number | None = None,
    ) -> None:
        reply, db = reply_to(interaction), self.db.reports
        season = await self.season_number(reply, season) if season or period == "season" else None
        whose = await self.person(reply, player or interaction.user)
        member = await players.find(db, whose.guild_id, whose.user_id)
        if member is None:
            raise Refusal(DiscordReason.NO_HANDS_YET, name=whose.name)
        await reply.send(await self._stats(reply, StatsAsked(member.player_id, season), whose.name))

    async def _pick_stats(self, reply: Reply, named: list[str]) -> None:
        player_id, picked = int(named[0]), reply.picked[0]
        asked = StatsAsked(player_id, int(named[1]) or None, None if picked == ALL_GAMES else Game(picked))
        names = await players.names(self.db.reports, reply.guild_id, [player_id])
        await reply.show(await self._stats(reply, asked, names.get(player_id, "")))

    async def _stats(self, reply: Reply, asked: StatsAsked, name: str) -> Screen:
        db, guild_id, player_id, season = self.db.reports, reply.guild_id, asked.player_id, asked.season
        reader = await reader_of(db, reply.interaction)
        threads = await standings.private_threads_of(db, guild_id, player_id)
        hidden = [each for each in threads if not reader.may_see(each, [player_id])]
        games = await standings.by_game(db, guild_id, player_id, season, without=hidden)
        events = await finishes.of_player(db, guild_id, player_id, reader.access)
        events = [each for each in events if season in (None, each.season)]
        if season and not (games or events):
            raise Refusal(DiscordReason.NONE_THAT_SEASON, name=name, season=season)
        if not (games or events):
            raise Refusal(DiscordReason.NO_HANDS_YET, name=name)
        points: Sequence[tuple[float, int]] = ()
        if reply.can_attach and not (season or hidden or asked.game):
            played = sum(totals.hands for totals in games.values())
            points = await standings.winnings_over_time(db, guild_id, player_id, played)
        student = await self.student(reply)
        leaks = student.player_id == player_id and student.may_be_coached
        shown = stats_screen(reply.words, name, games, points, events, asked, leaks=leaks)
        if (chart := shown.picture) and isinstance(chart.scene, ChartScene):
            # Not on the thread that draws the tables.
            with self.limited(reply, Activity.CHART):
                chart.drawn = await self.workers.when_spare(draw_chart, chart.scene)
        return shown

    async def _share(self, reply: Reply, number: int) -> None:
        require_speaking(reply)
        db, guild_id = self.db.reports, reply.guild_id
        if (hand := await history.find(db, guild_id, number, None)) is None:
            raise await self._why_no_hand(guild_id, number)
        await self._check_visible(reply, hand, to_post=True)
        names, sharer = (
            await players.names(db, guild_id, hand.player_ids),
            await self.person(reply, reply.interaction.user),
        )
        with self.limited(reply, Activity.PUBLIC_POST):
            reply.make_public()
            for page in shared_hand(await self.public_words(reply), hand, names, sharer.name):
                await reply.send(page)

    async def _recent(self, reply: Reply, page: int) -> None:
        player_id = await self.player_id(reply) or 0
        results = await history.results_of(
            self.db.reports, reply.guild_id, player_id, limit=HANDS_A_PAGE + 1, skip=page * HANDS_A_PAGE
        )
        voided = await history.voided_of(
            self.db.reports,
            reply.guild_id,
            player_id,
            above=results[-1].number if len(results) > HANDS_A_PAGE else 0,
            up_to=results[0].number if results and page else None,
        )
        practice = [] if page else await own_hands.at_practice(self.db.reports, reply.guild_id, player_id)
        if not (results or voided or practice):
            raise await self._no_hands_yet(reply)
        await reply.show(recent_hands(reply.words, results, page, voided, practice))

    async def _hand(self, reply: Reply, number: int) -> SeenHand:
        asked = (self.db.reports, reply.guild_id, number, await self.player_id(reply))
        if hand := await history.find(*asked) or await history.find_voided(*asked):
            await self._check_visible(reply, hand)
            return hand
        raise await self._why_no_hand(reply.guild_id, number)

    async def _check_visible(self, reply: Reply, hand: SeenHand, *, to_post: bool = False) -> None:
        reader = await reader_of(self.db.reports, reply.interaction)
        venue_id = await venues.of_hand(self.db.reports, reply.guild_id, hand.number, hand.player_ids[0])
        if not reader.may_see(venue_id, hand.player_ids):
            raise Refusal(ServerReason.HAND_OUT_OF_SIGHT, number=str(hand.number))
        if to_post and reader.is_private(venue_id) and venue_id != reply.channel_id:
            raise Refusal(ServerReason.PRIVATE_HAND, channel=f"<#{venue_id}>")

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
        names = await players.names(self.db.reports, reply.guild_id, hand.named_ids)
        if hand.voided:
            why = refusal_text(reply.words, await self._why_no_hand(reply.guild_id, number))
            await reply.show(voided_hand(reply.words, why, hand, names))
        else:
            may_review = (await self.student(reply)).may_be_coached
            await reply.show(one_hand(reply.words, hand, names, page, may_review=may_review))

    async def _download(self, reply: Reply, number: int) -> None:
        db, guild_id, player_id = self.db.reports, reply.guild_id, await self.player_id(reply)
        with self.limited(reply, Activity.DOWNLOAD):
            if number:
                hand = await self._hand(reply, number)
                names = await players.names(db, guild_id, hand.named_ids)
                count, damaged, content = 1, 0, as_phh(reply.words, hand, names, 1).encode()
            elif chosen := await history.played_by(db, guild_id, player_id or 0, limit=HANDS_IN_A_DOWNLOAD):
                count, content = await hands_file(db, self.workers, guild_id, reply.words, chosen)
                damaged = len(chosen) - count
            else:
                raise await self._no_hands_yet(reply)
            text = lines(
                reply.words("history-download", count=count, most=HANDS_IN_A_DOWNLOAD),
                reply.words("history-damaged", count=damaged) if damaged else "",
                small(reply.words("fair-how-to-verify")),
            )
            await reply.send(
                PlainMessage(text, files=((f"hand-{number}.phhs" if number else "hands.phhs", content),))
            )

    async def _no_hands_yet(self, reply: Reply) -> Refusal:
        return Refusal(
            DiscordReason.NO_HANDS_YET, name=(await self.person(reply, reply.interaction.user)).name
        )


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Records(bot))
