"""What counts in the league, and closing a season."""

from functools import partial

from discord.app_commands import Range

from bot.sessions.admin import administration, policy_changes
from bot.sessions.admin.policy_changes import LeagueOptions
from bot.sessions.league.seasons import closing
from bot.storage.league import leaderboard, seasons
from bot.table.settings import given
from bot.ui.controls.league import ChooseSeason, PostPodium
from bot.ui.interactions.questions import Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import TableChannel, slash
from bot.ui.screens.league.league_screen import league_screen
from bot.ui.screens.league.seasons import season_question, season_receipt
from bot.ui.screens.message import Screen, screen
from cogs.base import Cog, admin_action


class League(Cog):
    @slash("dealer league")
    async def league(
        self,
        reply: Reply,
        count: TableChannel | None = None,
        drop: TableChannel | None = None,
        everywhere: bool | None = None,
        best_events: Range[int, 0, 100] | None = None,
        monthly: bool | None = None,
        podium: TableChannel | None = None,
        reset_wallets: bool | None = None,
        no_podium: bool | None = None,
    ) -> Screen:
        channels = given({"count": count, "drop": drop, "podium": podium})
        plain = given({"best_events": best_events, "reset_wallets": reset_wallets})
        plain |= given({"everywhere": everywhere, "monthly": monthly, "no_podium": no_podium})
        if channels or plain:
            named = {name: each.mention for name, each in channels.items()}
            chosen = LeagueOptions(**{name: each.id for name, each in channels.items()}, **plain)
            change = partial(policy_changes.with_league, chosen=chosen, now=self.registry.clock.now())
            await administration.change_policy(
                self.registry, admin_action(reply, "dealer league", None, **named, **plain), change
            )
            self.bot.seasons.checking.trigger()
        return await league_page(self, reply)

    @handles
    async def _choose_season(self, reply: Reply, menu: ChooseSeason) -> Screen:
        return await league_page(self, reply, await self.season_number(reply, menu.picked[0]))

    @handles
    async def _post_podium(self, reply: Reply, tap: PostPodium) -> Screen:
        channel_id = await self.bot.seasons.post_podium_again(reply.guild_id, tap.season)
        return screen(reply.words("podium-tried-again", channel=f"<#{channel_id}>"))

    @slash("dealer season")
    async def season(self, reply: Reply) -> Question:
        asked, words = await closing(self.reports, reply.guild_id), reply.words

        async def close(answer: Reply) -> str:
            action = admin_action(answer, "dealer season", closed=asked.season.number)
            return season_receipt(words, await self.bot.seasons.close(asked, action))

        leaderboards = await leaderboard.both(self.reports, reply.guild_id, asked.season.number)
        label = words("button-do-season-and-reset" if asked.reset else "button-do-season")
        return are_you_sure(
            season_question(words, asked, leaderboards, await self.all_names(reply)), label, close
        )


async def league_page(cog: Cog, reply: Reply, number: int | None = None, remark: str = "") -> Screen:
    season = await seasons.with_dates(cog.reports, reply.guild_id, number)
    others = await seasons.around(cog.reports, reply.guild_id, season.number)
    return league_screen(
        reply.words, season, others, await seasons.refused_podium(cog.reports, reply.guild_id), remark
    )
