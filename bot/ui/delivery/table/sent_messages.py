"""What the writers of one table's messages share: the transport, and the record of what was sent."""

from bot.sessions.background import Background, Job
from bot.sessions.feed import Feed
from bot.storage import deliveries, players
from bot.storage.database import Database
from bot.storage.deliveries import Delivery
from bot.storage.players import Member
from bot.ui.delivery.fallbacks import suppress_lasting
from bot.ui.delivery.transport import Priority, Transport, post_once
from bot.ui.screens.message import PlainMessage, Screen


class SentMessages:
    """What a table has sent, and its saved record of that.

    The record is saved after the send, so a crash in between may repeat a message but loses none.
    """

    def __init__(
        self, table: Feed, record: Delivery, transport: Transport, db: Database, background: Background
    ) -> None:
        self.table, self.record = table, record
        self.transport, self.db, self.background = transport, db, background
        self.channel_id = table.view.place.channel_id
        self._members: dict[int, Member] = {}
        self._saving = Job(background, self.save_now)
        self._deleting = Job(background, self.delete_now)

    async def member(self, player_id: int) -> Member:
        """A player's row, cached since every turn asks.

        Only their name, language and choices are kept up to date.
        """
        if player_id not in self._members:
            guild_id = self.table.view.place.guild_id
            self._members |= await players.by_id(self.db.lookups, guild_id, [player_id])
        return self._members[player_id]

    def forget_member(self, player_id: int) -> None:
        self._members.pop(player_id, None)

    async def post(self, message: Screen | PlainMessage, nonce: str, priority: Priority | None) -> int:
        return await post_once(self.transport, self.channel_id, message, nonce, priority)

    async def save_now(self) -> None:
        await self.db.transaction(lambda db: deliveries.save(db, self.table.view.id, self.record))

    def save(self) -> None:
        self._saving.trigger()

    def discard(self, message_id: int) -> None:
        self.record.to_delete.append(message_id)
        self.save()
        self.delete_later()

    def delete_later(self) -> None:
        if self.record.to_delete:
            self._deleting.trigger()

    async def delete_now(self) -> None:
        for message_id in list(self.record.to_delete):
            with suppress_lasting():
                await self.transport.delete(self.channel_id, message_id)
            self.record.to_delete = [other for other in self.record.to_delete if other != message_id]
            self.save()

    def stop(self) -> None:
        self._saving.stop()
        self._deleting.stop()
