"""What the parts of an event's presenter share."""

from dataclasses import dataclass

from bot.sessions.background import Background
from bot.sessions.feed import EventFeed
from bot.storage import deliveries
from bot.storage.database import Database
from bot.storage.deliveries import LobbyDelivery
from bot.ui.delivery.transport import Transport
from bot.ui.screens.table.panel import words_at
from bot.ui.text.words import Words


@dataclass(frozen=True, slots=True)
class EventOutput:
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
