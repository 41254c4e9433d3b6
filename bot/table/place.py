"""Where a table is: its server and channel."""

from dataclasses import dataclass, replace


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

    @property
    def untitled(self) -> "Place":
        """This place without a thread's title, which may hold any name that a forgotten player ever had."""
        return replace(self, channel_name="") if self.parent_id else self
