"""What counts in the standings, and closing a season."""

import discord
from discord.app_commands import Range

from bot.poker.refusal import Refusal
from bot.sessions.admin import administration
from bot.sessions.league.seasons import LeagueReason, closing, month_of
from bot.sessions.reasons import ServerReason
from bot.storage import players
from bot.storage.guilds import Policy
from bot.storage.league import leaderboard, seasons
from bot.table.settings import given
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import TableChannel, slash
from bot.ui.screens.league.seasons import league_screen, season_question, season_receipt
from bot.ui.screens.message import screen
from cogs.base import admin_action
from cogs.dealer.points import Points
from cogs.dealer.strikes import Strikes


class League(Strikes, Points):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.router.handlers[Verb.POST_PODIUM] = self.post_podium

    @slash("dealer league")
    async def league(
        self,
        interaction: discord.Interaction,
        count: TableChannel | None = None,
        drop: TableChannel | None = None,
        everywhere: bool | None = None,
        best_events: Range[int, 0, 100] | None = None,
        monthly: bool | None = None,
        podium: TableChannel | None = None,
        reset_wallets: bool | None = None,
        no_podium: bool | None = None,
    ) -> None:
        reply, now = self.admin(interaction), self.registry.services.clock.now()
        channels = {
            name: each.mention
            for name, each in given({"count": count, "drop": drop, "podium": podium}).items()
        }
        plain = given({"best_events": best_events, "reset_wallets": reset_wallets})

        def change(policy: Policy) -> Policy:
            listed = {*(() if everywhere else policy.league_channel_ids), *([count.id] if count else ())}
            if drop and not listed - {drop.id}:
                raise Refusal(ServerReason.NOTHING_WOULD_COUNT)
            month = (
                policy.season_month
                if monthly is None
                else monthly and (policy.season_month or month_of(policy, now))
            )
            return policy.model_copy(
                update=plain
                | {
                    "league_channel_ids": tuple(sorted(listed - {drop.id if drop else 0})),
                    "season_month": month or None,
                    "podium_channel_id": podium.id
                    if podium
                    else None
                    if no_podium
                    else policy.podium_channel_id,
                    "podium_follows": policy.podium_follows and not (podium or no_podium),
                }
            )

        switches = {"everywhere": everywhere, "monthly": monthly, "no_podium": no_podium}
        done = admin_action(reply, "dealer league", None, **channels, **plain, **switches)
        if done.details:
            await administration.change_policy(self.registry, done, change)
            self.bot.seasons.checking.trigger()
        await self.show_league(reply)

    async def show_league(self, reply: Reply, remark: str = "", number: int | None = None) -> None:
        db, guild_id = self.db.reports, reply.guild_id
        season = await seasons.with_dates(db, guild_id, number)
        others = await seasons.around(db, guild_id, season.number)
        refused = await seasons.refused_podium(db, guild_id)
        await reply.show(league_screen(reply.words, season, others, refused, remark))

    async def post_podium(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        if not (channel_id := (await self.policy(reply)).podium_channel_id):
            raise Refusal(LeagueReason.RULES_CHANGED)
        if not await self.db.transaction(
            lambda db: seasons.announce_again(db, reply.guild_id, int(named[0]))
        ):
            raise Refusal(ServerReason.ALREADY_DONE)
        self.bot.seasons.podiums.trigger()
        await reply.show(screen(reply.words("podium-tried-again", channel=f"<#{channel_id}>")))

    @slash("dealer season")
    async def season(self, interaction: discord.Interaction) -> None:
        reply, db = self.admin(interaction), self.db.reports
        asked = await closing(db, reply.guild_id)
        number = asked.season.number

        async def close(answer: Reply) -> str:
            done = await self.bot.seasons.close(asked, admin_action(answer, "dealer season", closed=number))
            return season_receipt(answer.words, done)

        boards, names = (
            await leaderboard.boards(db, reply.guild_id, number),
            await players.all_names(db, reply.guild_id),
        )
        act = reply.words("button-do-season-and-reset" if asked.reset else "button-do-season")
        await self.ask(reply, season_question(reply.words, asked, boards, names), act, close)
