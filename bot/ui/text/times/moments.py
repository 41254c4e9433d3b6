"""Putting what was said on the calendar."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.ui.text.times.clock_times import DAY, HALF_DAY
from bot.ui.text.times.phrases import Date, Said

_JUST_PASSED = timedelta(days=60)  # a date without a year that is no older than this is not next year's
# In hours from the start of the day that was named. An evening goes on past midnight.
_PARTS_OF_DAY = {
    "morning": range(12),
    "afternoon": range(12, 20),
    "evening": range(16, 29),
    "night": range(20, 31),
    "nightbefore": range(-2, 7),
    "eithernight": (*range(7), *range(22, 31)),
}
_USUAL_HOURS = {"morning": range(9, 12), "afternoon": range(13, 18)}
_EVENING_HOURS = range(18, 25)


@dataclass(frozen=True, slots=True)
class Calendar:
    now: int
    zone: ZoneInfo  # of the clock
    today: date

    def moments(self, said: Said) -> set[int]:
        """The moments that this can mean, even those that have passed.

        Without a time of day, the usual hours to start at.
        """
        minutes = _minutes(said)
        if said.date or said.days_ahead is not None:
            days = self.dates(said)
            if said.days_ahead == 0 and said.part_of_day:  # just after midnight, it is still tonight
                days += [self.today - timedelta(days=1)]
            return {moment for day in days for each in minutes for moment in self._at(day, each)}
        if said.weekday is None:
            days = [] if said.week else [self.today + timedelta(days=ahead) for ahead in range(-1, 3)]
        elif said.week:
            days = self._in_week(said.weekday, said.week)
            return {moment for day in days for each in minutes for moment in self._at(day, each)}
        else:
            coming = self.today + timedelta(days=(said.weekday - self.today.weekday()) % 7)
            days = [coming + timedelta(weeks=ahead) for ahead in (-1, 0, 1)]
        return {moment for each in minutes for moment in self._soonest(days, each)}

    def dates(self, said: Said) -> list[date]:
        """The dates that this can mean: none if it does not exist, or if two words name different days."""
        relative = [] if said.days_ahead is None else [self.today + timedelta(days=said.days_ahead)]
        if said.date is None:
            return relative
        return [day for day in self._dated(said.date) if relative in ([], [day])]

    def _dated(self, named: Date) -> list[date]:
        today, days = self.today, []
        for year in [named.year] if named.year else range(today.year - 1, today.year + 2):
            for month in range(1, 13) if named.month is None else [named.month]:
                with suppress(ValueError):
                    days.append(date(year, month, named.day))
        earliest = date.min if named.year else today - _JUST_PASSED if named.month else today
        return [day for day in days if day >= earliest][:1]

    def _in_week(self, weekday: int, week: str) -> list[date]:
        today = self.today
        this_week = today + timedelta(days=weekday - today.weekday())
        next_week = this_week + timedelta(weeks=1)
        if week == "this week":
            return [this_week if this_week >= today or today.weekday() < 6 else next_week]
        if week == "this":
            return [this_week if this_week >= today else next_week]
        # "Next Friday" is the coming one to some, and next week's to others. For some, weeks begin on Sunday.
        also = [this_week] if week == "next" and this_week > today else []
        return [
            *also,
            next_week,
            *([next_week + timedelta(weeks=1)] if today.weekday() == 6 > weekday else []),
        ]

    def _soonest(self, days: Iterable[date], minutes: int) -> set[int]:
        return next((found for day in days if max(found := self._at(day, minutes)) > self.now), set())

    def _at(self, day: date, minutes: int) -> set[int]:
        """The moments of a local time: two in an hour that a change of summer time skips or repeats."""
        wall = datetime.combine(day, time()) + timedelta(minutes=minutes)
        return {int(wall.replace(tzinfo=self.zone, fold=fold).timestamp()) for fold in (0, 1)}


def _minutes(said: Said) -> set[int]:
    """The times that this can mean, in minutes from the start of the day that was named."""
    if said.clock is None:
        return {hour * 60 for hour in _USUAL_HOURS.get(said.part_of_day or "", _EVENING_HOURS)}
    if said.part_of_day:
        # "12:30" is noon by itself, but not in "tonight 12:30".
        times = said.clock | {each + HALF_DAY for each in said.clock if each // 60 == 12}
        around = (each + days * DAY for each in times for days in (-1, 0, 1))
        return {each for each in around if each // 60 in _PARTS_OF_DAY[said.part_of_day]}
    if said.date and said.date.year:
        return set(said.clock)
    # "Friday 00:30" is early on Friday to some, and late on Friday to others.
    return set(said.clock) | {each + DAY for each in said.clock if each < 60}
