"""The server's time zone, and the events whose times were read before it was set."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.event.requests import Edit
from bot.poker.refusal import Refusal
from bot.sessions.admin import administration, hosting
from bot.sessions.league import seasons
from bot.storage.league import leaderboard
from bot.ui.controls.admin import MoveAllEvents, MoveSomeEvents
from bot.ui.interactions.questions import Answer, Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash, words_for
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.admin.time_zones import Move, move_offer, moves_receipt, zone_option, zone_receipt
from bot.ui.screens.events.lobby import event_name
from bot.ui.screens.league.seasons import season_receipt, zone_question
from bot.ui.screens.message import Screen, screen
from bot.ui.text import times
from bot.ui.text.markup import dotted, escape
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action

_ZONES_OFFERED = 9


class TimeZone(Cog):
    async def _suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        words, now = words_for(interaction), self.registry.clock.now()
        options = (zone_option(words, zone, now) for zone in times.zones_like(typed)[:25])
        return [Choice(name=dotted(each.label, each.description), value=each.value) for each in options]

    @slash("dealer timezone")
    @app_commands.autocomplete(zone=_suggest)
    async def timezone(self, reply: Reply, zone: Range[str, 1, 100]) -> Answer:
        if len(named := times.zones_named(zone)) == 1:
            return await self._set_and_tell(named[0], reply)
        if found := (named or times.zones_like(zone))[:_ZONES_OFFERED]:
            answers = {times.zone_name(each): partial(self._set_and_tell, each) for each in found}
            return Question(reply.words("ask-which-zone", typed=escape(zone)), answers)
        raise Refusal(DiscordReason.UNKNOWN_ZONE, typed=zone)

    async def _set_and_tell(self, zone: str, reply: Reply) -> Answer:
        return await set_zone(self, reply, "dealer timezone", zone) or await _receipt(self, reply, zone)

    @handles
    async def _move_events(self, reply: Reply, tap: MoveAllEvents | MoveSomeEvents) -> Screen:
        rights, moved = await self.rights(reply), []
        for move in (
            await moves_to(self, reply, tap.zone) if (await self.policy(reply)).timezone == tap.zone else []
        ):
            if isinstance(tap, MoveAllEvents) or move.event_id in tap.picked:
                with suppress(Refusal, KeyError):  # it has started, or gone, meanwhile
                    event = self.registry.events[move.event_id]
                    at, channel = f"<t:{move.after.starts_at}:f>", f"<#{event.place.channel_id}>"
                    done = admin_action(reply, "dealer timezone", move.name, channel=channel, moved_to=at)
                    await hosting.at_event(
                        self.registry, event, rights, done, Edit(event.view.event.terms.name, move.after)
                    )
                    moved.append(move)
        return screen(moves_receipt(reply.words, moved))


async def set_zone(cog: Cog, reply: Reply, command: str, zone: str) -> Question | None:
    """Sets the zone, or gives a question instead if the season's month is already over there."""
    policy, name, words = await cog.policy(reply), times.zone_name(zone), reply.words
    if not seasons.ends_season(
        policy, policy.model_copy(update={"timezone": zone}), cog.registry.clock.now()
    ):
        await administration.set_policy(cog.registry, admin_action(reply, command, zone=name), timezone=zone)
        return None
    asked = await seasons.closing(cog.reports, reply.guild_id)

    async def close(answer: Reply) -> Screen:
        action = admin_action(answer, command, zone=name, closed=asked.season.number)
        return await _receipt(
            cog, answer, zone, season_receipt(words, await cog.bot.seasons.close(asked, action, zone=zone))
        )

    leaderboards = await leaderboard.both(cog.reports, reply.guild_id, asked.season.number)
    question = zone_question(words, zone, asked, leaderboards, await cog.all_names(reply))
    return are_you_sure(
        question, words("button-do-season-and-reset" if asked.reset else "button-do-season"), close
    )


async def moves_to(cog: Cog, reply: Reply, zone: str) -> list[Move]:
    """The coming events whose start would be another moment in this zone.

    One that the admin may not see is offered without its name.
    """
    reader = await reader_of(cog.lookups, reply.interaction)
    now, moves = int(cog.registry.clock.now()), []
    for view in (each.view for each in cog.registry.events_in(reply.guild_id)):
        before = None if view.is_running or view.is_over else view.event.terms.schedule
        if before and (after := before.moved_to(zone, now)):
            seen = reader.may_see_place(view.event.place, view.player_ids)
            name = event_name(reply.words, view) if seen else reply.words("private-event")
            moves.append(Move(view.event.id, name, before, after))
    return moves


async def _receipt(cog: Cog, reply: Reply, zone: str, closed: str = "") -> Screen:
    receipt = zone_receipt(reply.words, zone, cog.registry.clock.now())
    return screen(receipt, closed, *move_offer(reply.words, zone, await moves_to(cog, reply, zone)))
