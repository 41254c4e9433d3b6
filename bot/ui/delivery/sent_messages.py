"""What the writers of one table's messages share: the courier, and the record of what was sent."""

from bot.sessions.background import Chore
from bot.sessions.session import Session
from bot.ui.delivery.transport import Courier, Undelivered


class Outbox:
    """The record is saved after the send, so a crash in between may repeat a message but loses none."""

    def __init__(self, session: Session, courier: Courier) -> None:
        self.session = session
        self.courier = courier
        self.record = session.delivery
        self.channel_id = session.view.place.channel_id
        self._saving = Chore(session.services.background, session.save_delivery)
        self._sweeping = Chore(session.services.background, self.sweep)

    def save(self) -> None:
        self._saving.poke()

    def discard(self, message_id: int) -> None:
        self.record.litter.append(message_id)
        self.save()
        self.tidy()

    def tidy(self) -> None:
        if self.record.litter:
            self._sweeping.poke()

    async def sweep(self) -> None:
        for message_id in list(self.record.litter):
            try:
                await self.courier.delete(self.channel_id, message_id)
            except Undelivered as failure:
                if failure.trouble.passes:
                    raise
            self.record.litter = [other for other in self.record.litter if other != message_id]
            self.save()

    def stop(self) -> None:
        self._saving.stop()
        self._sweeping.stop()
