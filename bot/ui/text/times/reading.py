"""What a typed start time means: one moment, a question, or a refusal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.poker.refusal import Refusal
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.times.labels import WARNING, labelled
from bot.ui.text.times.moments import Calendar
from bot.ui.text.times.phrases import Date, Said, understandings
from bot.ui.text.times.vocabulary import plain, translations
from bot.ui.text.times.zones import without_zone

LONGEST_TIME = 100
DAYS_AHEAD = 90
_HOURS_OFFERED, _MOST_OFFERED = 4, 9
_STAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>|(\d{10})")
_ISO = re.compile(r"(\d{4}-\d\d-\d\d[t ]\d\d:\d\d)(?![\d:]| ?(?:[ap]\.?m|-))")
_ISO_OFFSET = re.compile(r"(\dt\d\d:\d\d|:\d\d:\d\d(?:\.\d+)?)(?=-\d\d:?\d\d$)")


class Doubt(StrEnum):
    AMBIGUOUS = "ambiguous"
    WEEKDAY = "weekday"  # it is not that date's
    NO_HOUR = "hourless"


@dataclass(frozen=True, slots=True, order=True)
class Start:
    at: int
    zone: str  # in which it was read, and in which a weekly event keeps its time
    on_server_clock: bool = False  # it would be another moment if the server had another zone
    weekly: bool = False  # the text said so, as in "every friday"


@dataclass(frozen=True, slots=True)
class Reading:
    """What a typed start means: one start and no doubt, or else the starts to ask about."""

    starts: tuple[Start, ...]
    doubt: Doubt | None = None


def read_start(typed: str, server_zone: str, now: float, present: int | None = None) -> Reading:
    """Reads a typed start time.

    `present` is a start that is being changed. Its day or time of day stays if the text has none.
    """
    typed = typed.partition(WARNING)[0].strip() or typed
    if found_label := labelled(typed[:LONGEST_TIME], server_zone, now):
        at, zone, weekly = found_label
        return _decided({(Start(at, zone, zone == server_zone, weekly), None)}, now)
    text = plain(typed[:LONGEST_TIME])
    before = None if present is None else datetime.fromtimestamp(present, ZoneInfo(server_zone))
    if stamp := _STAMP.fullmatch(text):
        return _decided({(Start(int(stamp[1] or stamp[2]), server_zone), None)}, now)
    whole = _ISO.sub(r"\1:00", _ISO_OFFSET.sub(r"\1 utc", text))
    rest, zones = without_zone(whole, server_zone)
    # The whole text goes first, since the "et" of "om et kvarter" is no zone.
    for part, clocks in ((whole, [""]), (rest, zones)):
        found = {
            candidate
            for understood in _understood(part)
            for said in (_completed(understood, before) if before else [understood])
            for zone in clocks
            for candidate in _candidates(said, zone, server_zone, int(now))
        }
        if found:
            return _decided(found, now)
    if (unknown := translations(rest)[0].unknown) and unknown[0] != text:
        raise Refusal(DiscordReason.UNKNOWN_TIME_WORD, typed=unknown[0])
    raise Refusal(DiscordReason.UNREADABLE_TIME, typed=typed)


def _understood(text: str) -> Iterator[Said]:
    for each in translations(text):
        if each.tokens and not each.unknown:
            yield from _without_years_as_times(understandings(each.tokens, each.language))


def _without_years_as_times(found: set[Said]) -> set[Said]:
    """The readings that do not take a year for a time.

    The end of "26 March 2027" is a year, and that of "26 March 2030" may be a time.
    """
    years = {said.date.year for said in found if said.date and said.date.year and not said.clock}
    odd = {frozenset({20 * 60 + year % 100}) for year in years if year % 5}
    return {said for said in found if said.clock not in odd}


def _completed(said: Said, before: datetime) -> list[Said]:
    """What was said, with its missing day or time taken from `before`.

    Another weekday is the coming one, or that in the week of `before`.
    """
    if said.seconds_ahead is not None or replace(said, weekly=False) == Said():
        return [said]
    if said.clock is None and said.part_of_day is None:
        said = replace(said, clock=frozenset({before.hour * 60 + before.minute}))
    if said.date or said.days_ahead is not None or said.week:
        return [said]
    day = before + timedelta(days=0 if said.weekday is None else said.weekday - before.weekday())
    in_its_week = replace(said, date=Date(day.day, day.month))
    return [in_its_week] if day == before else [in_its_week, said]


def _candidates(said: Said, zone: str, server_zone: str, now: int) -> Iterator[tuple[Start, Doubt | None]]:
    if said.seconds_ahead is not None:
        if replace(said, weekly=False) == Said(seconds_ahead=said.seconds_ahead):
            yield Start(now + said.seconds_ahead, zone or server_zone, weekly=said.weekly), None
        return
    if replace(said, weekly=False) == Said():
        return
    clock = ZoneInfo(zone or server_zone)
    here, there = (datetime.fromtimestamp(now, each).date() for each in (ZoneInfo(server_zone), clock))
    # Tomorrow is tomorrow where the server is. UTC says nothing of where that is, and "today" may still be
    # meant for the zone that was named.
    todays = {here, there} if server_zone == "UTC" or said.days_ahead == 0 else {here}
    for today in todays if said.days_ahead is not None or said.week else [there]:
        for moment, doubt in _checked(said, Calendar(now, clock, today)):
            unsure = (
                Doubt.AMBIGUOUS if today != here and said.days_ahead == 0 and server_zone != "UTC" else None
            )
            yield Start(moment, clock.key, not zone, said.weekly), doubt or unsure


def _checked(said: Said, calendar: Calendar) -> Iterator[tuple[int, Doubt | None]]:
    """Holds a weekday against the date beside it, and offers both days if they differ."""
    days, doubt = calendar.dates(said), None if said.clock else Doubt.NO_HOUR
    moments = calendar.moments(said)
    if days and said.weekday is not None and said.weekday != days[0].weekday():
        nearest = (days[0] - calendar.today).days + (said.weekday - days[0].weekday() + 3) % 7 - 3
        moments |= calendar.moments(replace(said, date=None, days_ahead=nearest))
        moments |= calendar.moments(replace(said, date=None, days_ahead=None))
        doubt = Doubt.WEEKDAY
    elif (
        days and said.week and not set(calendar.moments(replace(said, date=None, days_ahead=None))) & moments
    ):
        doubt = doubt or Doubt.AMBIGUOUS
    return ((moment, doubt) for moment in moments)


def _decided(found: set[tuple[Start, Doubt | None]], now: float) -> Reading:
    latest = now + DAYS_AHEAD * 24 * 3600
    # What makes sense as it stands goes before what needs a word overruled or an hour added.
    fitting = {each for each in found if each[1] is not Doubt.WEEKDAY} or found
    whole = {each for each in fitting if each[1] is not Doubt.NO_HOUR} or fitting
    ahead = sorted((each for each in whole if each[0].at > now), key=lambda each: each[0])
    if not ahead:
        raise Refusal(DiscordReason.TIME_PAST, when=f"<t:{max(start.at for start, _ in whole)}:F>")
    if ahead[0][0].at > latest:
        raise Refusal(DiscordReason.TIME_TOO_FAR, when=f"<t:{ahead[0][0].at}:F>", days=DAYS_AHEAD)
    starts = tuple({start.at: start for start, _ in reversed(ahead) if start.at <= latest}.values())[::-1]
    doubt = next((doubt for _, doubt in ahead if doubt), None)
    # "20.10" is a time, but in October it may be a date whose time was left out.
    may_be_a_date = any(now < start.at <= latest for start, _ in fitting - whole)
    if doubt is None and (may_be_a_date or len({start.at for start, _ in ahead}) > 1):
        doubt = Doubt.AMBIGUOUS
    return Reading(starts[: _HOURS_OFFERED if doubt is Doubt.NO_HOUR else _MOST_OFFERED], doubt)
