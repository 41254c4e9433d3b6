"""Opening a thread for a new table, and telling people of it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.table.place import Place
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, nonce_for, post_once
from bot.ui.interactions.reply import Reply
from bot.ui.screens.message import PlainMessage
from bot.ui.text.markup import clip

_NAME_LENGTH = 100


def thread_beside(place: Place, name: str) -> Place:
    """A thread that is yet to be opened. It is private if `place` is."""
    return replace(place, channel_id=0, parent_id=place.root_id, channel_name=clip(name, _NAME_LENGTH))


@asynccontextmanager
async def opened(reply: Reply, thread: Place, why_not: Callable[[Cause], Refusal]) -> AsyncIterator[Place]:
    """Opens the thread, and archives it again if the table that it is for is refused."""
    try:
        thread_id = await reply.transport.open_thread(
            thread.root_id, thread.channel_name, private=thread.private
        )
    except DeliveryError as failure:
        raise why_not(failure.cause) from None
    try:
        yield replace(thread, channel_id=thread_id)
    except Refusal:
        with suppress(DeliveryError):
            await reply.transport.archive_thread(thread_id)
        raise


async def ping(reply: Reply, channel_id: int, message: PlainMessage) -> None:
    """Tries once to post a mention, which is also what adds someone to a private thread."""
    nonce = nonce_for("thread", reply.interaction.id)
    with suppress(DeliveryError):
        await post_once(reply.transport, channel_id, message, nonce, Priority.PROMPT)
