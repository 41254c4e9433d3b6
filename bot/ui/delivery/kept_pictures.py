"""Which attachment holds each message's picture, so that an edit with the same picture need not upload it."""

from collections.abc import Awaitable, Callable
from typing import Any

from cachetools import LRUCache

from bot.discord_internals import Json
from bot.sessions.clock import Clock
from bot.ui.delivery.components import attachment_in, for_editing
from bot.ui.delivery.transport import Cause, DeliveryError
from bot.ui.screens.message import PlainMessage, Screen

_REMEMBERED = 20_000
# One refusal may come of an edit that landed late. Several in a row mean that Discord wants every upload.
_REFUSALS_TO_PAUSE, _PAUSE_SECONDS = 3, 600


class KeptPictures:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._held: LRUCache[int, tuple[int, str]] = LRUCache(_REMEMBERED)  # the scene's hash, and the id
        self._refusals, self._keeps_from = 0, 0.0

    def attachment_of(self, message_id: int) -> str | None:
        return self._held[message_id][1] if message_id in self._held else None

    def note(self, message: Screen | PlainMessage, sent: Json) -> None:
        """Remembers the attachment that holds a message's picture.

        `sent` is the message as Discord gave it back.
        """
        if message.picture and (attachment := attachment_in(sent)):
            self._held[int(sent["id"])] = hash(message.picture.scene), attachment

    async def edit(
        self,
        message_id: int,
        message: Screen | PlainMessage,
        send: Callable[[dict[str, Any], bool], Awaitable[Json | None]],
    ) -> None:
        """Edits a message, and keeps its picture if that has not changed.

        `send` gets the fields and whether they upload. It gives the message, if Discord did.
        """
        # Forgotten meanwhile, since an edit that fails may still have taken effect.
        held, picture = self._held.pop(message_id, None), message.picture
        if held and picture and held[0] == hash(picture.scene) and self._clock.now() >= self._keeps_from:
            try:
                sent = await send(for_editing(message, kept=held[1]), False)
            except DeliveryError as failure:
                if failure.cause is not Cause.INVALID:
                    raise
                await self.edit(message_id, message, send)
                self._refusals += 1
                if self._refusals >= _REFUSALS_TO_PAUSE:
                    self._keeps_from = self._clock.now() + _PAUSE_SECONDS
                return
            self._refusals = 0
            if sent is None:
                self._held[message_id] = held
        else:
            sent = await send(for_editing(message), picture is not None)
        if sent:
            self.note(message, sent)
