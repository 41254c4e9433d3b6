"""Ending a weekly series in a member's private thread, where no new event may be opened for real chips."""

from contextlib import suppress

import discord

from bot.event.requests import EndSeries
from bot.poker.refusal import Refusal
from bot.sessions.feed import EventView
from bot.sessions.protocols import Events
from bot.storage import players
from bot.ui.delivery.discord_transport import DiscordTransport
from bot.ui.delivery.fallbacks import announce, suppress_lasting
from bot.ui.delivery.transport import DeliveryError, Priority, nonce_for
from bot.ui.screens.events.series import ended_message
from bot.ui.screens.table.panel import words_at


async def end_series_there(client: discord.Client, transport: DiscordTransport, registry: Events) -> None:
    """Lets this week's event be the last of each such series.

    Only one from release 0.1.0 can be there, and that did not save whether a thread is private.
    """
    for guild in client.guilds:
        for event in registry.events_in(guild.id):
            place, schedule = event.place, event.view.event.terms.schedule
            unchecked = place.parent_id and not place.private and schedule and schedule.weekly
            if unchecked and await _is_a_members(client, transport, guild, place.channel_id):
                await _tell_its_host(transport, registry, event.view)
                with suppress(Refusal):
                    await event.submit(EndSeries())


async def _tell_its_host(transport: DiscordTransport, registry: Events, view: EventView) -> None:
    """By DM, and in the thread without a mention, which would let a host who was removed back in."""
    event, place = view.event, view.event.place
    host = (await players.by_id(registry.db.lookups, place.guild_id, [event.host_id])).get(event.host_id)
    message, nonce = ended_message(words_at(place, event.settings), view), nonce_for("ended", event.id)
    await announce(transport, place.channel_id, message, nonce, Priority.TABLE)
    if host and host.user_id and not host.banned:
        with suppress_lasting():
            dm_id = await transport.open_dm(host.user_id, Priority.TABLE)
            await announce(transport, dm_id, message, nonce_for(nonce), Priority.TABLE)


async def _is_a_members(
    client: discord.Client, transport: DiscordTransport, guild: discord.Guild, thread_id: int
) -> bool:
    thread: object = guild.get_thread(thread_id)
    try:
        if thread is None:  # an archived thread is in no cache
            async with transport.calling("a look at a thread", thread_id, Priority.TIDYING):
                thread = await client.fetch_channel(thread_id)
        if not (isinstance(thread, discord.Thread) and thread.is_private()) or thread.owner_id == guild.me.id:
            return False
        async with transport.calling("a look at a member", guild.id, Priority.TIDYING):
            return not (await guild.fetch_member(thread.owner_id)).guild_permissions.manage_guild
    except DeliveryError as failure:
        if failure.cause.is_temporary:
            raise
        return thread is not None  # whose maker has left the server
