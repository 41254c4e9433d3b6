"""Defending the leaderboard: strikes, and the search for chip dumping."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.poker.refusal import Refusal
from bot.sessions.league import striking
from bot.sessions.reasons import ServerReason
from bot.storage import guilds
from bot.storage.admin_log import AdminAction
from bot.storage.league import chip_dumping, strikes
from bot.storage.league.strikes import Strike, Struck
from bot.storage.records import occasions
from bot.storage.records.occasions import Occasion
from bot.table.settings import given
from bot.ui.controls.league import ListStrikes, UndoStrike
from bot.ui.interactions.questions import Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import Number, Reason, slash, words_for
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.league.chip_dumping import FLOWS_SHOWN, review_screen
from bot.ui.screens.league.strikes import (
    STRIKES_A_PAGE,
    strike_question,
    strike_receipt,
    strikes_button,
    strikes_screen,
    undo_button,
)
from bot.ui.screens.message import Screen, screen
from bot.ui.text.markup import clip, dotted
from bot.ui.text.numbers import folded
from bot.ui.text.times.labels import wall_time
from cogs.base import Cog, admin_action

_EVENTS_SEARCHED = 200


class Strikes(Cog):
    async def _events(self, interaction: discord.Interaction) -> list[tuple[Occasion, str]]:
        """Each of the latest tournaments that the admin may see, with its label."""
        db, guild_id, words = self.reports, interaction.guild_id or 0, words_for(interaction)
        access, zone = (await reader_of(db, interaction)).access, (await guilds.policy(db, guild_id)).timezone
        return [
            (each, clip(dotted(each.name or words("tournament"), wall_time(words, each.ended_at, zone)), 100))
            for each in await occasions.tournaments(db, guild_id, access, limit=_EVENTS_SEARCHED)
        ]

    async def _suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        latest = await self._events(interaction) if interaction.permissions.manage_guild else []
        return [
            Choice(name=label, value=str(it.id)) for it, label in latest if folded(typed) in folded(label)
        ][:25]

    async def _event_named(self, reply: Reply, typed: str) -> int:
        """A weekly one has the same name each time, so a name must fit just one."""
        latest = await self._events(reply.interaction)
        found = [
            it.id for it, label in latest if folded(typed) in (str(it.id), folded(it.name), folded(label))
        ]
        if len(found) != 1:
            raise Refusal(ServerReason.NOTHING_TO_STRIKE, what="events" if found else "event")
        return found[0]

    @slash("dealer strike")
    @app_commands.autocomplete(event=_suggest)
    async def strike(
        self,
        reply: Reply,
        reason: Reason,
        player: discord.User | None = None,
        hand: Number | None = None,
        event: Range[str, 1, 100] | None = None,
        season: Number | None = None,
        undo: bool = False,
    ) -> Question | None:
        if len(given({"player": player, "hand": hand, "event": event})) != 1:
            raise Refusal(ServerReason.NOTHING_TO_STRIKE, what="one")
        await self.season_number(reply, season)
        if player:
            kind, target_id = (
                Struck.PLAYER,
                await striking.player_id_for(self.registry, await self.person(reply, player)),
            )
        elif event:
            kind, target_id = Struck.EVENT, await self._event_named(reply, event)
        elif found := await strikes.where_played(self.reports, reply.guild_id, hand or 0):
            kind, target_id = found
        else:
            raise Refusal(ServerReason.NOTHING_TO_STRIKE, what="hand")
        season = await striking.season_meant(self.reports, reply.guild_id, kind, target_id, season)
        about = {"season": season, "hand": hand, "event": target_id if event else None, "undo": undo or None}
        action = admin_action(reply, "dealer strike", reason, **about)
        return await self._change(reply, action, Strike(kind, target_id, season), undo=undo)

    @handles
    async def _undo(self, reply: Reply, tap: UndoStrike) -> Question | None:
        about = {} if tap.kind.is_a_player else {tap.kind.value: tap.target_id}
        action = admin_action(reply, "dealer strike", None, season=tap.season, **about, undo=True)
        return await self._change(reply, action, Strike(tap.kind, tap.target_id, tap.season), undo=True)

    async def _as_seen(self, reply: Reply, done: striking.Striking) -> striking.Striking:
        reader = await reader_of(self.reports, reply.interaction)
        return replace(done, target=reader.target_as_seen(done.target))

    async def _change(
        self, reply: Reply, action: AdminAction, strike: Strike, *, undo: bool
    ) -> Question | None:
        words, closed = reply.words, strike.season < await self.season_number(reply)

        async def change(answer: Reply) -> str:
            done = await striking.apply(self.registry, action, strike, undo=undo, asked=closed)
            return strike_receipt(words, await self._as_seen(answer, done), await self.all_names(answer))

        if closed:
            done, before, after = await striking.trial(self.registry, action, strike, undo=undo)
            label = words("button-do-change-season", season=strike.season)
            done, names = await self._as_seen(reply, done), await self.all_names(reply)
            return are_you_sure(strike_question(words, done, before, after, names), label, change)
        way_back = () if undo else (undo_button(words, strike),)
        await reply.show(screen(await change(reply), (*way_back, strikes_button(words))))
        return None

    @handles
    async def _list(self, reply: Reply, tap: ListStrikes) -> Screen:
        listed = await strikes.latest(
            self.reports, reply.guild_id, limit=STRIKES_A_PAGE + 1, skip=tap.page * STRIKES_A_PAGE
        )
        reader = await reader_of(self.reports, reply.interaction)
        listed = [replace(each, target=reader.target_as_seen(each.target)) for each in listed]
        return strikes_screen(reply.words, listed, await self.all_names(reply), tap.page)

    @slash("dealer review")
    async def review(self, reply: Reply, season: Number | None = None) -> Screen:
        db, guild_id, season = self.reports, reply.guild_id, await self.season_number(reply, season)
        flows = await chip_dumping.largest_flows(db, guild_id, season, limit=FLOWS_SHOWN)
        pairs, struck = (
            await chip_dumping.suspicions(db, guild_id, season),
            await strikes.in_review(db, guild_id, season),
        )
        return review_screen(reply.words, season, flows, pairs, await self.all_names(reply), struck)
