"""What a presenter needs from Discord, and the ways that it can fail."""

from collections.abc import Awaitable, Callable
from enum import Enum, IntEnum, auto
from hashlib import blake2b
from typing import Protocol

from bot.sessions.background import TryAgain
from bot.ui.screens.message import PlainMessage, Screen


class Priority(IntEnum):
    """Who goes first when the bot's request budget is tight."""

    HOLE_CARDS = auto()
    PROMPT = auto()
    COSMETIC = auto()


class Cause(Enum):
    OUTAGE = auto()
    NO_ANSWER = auto()  # the request may yet take effect, at any time
    MESSAGE_GONE = auto()
    MESSAGE_FROZEN = auto()  # too old to edit, or in an archived thread
    TOKEN_EXPIRED = auto()
    CHANNEL_GONE = auto()
    REFUSED = auto()  # no access, closed DMs, a locked thread

    @property
    def is_temporary(self) -> bool:
        return self in (Cause.OUTAGE, Cause.NO_ANSWER)


class DeliveryError(TryAgain):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause.name.lower()} {detail}".strip())
        self.cause = cause


# Both go through an interaction's own token, which costs nothing from the budget.
EditByToken = Callable[[Screen], Awaitable[None]]
SendEphemeral = Callable[[PlainMessage], Awaitable[None]]


class Transport(Protocol):
    """Every method ends in bounded time, and raises only `DeliveryError`."""

    async def post(
        self, channel_id: int, message: Screen | PlainMessage, nonce: str, priority: Priority
    ) -> int:
        """A nonce that was used in the last few minutes gives the earlier message's id instead."""

    async def edit(self, channel_id: int, message_id: int, message: Screen, priority: Priority) -> None: ...

    def offer_token(self, message_id: int, edit: EditByToken) -> None:
        """An edit of this message that is still waiting for the budget may go through this token instead."""

    async def delete(self, channel_id: int, message_id: int) -> None: ...

    async def open_dm(self, user_id: int, priority: Priority) -> int: ...


def nonce_for(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()
