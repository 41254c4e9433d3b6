"""Defending the standings: strikes, and the review."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.poker.refusal import Refusal
from bot.sessions.league import striking
from bot.sessions.reasons import ServerReason
from bot.storage import guilds, players
from bot.storage.admin_log import AdminAction
from bot.storage.league import chip_dumping, strikes
from bot.storage.league.strikes import Strike, Struck
from bot.storage.records import occasions
from bot.table.settings import given
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import Number, Reason, slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.league.seasons import FLOWS_SHOWN, review_screen
from bot.ui.screens.league.strikes import (
    STRIKES_A_PAGE,
    strike_question,
    strike_receipt,
    strikes_button,
    strikes_screen,
    undo_button,
)
from bot.ui.screens.message import screen
from bot.ui.text.markup import clip, dotted
from bot.ui.text.numbers import folded
from bot.ui.text.times import wall_time
from bot.ui.text.words import Words, language_of
from cogs.base import admin_action
from cogs.dealer.admin_cog import AdminCog

_EVENTS_SEARCHED = 200


def _event_label(words: Words, name: str, at: int, zone: str) -> str:
    return clip(dotted(name or words("tournament"), wall_time(words, at, zone)), 100)


class Strikes(AdminCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.router.handlers |= {Verb.STRIKES: self.list_strikes, Verb.UNSTRIKE: self.undo_strike}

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
        reply, db = self.admin(interaction), self.db.reports
        if len(given({"player": player, "hand": hand, "event": event})) != 1:
            raise Refusal(ServerReason.NOTHING_TO_STRIKE, what="one")
        await self.season_number(reply, season)
        if player:
            person = await self.person(reply, player)
            member = await self.db.transaction(lambda writer: players.enrol(writer, person))
            kind, target_id = Struck.PLAYER, member.player_id
        elif event:
            kind, target_id = Struck.EVENT, await self._event_named(reply, event)
        elif found := await strikes.where_played(db, reply.guild_id, hand or 0):
            kind, target_id = found
        else:
            raise Refusal(ServerReason.NOTHING_TO_STRIKE, what="hand")
        season = await striking.season_meant(db, reply.guild_id, kind, target_id, season)
        about = {"season": season, "hand": hand, "event": target_id if event else None, "undo": undo or None}
        action = admin_action(reply, "dealer strike", reason, **about)
        await self._change_strike(reply, action, Strike(kind, target_id, season), undo=undo)

    async def undo_strike(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        strike = Strike(Struck(named[0]), int(named[1]), int(named[2]))
        about = {} if strike.kind.is_a_player else {strike.kind.value: strike.target_id}
        action = admin_action(reply, "dealer strike", None, season=strike.season, **about, undo=True)
        await self._change_strike(reply, action, strike, undo=True)

    async def _change_strike(self, reply: Reply, action: AdminAction, strike: Strike, *, undo: bool) -> None:
        words, closed = reply.words, strike.season < await self.season_number(reply)

        async def change(answer: Reply) -> str:
            done = await striking.apply(self.registry, action, strike, undo=undo, asked=closed)
            return strike_receipt(words, done, await players.all_names(self.db.reports, answer.guild_id))

        if closed:
            trial = await striking.trial(self.registry, action, strike, undo=undo)
            question = strike_question(
                words, *trial, await players.all_names(self.db.reports, reply.guild_id)
            )
            await self.ask(reply, question, words("button-do-change-season", season=strike.season), change)
        else:
            way_back = () if undo else (undo_button(words, strike),)
            await reply.show(screen(await change(reply), (*way_back, strikes_button(words))))

    async def list_strikes(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        db, page = self.db.reports, int(named[0])
        listed = await strikes.latest(
            db, reply.guild_id, limit=STRIKES_A_PAGE + 1, skip=page * STRIKES_A_PAGE
        )
        await reply.show(
            strikes_screen(reply.words, listed, await players.all_names(db, reply.guild_id), page)
        )

    async def _latest_events(self, interaction: discord.Interaction) -> list[tuple[int, str, int]]:
        """The id, name and end of each tournament that the admin may see."""
        db = self.db.reports
        access = (await reader_of(db, interaction)).access
        found = await occasions.tournaments(db, interaction.guild_id or 0, access, limit=_EVENTS_SEARCHED)
        return [(each.id, each.name, each.ended_at) for each in found]

    async def _event_named(self, reply: Reply, event: str) -> int:
        """A weekly one has the same name each time, so a name must fit just one."""
        latest = await self._latest_events(reply.interaction)
        zone, typed = (await self.policy(reply)).timezone, folded(event)
        found = [
            key
            for key, name, at in latest
            if typed in (str(key), folded(name), folded(_event_label(reply.words, name, at, zone)))
        ]
        if len(found) != 1:
            raise Refusal(ServerReason.NOTHING_TO_STRIKE, what="events" if found else "event")
        return found[0]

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
        latest = await self._latest_events(interaction) if interaction.permissions.manage_guild else []
        return [
            Choice(name=label, value=str(key))
            for key, name, at in latest
            if folded(typed) in folded(label := _event_label(words, name, at, zone))
        ][:25]

    @slash("dealer review")
    async def review(self, interaction: discord.Interaction, season: Number | None = None) -> None:
        reply, db = self.admin(interaction), self.db.reports
        season = await self.season_number(reply, season)
        flows = await chip_dumping.largest_flows(db, reply.guild_id, season, limit=FLOWS_SHOWN)
        pairs = await chip_dumping.suspicions(db, reply.guild_id, season)
        names, struck = (
            await players.all_names(db, reply.guild_id),
            await strikes.in_review(db, reply.guild_id, season),
        )
        await reply.send(review_screen(reply.words, season, flows, pairs, names, struck))
