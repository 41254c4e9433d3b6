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
    private: bool = False  # it is a private thread

    @property
    def root_id(self) -> int:
        """The channel itself, or a thread's parent."""
        return self.parent_id or self.channel_id
