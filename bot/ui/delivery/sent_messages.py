"""What the writers of one table's messages share: the courier, and the record of what was sent."""

from bot.sessions.background import Job
from bot.sessions.session import Session
from bot.ui.delivery.transport import DeliveryError, Transport


class SentMessages:
    """The record is saved after the send, so a crash in between may repeat a message but loses none."""

    def __init__(self, session: Session, transport: Transport) -> None:
        self.session = session
        self.transport = transport
        self.record = session.delivery
        self.channel_id = session.view.place.channel_id
        self._saving = Job(session.services.background, session.save_delivery)
        self._deleting = Job(session.services.background, self.delete_now)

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
            try:
                await self.transport.delete(self.channel_id, message_id)
            except DeliveryError as failure:
                if failure.cause.is_temporary:
                    raise
            self.record.to_delete = [other for other in self.record.to_delete if other != message_id]
            self.save()

    def stop(self) -> None:
        self._saving.stop()
        self._deleting.stop()
