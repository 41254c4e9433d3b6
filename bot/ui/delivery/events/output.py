"""What an event has put on Discord: the saved record of it, and its entry among the scheduled events."""

from contextlib import suppress
from dataclasses import dataclass

from bot.sessions.background import Background
from bot.sessions.feed import EventFeed
from bot.storage import deliveries
from bot.storage.database import Database
from bot.storage.deliveries import LobbyDelivery
from bot.ui.delivery.transport import DeliveryError, Listing, Transport, nonce_for
from bot.ui.screens.events.lobby import event_name
from bot.ui.screens.table.panel import words_at
from bot.ui.text.words import Words


@dataclass(frozen=True, slots=True)
class EventOutput:
    """What the parts of an event's presenter share."""

    feed: EventFeed
    record: LobbyDelivery
    transport: Transport
    db: Database
    background: Background

    @property
    def words(self) -> Words:
        event = self.feed.view.event
        return words_at(event.place, event.settings)

    async def save(self) -> None:
        await self.db.transaction(lambda db: deliveries.save_lobby(db, self.feed.view.event.id, self.record))

    async def keep_listing(self) -> None:
        """Keeps an event listed among the server's own.

        It tries once for each name and time, since a request that timed out may have listed it all the same.
        """
        view, record = self.feed.view, self.record
        place, terms = view.event.place, view.event.terms
        if not (terms.schedule and terms.listed) or view.is_running or view.is_over:
            return
        name, starts_at = event_name(self.words, view), terms.schedule.starts_at
        listed_as, record.listed_as = record.listed_as, nonce_for(name, starts_at)
        if record.listed and listed_as in (None, record.listed_as):
            return
        record.listed = True
        await self.save()
        await self.unlist()
        link = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}"
        listing = Listing(
            name, self.words("listing-how"), link, starts_at, starts_at + 60 * view.likely_minutes
        )
        with suppress(DeliveryError):
            record.listing_id = await self.transport.list_event(place.guild_id, listing)
            await self.save()

    async def unlist(self) -> None:
        listing_id, self.record.listing_id = self.record.listing_id, None
        if listing_id:
            with suppress(DeliveryError):
                await self.transport.unlist_event(self.feed.view.event.place.guild_id, listing_id)
