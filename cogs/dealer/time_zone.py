"""The server's time zone, and the events whose times were read before it was set."""

from functools import partial

import discord
from discord.app_commands import Choice, Range

from bot.poker.refusal import Refusal
from bot.sessions import administration
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import slash
from bot.ui.screens.time_zones import zone_option, zone_receipt
from bot.ui.text import times
from bot.ui.text.markup import dotted, escape
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words, language_of
from cogs.base import admin_action
from cogs.dealer.admin_cog import AdminCog

_ZONES_OFFERED = 9


class TimeZone(AdminCog):
    @slash("dealer timezone")
    async def timezone(self, interaction: discord.Interaction, zone: Range[str, 1, 50]) -> None:
        reply, named = self.admin(interaction), times.zones_named(zone)
        if len(named) == 1:
            await reply.send(await self._set_and_tell(named[0], reply))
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

    async def _set_and_tell(self, zone: str, reply: Reply) -> str:
        require_admin(reply)
        await self.set_zone(reply, "dealer timezone", zone)
        return zone_receipt(reply.words, zone, self.registry.clock.now())

    async def set_zone(self, reply: Reply, command: str, zone: str) -> None:
        done = admin_action(reply, command, zone=times.zone_name(zone))
        await administration.change_policy(
            self.registry, done, lambda now: now.model_copy(update={"timezone": zone})
        )
