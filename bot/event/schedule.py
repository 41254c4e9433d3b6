"""When an event starts, and when it comes round again."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.event.reasons import EventReason
from bot.poker.refusal import Refusal

REMINDER_SECONDS = 600
LATEST_START_SECONDS = 3600  # after its time, if the bot was down then


@dataclass(frozen=True, slots=True)
class Schedule:
    starts_at: int
    zone: str = "UTC"
    # For a weekly event, the time on the wall. It is kept, since a change of summer time can skip it.
    weekly: datetime | None = None
    on_server_clock: bool = True  # False if the host named a zone, or said "in two hours"

    @classmethod
    def of(cls, starts_at: int, zone: str, *, weekly: bool, on_server_clock: bool = True) -> "Schedule":
        return cls(starts_at, zone, _wall_time(starts_at, zone) if weekly else None, on_server_clock)

    def moved_to(self, zone: str, now: int) -> "Schedule | None":
        """The same time on the wall in the server's new zone, or None if there is nothing to move.

        If that has passed already, only the later weeks of a series move.
        """
        local = self.weekly or _wall_time(self.starts_at, self.zone)
        starts_at = int(local.replace(tzinfo=ZoneInfo(zone)).timestamp())
        moved = replace(self, zone=zone, starts_at=starts_at if starts_at > now else self.starts_at)
        matters = self.weekly or moved.starts_at != self.starts_at
        return moved if self.on_server_clock and zone != self.zone and matters else None

    def following(self, now: int) -> "Schedule | None":
        local, starts_at = self.weekly, self.starts_at
        if local is None:
            return None
        while starts_at <= max(now, self.starts_at):
            local += timedelta(weeks=1)
            starts_at = int(local.replace(tzinfo=ZoneInfo(self.zone)).timestamp())
        return replace(self, starts_at=starts_at, weekly=local)


def check_weekly(schedule: Schedule | None) -> None:
    if not (schedule and schedule.weekly):
        raise Refusal(EventReason.NOT_WEEKLY)


def _wall_time(moment: int, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).replace(tzinfo=None)
