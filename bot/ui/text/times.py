"""Reading a start time or a time zone as people type them, in any of our languages."""

import re
import unicodedata
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_datetime

from bot.poker.refusal import Refusal
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words

LONGEST_TIME = 60
DAYS_AHEAD = 90
_STAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
# The ways to write a time of day that the library does not know: "kl 20", "20u30", "20.30" and a bare "20".
_CLOCK_TIMES = (
    re.compile(r"\b(?:kl\.?|klokka|klokken|om|at) ?(\d{1,2})(?:[.:uh]?(\d\d))?(?: ?(?:u|uur))?$"),
    re.compile(
        r"(?<![\d./:-])(?<!in )(?<!over )(?<!om )"
        r"\b(\d{1,2})(?: ?(?:uur|u|h)(\d\d)?|\.(\d\d)(?: ?u| ?uur)?)$",
    ),
    re.compile(r"(?:^|(?<=day )|(?<=dag )|(?<=morrow )|(?<=morgen ))(\d{1,2})$"),
)
_DAY_LAST = re.compile(r"(.*?\d.*?),? (tomorrow|i morgen|(?:over)?morgen|i dag|\w+(?:day|dag))")
_TIME_ALONE = re.compile(
    r"(?:(?:[01]?\d|2[0-3]):[0-5]\d|(?:0?\d|1[0-2])(?::[0-5]\d)? ?[ap]m|noon|midnight)"
    r"(?: (?:[a-z]{2,3}t|utc)(?:[+-]\d\d?)?)?"
)
_NEXT = re.compile(r"\b(?:next|neste|volgende) \w+(?:day|dag)\b")
# The library takes these for winter time all year, and people write them in summer too.
_WINTER_NAME = re.compile(r"(.+) (?:([ecmp])(s?)t|cet)")
_AMERICAN_ZONES = {"e": "New_York", "c": "Chicago", "m": "Denver", "p": "Los_Angeles"}
_EVENING = re.compile(r"\b(?:tonight|this evening|vanavond|i ?kveld)\b")
_MORNING_OR_EVENING = re.compile(r"(?<![\d:+-])([1-9]|1[01]):(\d\d)$")


def start_times(typed: str, zone: str, now: float) -> list[int]:
    """The moments to come that `typed` can mean: one, or several if it is ambiguous."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    stamp = _STAMP.fullmatch(text)
    meant = {int(stamp[1])} if stamp else _meanings(text, ZoneInfo(zone), now)
    if not meant:
        raise Refusal(DiscordReason.UNREADABLE_TIME, typed=typed)
    if max(meant) <= now:
        raise Refusal(DiscordReason.TIME_PAST, when=f"<t:{max(meant)}:F>")
    if coming := sorted(each for each in meant if now < each <= now + DAYS_AHEAD * 24 * 3600):
        return coming[:4]
    raise Refusal(DiscordReason.TIME_TOO_FAR, when=f"<t:{max(meant)}:F>", days=DAYS_AHEAD)


def _meanings(text: str, zone: ZoneInfo, now: float) -> set[int]:
    found: set[int] = set()
    if named := _WINTER_NAME.fullmatch(text):
        meant = ZoneInfo(f"America/{_AMERICAN_ZONES[named[2]]}" if named[2] else "Europe/Oslo")
        found = _meanings(named[1], meant, now)
        if named[3] == "":
            return found
    if _NEXT.search(text):  # is never today
        now = datetime.fromtimestamp(now, zone).replace(hour=23, minute=59, second=59).timestamp()
    for spelling in _spellings(text):
        found |= (_soonest if _TIME_ALONE.fullmatch(spelling) else _readings)(spelling, zone, now)
    return found


def _soonest(time: str, zone: ZoneInfo, now: float) -> set[int]:
    """Left to itself, the library picks the wrong day at the end of a month, and for a time with a zone."""
    days = (_readings(f"{day} {time}", zone, now) for day in ("yesterday", "today", "tomorrow", "in 2 days"))
    return next((each for each in days if each and max(each) > now), set())


def _spellings(text: str) -> list[str]:
    evening = bool(_EVENING.search(text))
    text = re.sub(
        r"\b(?:next|this|on|på|neste|volgende|aanstaande) (?=\w+(?:day|dag)\b)",
        "",
        _EVENING.sub("today", text),
    )
    text = re.sub(r"\bimorgen\b", "i morgen", re.sub(r"(?<=\d)\.(?=\d\d ?[ap]m)", ":", text))
    if found := _DAY_LAST.fullmatch(text):
        text = f"{found[2]} {found[1]}"
    for pattern in _CLOCK_TIMES:
        if found := pattern.search(text):
            text = f"{text[: found.start()]}{found[1]}:{next(filter(None, found.groups()[1:]), '00')}"
            break
    if (found := _MORNING_OR_EVENING.search(text)) is None:
        return [text]
    later = f"{text[: found.start()]}{int(found[1]) + 12}:{found[2]}"
    return [later] if evening else [text, later]


def _readings(text: str, zone: ZoneInfo, now: float) -> set[int]:
    local = datetime.fromtimestamp(int(now), zone).replace(tzinfo=None)
    found = set()
    for order in (
        ("DMY", "MDY")
        if re.search(r"(?<![\d-])\d\d?[/.-]\d", text)
        else ("YMD" if re.match(r"\d{4}-", text) else "DMY",)
    ):
        moment = _parsed(text, local, order)
        if moment is None:
            continue
        # From a day and a second earlier, a distance comes out as much earlier, and today's weekday as today.
        earlier = _parsed(text, local - timedelta(days=1, seconds=1), order) or moment
        if (moment - earlier).seconds == 1:
            found.add(int(now + (moment - local).total_seconds()))
        elif moment.tzinfo:
            this_week = earlier == moment - timedelta(weeks=1) and now < earlier.timestamp()
            found.add(int((earlier if this_week else moment).timestamp()))
        elif re.search(r"\d:\d|\d ?[ap]\.?m|noon|midnight", text):
            moment = earlier if local < earlier == moment - timedelta(weeks=1) else moment
            # An hour that a change of summer time skips or repeats has two readings.
            found |= {int(moment.replace(tzinfo=zone, fold=fold).timestamp()) for fold in (0, 1)}
    return found


def _parsed(text: str, base: datetime, order: str) -> datetime | None:
    import dateparser  # here, since it takes a second to load and only a worker needs it

    options = {"RELATIVE_BASE": base, "PREFER_DATES_FROM": "future", "DATE_ORDER": order, "TIMEZONE": "UTC"}
    moment: datetime | None = dateparser.parse(text, languages=["en", "nl", "nb"], settings=options)
    return moment


def wall_time(words: Words, moment: int, zone: str) -> str:
    """For a button, on which Discord would not show a timestamp in the reader's own time."""
    return format_datetime(
        datetime.fromtimestamp(moment, ZoneInfo(zone)), "EEE d MMM HH:mm z", locale=words.language
    )


@cache
def _zones() -> dict[str, str]:
    return {name.casefold(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


def zones_like(typed: str) -> list[str]:
    """The one whose name or city is just that, or else those that contain it."""
    wanted = "_".join(typed.casefold().split())
    if wanted in _zones():
        return [_zones()[wanted]]
    cities = [name for key, name in _zones().items() if key.endswith(f"/{wanted}")]
    return cities or [name for key, name in _zones().items() if wanted in key]
