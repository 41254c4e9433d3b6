"""When an event starts, and when it comes round again."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

REMINDER_SECONDS = 600
LATEST_START_SECONDS = 3600  # after its time, if the bot was down then


@dataclass(frozen=True, slots=True)
class Schedule:
    starts_at: int
    zone: str = "UTC"
    # For a weekly event, the time on the wall. It is kept, since a change of summer time can skip it.
    weekly: datetime | None = None

    @classmethod
    def of(cls, starts_at: int, zone: str, *, weekly: bool) -> "Schedule":
        local = datetime.fromtimestamp(starts_at, ZoneInfo(zone)).replace(tzinfo=None)
        return cls(starts_at, zone, local if weekly else None)

    def following(self, now: int) -> "Schedule | None":
        local, starts_at = self.weekly, self.starts_at
        if local is None:
            return None
        while starts_at <= max(now, self.starts_at):
            local += timedelta(weeks=1)
            starts_at = int(local.replace(tzinfo=ZoneInfo(self.zone)).timestamp())
        return replace(self, starts_at=starts_at, weekly=local)
