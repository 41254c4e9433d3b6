"""What a presenter needs from Discord, and the ways that it can fail."""

import asyncio
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from hashlib import blake2b
from typing import Protocol

from bot.sessions.background import TryAgain
from bot.table.place import Place
from bot.ui.screens.message import PlainMessage, Screen

_NONCES_TRIED = 5


class Priority(IntEnum):
    """Who goes first when the bot's request budget is tight."""

    PROMPT = auto()  # what the player on turn needs
    HOLE_CARDS = auto()
    TABLE = auto()  # what play waits for, such as a result
    OVERDUE = auto()  # a panel that has been behind for long
    SPECTATORS = auto()  # what the players already see in their seats
    TIDYING = auto()


class Cause(Enum):
    OUTAGE = auto()
    NO_ANSWER = auto()  # the request may yet take effect, at any time
    MESSAGE_GONE = auto()
    MESSAGE_FROZEN = auto()  # too old to edit, or in an archived thread
    TOKEN_EXPIRED = auto()
    CHANNEL_GONE = auto()
    RATE_LIMITED = auto()  # for longer than a request may take
    DMS_CLOSED = auto()  # by this one person
    DMS_BARRED = auto()  # by Discord, for the whole bot
    UPLOADS_BARRED = auto()
    INVALID = auto()  # the same request can never succeed
    REFUSED = auto()  # no access, a locked thread, or a reason that we do not know

    @property
    def is_temporary(self) -> bool:
        return self in (Cause.OUTAGE, Cause.NO_ANSWER, Cause.RATE_LIMITED)


class DeliveryError(TryAgain):
    def __init__(self, cause: Cause, detail: str = "", after: float = 0, scope: str = "target") -> None:
        """Makes the error for a cause.

        `scope` is what a rate limit covers: the request's target, its server, or its whole route.
        """
        super().__init__(f"{cause.name.lower().replace('_', ' ')} {detail}".strip(), after)
        self.cause, self.scope = cause, scope


@dataclass(frozen=True, slots=True)
class Listing:
    """An entry among a server's scheduled events."""

    name: str
    description: str
    link: str
    starts_at: int
    ends_at: int


class Token(Protocol):
    """One interaction's token. Its requests cost nothing from the bot's budget.

    It can change only the messages that it sent, by their ids, and its original, which is None here.
    """

    @property
    def expires_at(self) -> float: ...

    async def send(self, message: Screen | PlainMessage, private: bool = True) -> int: ...

    async def edit(self, message_id: int | None, message: Screen | PlainMessage) -> None: ...

    async def delete(self, message_id: int | None) -> None: ...


class Transport(Protocol):
    """The requests that delivery makes of Discord.

    Every method ends in bounded time, and raises only `DeliveryError`.
    """

    def reserve(self, priority: Priority) -> asyncio.Future[None]:
        """A future that is done when one request may go, which then gives no priority.

        Cancelling it spends nothing.
        """

    async def post(
        self, channel_id: int, message: Screen | PlainMessage, nonce: str, priority: Priority | None
    ) -> int:
        """Posts a message, and returns its id.

        A nonce that was used in the last few minutes gives the earlier message's id instead.
        """

    async def edit(
        self, channel_id: int, message_id: int, message: Screen | PlainMessage, priority: Priority | None
    ) -> None: ...

    async def delete(self, channel_id: int, message_id: int) -> None: ...

    async def open_dm(self, user_id: int, priority: Priority) -> int: ...

    def is_forum(self, channel_id: int) -> bool:
        """Whether the channel takes no messages, but only threads."""

    async def can_play_in(self, place: Place, user_id: int) -> bool:
        """Whether a member can view a channel and write in it."""

    async def open_thread(self, channel_id: int, name: str, *, private: bool = False) -> int: ...

    async def archive_thread(self, thread_id: int) -> None: ...

    async def list_event(self, guild_id: int, listing: Listing) -> int: ...

    async def unlist_event(self, guild_id: int, listing_id: int) -> None: ...


async def post_once(
    transport: Transport,
    channel_id: int,
    message: Screen | PlainMessage,
    nonce: str,
    priority: Priority | None,
) -> int:
    """Posts a message that a retry cannot double.

    Discord refuses a nonce whose message has since been deleted, so the next in a fixed row is tried.
    """
    for _ in range(_NONCES_TRIED - 1):
        try:
            return await transport.post(channel_id, message, nonce, priority)
        except DeliveryError as failure:
            if failure.cause is not Cause.MESSAGE_GONE:
                raise
        nonce, priority = nonce_for(nonce), priority or Priority.TABLE
    return await transport.post(channel_id, message, nonce, priority)


def nonce_for(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()
