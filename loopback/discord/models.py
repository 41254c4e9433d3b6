"""What the stand-in remembers."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

Json = dict[str, Any]

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
MANAGE_GUILD, VIEW_CHANNEL, SEND_MESSAGES, ATTACH_FILES = 1 << 5, 1 << 10, 1 << 11, 1 << 15
CREATE_THREADS, SEND_IN_THREADS, CREATE_EVENTS = 1 << 35, 1 << 38, 1 << 44
CREATE_PRIVATE_THREADS = 1 << 36
INVITED_WITH = 274878024704 | CREATE_THREADS | CREATE_PRIVATE_THREADS | CREATE_EVENTS

_DISCORD_EPOCH_MS = 1_420_070_400_000
_serial = count()


def snowflake() -> int:
    return (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22 | next(_serial) % (1 << 22)


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


@dataclass(eq=False, slots=True)
class User:
    name: str
    id: int = field(default_factory=snowflake)
    admin: bool = False
    dm_error: int | None = None  # the code that a DM to them fails with
    dm: "Channel | None" = field(default=None, repr=False)


@dataclass(eq=False, slots=True)
class Guild:
    name: str
    id: int = field(default_factory=snowflake)
    has_bot: bool = True


@dataclass(eq=False, slots=True)
class Channel:
    name: str
    guild: Guild | None = None
    parent: "Channel | None" = None  # makes it a thread
    recipient: User | None = None  # makes it a DM
    id: int = field(default_factory=snowflake)
    permissions: int = INVITED_WITH
    archived: bool = False
    locked: bool = False
    private: bool = False
    has_bot: bool = True  # a private thread may not
    last_chat_id: int = 0  # of the newest message that a person wrote
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    nonces: dict[str, "Message"] = field(default_factory=dict, repr=False)

    def seen_by(self, viewer: User | None = None) -> list["Message"]:
        """Oldest first. With no viewer, only what is public."""
        return [each for each in self.messages.values() if each.only_for in (None, viewer)]


@dataclass(eq=False, slots=True)
class Message:
    channel: Channel = field(repr=False)
    only_for: User | None = None
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list[Json] = field(default_factory=list)
    attachments: list[Json] = field(default_factory=list)
    flags: int = 0
    posted_at: float = field(default_factory=time.monotonic)
    changed_at: float = 0
    first_text: str = ""

    @property
    def text(self) -> str:
        texts = [each["content"] for each in nested(self.components) if "content" in each]
        return "\n".join(filter(None, [self.content, *texts]))

    @property
    def buttons(self) -> dict[str, str]:
        """The ids of those that can be pressed, by label."""
        found = (each for each in nested(self.components) if "custom_id" in each)
        return {each["label"]: each["custom_id"] for each in found if not each.get("disabled")}


def nested(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from nested(component.get("components", []))


@dataclass(eq=False, slots=True)
class Interaction:
    user: User
    channel: Channel
    kind: int
    data: Json
    clicked: Message | None = field(default=None, repr=False)
    id: int = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    original: Message | None = field(default=None, repr=False)
    replies: list[Message] = field(default_factory=list)
    shown: Json | None = None  # a form, or the choices for an option

    @property
    def token(self) -> str:
        return f"interaction-secret-{self.id}"

    @property
    def text(self) -> str:
        """As it first stood, since a seat goes on changing."""
        return "\n".join(reply.first_text for reply in self.replies).strip()


@dataclass(slots=True)
class Call:
    """One HTTP request from the bot."""

    route: str
    method: str
    template: str  # the path as the OpenAPI schema spells it
    params: dict[str, str]
    by_bot_token: bool
    body: Any = None
    files: list[str] = field(default_factory=list)
    uploaded_bytes: int = 0
    channel_id: int | None = None
    at: float = field(default_factory=time.monotonic)
    status: int | None = None
    code: int | None = None
