"""What a presenter needs from Discord, and the ways that it can fail."""

from collections.abc import Awaitable, Callable
from enum import Enum, IntEnum, auto
from hashlib import blake2b
from typing import Protocol

from bot.sessions.background import TryAgain
from bot.ui.screens.message import Note, Screen


class Urgency(IntEnum):
    """Who goes first when the bot's request budget is tight."""

    HOLE_CARDS = auto()
    PROMPT = auto()
    COSMETIC = auto()


class Trouble(Enum):
    OUTAGE = auto()
    NO_ANSWER = auto()  # the request may yet take effect, at any time
    MESSAGE_GONE = auto()
    MESSAGE_FROZEN = auto()  # too old to edit, or in an archived thread
    TOKEN_EXPIRED = auto()
    CHANNEL_GONE = auto()
    REFUSED = auto()  # no access, closed DMs, a locked thread

    @property
    def passes(self) -> bool:
        return self in (Trouble.OUTAGE, Trouble.NO_ANSWER)


class Undelivered(TryAgain):
    def __init__(self, trouble: Trouble, detail: str = "") -> None:
        super().__init__(f"{trouble.name.lower()} {detail}".strip())
        self.trouble = trouble


# Both go through an interaction's own token, which costs nothing from the budget.
EditByToken = Callable[[Screen], Awaitable[None]]
Whisper = Callable[[Note], Awaitable[None]]


class Courier(Protocol):
    """Every method ends in bounded time, and raises only `Undelivered`."""

    async def post(self, channel_id: int, message: Screen | Note, nonce: str, urgency: Urgency) -> int:
        """A nonce that was used in the last few minutes gives the earlier message's id instead."""

    async def edit(self, channel_id: int, message_id: int, message: Screen, urgency: Urgency) -> None: ...

    def offer_token(self, message_id: int, edit: EditByToken) -> None:
        """An edit of this message that is still waiting for the budget may go through this token instead."""

    async def delete(self, channel_id: int, message_id: int) -> None: ...

    async def open_dm(self, user_id: int, urgency: Urgency) -> int: ...


def nonce_for(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()
