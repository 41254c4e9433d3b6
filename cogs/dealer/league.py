"""What counts in the standings, seasons, strikes and the review."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.poker.refusal import Refusal
from bot.sessions import administration, seasons
from bot.sessions.reasons import ServerReason
from bot.storage import finishes, guilds, league, players, review
from bot.storage.guilds import Policy
from bot.storage.league import Struck
from bot.table.settings import given
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import Number, Reason, TableChannel, slash
from bot.ui.screens.league import FLOWS_SHOWN, league_text, review_screen
from bot.ui.text.markup import clip, dotted, lines
from bot.ui.text.times import wall_time
from bot.ui.text.words import Words, language_of
from cogs.base import admin_action
from cogs.dealer.admin_cog import AdminCog

_EVENTS_SEARCHED = 200


class League(AdminCog):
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
                else monthly and (policy.season_month or seasons.month_of(policy, now))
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
                }
            )

        switches = {"everywhere": everywhere, "monthly": monthly, "no_podium": no_podium}
        done = admin_action(reply, "dealer league", None, **channels, **plain, **switches)
        policy = await (
            administration.change_policy(self.registry, done, change) if done.details else self.policy(reply)
        )
        self.bot.seasons.checking.trigger()
        await reply.send(league_text(reply.words, policy))

    @slash("dealer season")
    async def season(self, interaction: discord.Interaction) -> None:
        reply = self.admin(interaction)
        season, policy = await self.season_number(reply), await self.policy(reply)

        async def close(answer: Reply) -> str:
            await self.bot.seasons.close(
                answer.guild_id, season, admin_action(answer, "dealer season", closed=season)
            )
            return answer.words("done-season", season=season, next=season + 1)

        reset = reply.words("league-reset", grant=policy.starting_grant) if policy.reset_wallets else ""
        await self.ask(
            reply,
            lines(reply.words("ask-season", season=season), reset),
            reply.words("button-do-season"),
            close,
        )

    @slash("dealer strike")
    async def strike(
        self,
        interaction: discord.Interaction,
        reason: Reason,
        player: discord.User | None = None,
        hand: Number | None = None,
        event: Range[str, 1, 100] | None = None,
        season: Number | None = None,
        undo: bool = False,
    ) -> None:
        reply = self.admin(interaction)
        if len(given({"player": player, "hand": hand, "event": event})) != 1:
            raise Refusal(ServerReason.NOTHING_TO_STRIKE, what="one")
        season = await self.season_number(reply, season)
        target = await self._target(reply, player, hand, event)
        if target is None:
            raise Refusal(
                ServerReason.NOTHING_TO_STRIKE, what="player" if player else "hand" if hand else "event"
            )
        kind, target_id = target
        about = {"season": season if player else None, "hand": hand, "event": target_id if event else None}
        done = admin_action(reply, "dealer strike", reason, **about, undo=undo or None)
        await seasons.strike(self.registry, done, kind, target_id, season, undo=undo)
        await reply.send(
            reply.words("done-unstrike" if undo else "done-strike", what=kind.value, season=season)
        )

    async def _target(
        self, reply: Reply, player: discord.User | None, hand: int | None, event: str | None
    ) -> tuple[Struck, int] | None:
        db, guild_id = self.db.reports, reply.guild_id
        if player:
            member = await players.find(db, guild_id, player.id)
            return (Struck.PLAYER, member.player_id) if member else None
        if hand:
            return await league.where_played(db, guild_id, hand)
        latest, typed = (
            await finishes.latest_events(db, guild_id, limit=_EVENTS_SEARCHED),
            (event or "").strip().casefold(),
        )
        return next(
            ((Struck.EVENT, key) for key, name, _ in latest if typed in (str(key), name.casefold())), None
        )

    @strike.autocomplete("event")
    async def suggest_event(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        db, guild_id, words = (
            self.db.reports,
            interaction.guild_id or 0,
            Words(language_of(interaction.locale.value)),
        )
        zone = (await guilds.policy(db, guild_id)).timezone
        latest = (
            await finishes.latest_events(db, guild_id, limit=_EVENTS_SEARCHED)
            if interaction.permissions.manage_guild
            else []
        )
        return [
            Choice(
                name=clip(dotted(name or words("tournament"), wall_time(words, at, zone)), 100),
                value=str(key),
            )
            for key, name, at in [each for each in latest if typed.casefold() in each[1].casefold()][:25]
        ]

    @slash("dealer review")
    async def review(self, interaction: discord.Interaction, season: Number | None = None) -> None:
        reply, db = self.admin(interaction), self.db.reports
        season = await self.season_number(reply, season)
        flows = await review.largest_flows(db, reply.guild_id, season, limit=FLOWS_SHOWN)
        pairs = await review.suspicions(db, reply.guild_id, season)
        await reply.send(
            review_screen(reply.words, season, flows, pairs, await players.all_names(db, reply.guild_id))
        )
