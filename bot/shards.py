"""Which of Discord's shards a process plays, and so which servers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    count: int
    ids: tuple[int, ...]

    def owns(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count in self.ids

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))} of {self.count}"


EVERY_SERVER = Shards(1, (0,))
