"""What to do when Discord refuses a message. The same holds for every kind."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bot.ui.delivery.transport import Cause, DeliveryError, Priority, Transport, post_once
from bot.ui.screens.message import M, PlainMessage, Screen, without_pictures

T = TypeVar("T")

# How long a seat or a panel does without pictures once Discord has refused one.
SECONDS_WITHOUT_UPLOADS = 600
_MAY_BE_THE_UPLOAD = (Cause.REFUSED, Cause.UPLOADS_BARRED, Cause.INVALID)
# After NO_ANSWER the edit may still land on top of a newer one, so that message cannot be trusted again.
_NEEDS_NEW_MESSAGE = (Cause.MESSAGE_GONE, Cause.MESSAGE_FROZEN, Cause.NO_ANSWER)


async def with_or_without_upload(
    send: Callable[[M], Awaitable[T]], message: M, plain: Callable[[M], M] = without_pictures
) -> tuple[T, M]:
    """What `send` gave, and what was sent: `plain(message)` if Discord may have refused the upload."""
    try:
        return await send(message), message
    except DeliveryError as failure:
        uploads = message.picture or (isinstance(message, PlainMessage) and message.files)
        if not (uploads and failure.cause in _MAY_BE_THE_UPLOAD):
            raise
    message = plain(message)
    return await send(message), message


@contextmanager
def suppress_lasting() -> Iterator[None]:
    """Gives up on a refusal that will last. One that will pass is raised, so that its job tries again."""
    try:
        yield
    except DeliveryError as failure:
        if failure.cause.is_temporary:
            raise


async def announce(
    transport: Transport, channel_id: int, message: Screen | PlainMessage, nonce: str, priority: Priority
) -> bool:
    """Posts a message that is never edited. False if the channel refuses it, even without its picture."""
    with suppress_lasting():
        await with_or_without_upload(
            lambda each: post_once(transport, channel_id, each, nonce, priority), message
        )
        return True
    return False


async def post_to_edit_later(
    transport: Transport, channel_id: int, message: PlainMessage, nonce: str, priority: Priority
) -> int | None:
    """Posts a message without a picture, and gives its id. None if the channel refuses it."""
    with suppress_lasting():
        return await post_once(transport, channel_id, message, nonce, priority)
    return None


async def edit_or_post_again(edit: Awaitable[None], post: Callable[[Cause], Awaitable[None]]) -> None:
    """Edits a public message, or posts it again if it cannot be edited.

    `post` is told why the edit failed.
    """
    try:
        await edit
    except DeliveryError as failure:
        if failure.cause not in _NEEDS_NEW_MESSAGE:
            raise
        await post(failure.cause)
