"""An event's entry among its server's scheduled events."""

from contextlib import suppress

from bot.ui.delivery.events.output import EventOutput
from bot.ui.delivery.transport import DeliveryError, Listing, nonce_for
from bot.ui.screens.events.event_lobby import event_name


async def keep_listing(out: EventOutput) -> None:
    """Keeps an event listed among the server's own.

    It tries once for each name and time, since a request that timed out may have listed it all the same.
    """
    view, record = out.feed.view, out.record
    place, terms = view.event.place, view.event.terms
    if not (terms.schedule and terms.listed) or view.is_running or view.is_over:
        return
    name, starts_at = event_name(out.words, view), terms.schedule.starts_at
    listed_as, record.listed_as = record.listed_as, nonce_for(name, starts_at)
    if record.listed and listed_as in (None, record.listed_as):
        return
    record.listed = True
    await out.save()
    await unlist(out)
    link = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}"
    listing = Listing(name, out.words("listing-how"), link, starts_at, starts_at + 60 * view.likely_minutes)
    with suppress(DeliveryError):
        record.listing_id = await out.transport.list_event(place.guild_id, listing)
        await out.save()


async def unlist(out: EventOutput) -> None:
    listing_id, out.record.listing_id = out.record.listing_id, None
    if listing_id:
        with suppress(DeliveryError):
            await out.transport.unlist_event(out.feed.view.event.place.guild_id, listing_id)
