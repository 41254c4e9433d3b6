"""Where a table is: its server and channel."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # a thread takes its parent's settings
    server_name: str = ""
    channel_name: str = ""
    locale: str = ""  # the server's
