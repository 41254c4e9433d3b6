"""The server's time zone, and the events whose times were read before it was set."""

from contextlib import suppress
from functools import partial

import discord
from discord.app_commands import Choice, Range

from bot.event.requests import Edit
from bot.poker.refusal import Refusal
from bot.sessions.admin import administration
from bot.sessions.league import seasons
from bot.storage import admin_log, players
from bot.storage.league import leaderboard
from bot.ui.interactions.confirmations import Answer, Question
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import slash
from bot.ui.screens.admin.time_zones import Move, move_offer, moves_receipt, zone_option, zone_receipt
from bot.ui.screens.events.event_lobby import event_name
from bot.ui.screens.league.seasons import season_receipt, zone_question
from bot.ui.screens.message import Screen, Style, screen
from bot.ui.text import times
from bot.ui.text.markup import dotted, escape
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words, language_of
from cogs.base import admin_action
from cogs.dealer.admin_cog import AdminCog

_ZONES_OFFERED = 9


class TimeZone(AdminCog):
    @slash("dealer timezone")
    async def timezone(self, interaction: discord.Interaction, zone: Range[str, 1, 100]) -> None:
        reply, named = self.admin(interaction), times.zones_named(zone)
        if len(named) == 1:
            await self.bot.confirmations.send(reply, await self._set_and_tell(named[0], reply))
        elif found := (named or times.zones_like(zone))[:_ZONES_OFFERED]:
            answers = {times.zone_name(each): partial(self._set_and_tell, each) for each in found}
            await self.bot.confirmations.offer(
                reply, reply.words("ask-which-zone", typed=escape(zone)), answers
            )
        else:
            raise Refusal(DiscordReason.UNKNOWN_ZONE, typed=zone)

    @timezone.autocomplete("zone")
    async def suggest_zone(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        words, now = Words(language_of(interaction.locale.value)), self.registry.clock.now()
        options = (zone_option(words, zone, now) for zone in times.zones_like(typed)[:25])
        return [Choice(name=dotted(each.label, each.description), value=each.value) for each in options]

    async def _set_and_tell(self, zone: str, reply: Reply) -> Answer:
        require_admin(reply)
        return await self.set_zone(reply, "dealer timezone", zone) or self._receipt(reply, zone)

    def _receipt(self, reply: Reply, zone: str, closed: str = "") -> Screen:
        receipt = zone_receipt(reply.words, zone, self.registry.clock.now())
        return screen(receipt, closed, *move_offer(reply.words, zone, self.moves(reply, zone)))

    async def set_zone(self, reply: Reply, command: str, zone: str) -> Question | None:
        """Gives a question instead, if the season's month is already over in that zone."""
        policy, moved = await self.policy(reply), {"timezone": zone}
        if seasons.ends_season(policy, policy.model_copy(update=moved), self.registry.clock.now()):
            return await self._ask_to_close(reply, command, zone)
        done = admin_action(reply, command, zone=times.zone_name(zone))
        await administration.change_policy(self.registry, done, lambda now: now.model_copy(update=moved))
        return None

    async def _ask_to_close(self, reply: Reply, command: str, zone: str) -> Question:
        db, guild_id, words = self.db.reports, reply.guild_id, reply.words
        asked = await seasons.closing(db, guild_id)

        async def close(answer: Reply) -> Screen:
            require_admin(answer)
            action = admin_action(answer, command, zone=times.zone_name(zone), closed=asked.season.number)
            done = await self.bot.seasons.close(asked, action, zone=zone)
            return self._receipt(answer, zone, season_receipt(words, done))

        boards = await leaderboard.boards(db, guild_id, asked.season.number)
        question = zone_question(words, zone, asked, boards, await players.all_names(db, guild_id))
        act = words("button-do-season-and-reset" if asked.reset else "button-do-season")
        return Question(question, {act: close}, Style.DANGER)

    def moves(self, reply: Reply, zone: str) -> list[Move]:
        now, moves = int(self.registry.clock.now()), []
        for view in (each.view for each in self.registry.events_in(reply.guild_id)):
            before = None if view.is_running or view.is_over else view.event.terms.schedule
            if before and (after := before.moved_to(zone, now)):
                moves.append(Move(view.event.id, event_name(reply.words, view), before, after))
        return moves

    async def move_events(self, reply: Reply, named: list[str]) -> None:
        """By the button for all of them, or the menu for some."""
        require_admin(reply)
        zone, moved = named[0], []
        still_due = self.moves(reply, zone) if (await self.policy(reply)).timezone == zone else []
        for move in still_due:
            if reply.picked and str(move.event_id) not in reply.picked:
                continue
            done = admin_action(reply, "dealer timezone", move.name, moved_to=f"<t:{move.after.starts_at}:f>")
            log = partial(admin_log.write, admin_action=done, now=self.registry.clock.now())
            with suppress(Refusal, KeyError):  # it has started, or gone, meanwhile
                event = self.registry.events[move.event_id]
                await event.submit(Edit(event.view.event.terms.name, move.after), also=log)
                moved.append(move)
        await reply.show(screen(moves_receipt(reply.words, moved)))
