"""Every way to split a start time's tokens into phrases, with none left over and nothing said twice."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from bot.ui.text.times.clock_times import clock_times, seconds_in


@dataclass(frozen=True, slots=True)
class Date:
    day: int
    month: int | None = None
    year: int | None = None


@dataclass(frozen=True, slots=True)
class Said:
    """One way to understand all of the text."""

    days_ahead: int | None = None
    date: Date | None = None
    weekday: int | None = None
    week: str | None = None  # "this" or "next" before a weekday, "this week" or "next week"
    part_of_day: str | None = None
    clock: frozenset[int] | None = None
    seconds_ahead: int | None = None
    weekly: bool = False


Fields = dict[str, Any]
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1, "overmorrow": 2}
_DAY = r"(?:the )?(?P<day>\d\d?)(?: th| dot)?"
_MONTH = r"mo(?P<month>\d+)"
_YEAR = r"(?: (?:- )?(?P<year>20\d\d))?"


def _date(found: re.Match[str]) -> Fields:
    parts = {name: int(value) for name, value in found.groupdict().items() if value}
    if parts.get("year", 100) < 100:
        parts["year"] += 2000
    return {"date": Date(**parts)}


def _clock(found: re.Match[str]) -> Fields | None:
    times = clock_times(found["time"])
    return {"clock": frozenset(times)} if times else None


def _length(found: re.Match[str]) -> Fields | None:
    seconds = seconds_in(found["length"])
    if not seconds:
        return None
    if re.search("day|week", found["length"]) and seconds % 86400 == 0:
        return {"days_ahead": seconds // 86400}
    return {"seconds_ahead": seconds}


_PHRASES: tuple[tuple[str, Callable[[re.Match[str]], Fields | None]], ...] = (
    ("|".join(_DAYS_AHEAD), lambda found: {"days_ahead": _DAYS_AHEAD[found[0]]}),
    (r"wd(\d)", lambda found: {"weekday": int(found[1])}),
    (r"(this|next) wd(\d)", lambda found: {"week": found[1], "weekday": int(found[2])}),
    (r"(?:this|next) week", lambda found: {"week": found[0]}),
    (r"every(?: week)?", lambda _: {"weekly": True}),
    (r"morning|afternoon|evening|(?:either)?night(?:before)?", lambda found: {"part_of_day": found[0]}),
    (rf"{_DAY} (?:- )?{_MONTH}{_YEAR}", _date),
    (rf"{_MONTH} {_DAY}{_YEAR}", _date),
    (r"(?:the )?(?P<day>\d\d?)[./-](?P<month>\d\d?)(?:[./-](?P<year>(?:20)?\d\d))?", _date),
    (r"(?P<year>20\d\d)[./-](?P<month>\d\d?)[./-](?P<day>\d\d?)(?: t)?", _date),
    (r"(?:the )?(?P<day>\d\d?) (?:th|dot)", _date),
    (r"the (?P<day>\d\d?)", _date),
    (r"(?:at )*(?P<time>.+)", _clock),
    (r"(?:in |over |\+)(?P<length>.+?)(?: hence)?", _length),
    (r"(?P<length>.+) hence", _length),
    # Without "in", "20 uur" and "20h" are times of day, and "2000 hrs" is too.
    (r"(?!1[3-9] h\b|2\d h\b|\d{3,4} hour|\d+:|.*uur)(?:at )?(?P<length>.+)", _length),
    (r"now", lambda _: {"seconds_ahead": 0}),
    (r"-|dot|onto", lambda _: {}),
)
_MOST_TOKENS = 24
_MONTH_FIRST = r"(?P<month>\d\d?)[/-](?P<day>\d\d?)(?:[/-](?P<year>(?:20)?\d\d))?"


def understandings(tokens: str, language: str) -> set[Said]:
    if tokens.count(" ") >= _MOST_TOKENS:
        return set()
    tokens = re.sub(r"\bthe (?!\d)", "", tokens)
    # The 13 of "friday 13 20:00" is a day only because a time follows it.
    spellings = {tokens, re.sub(r"(wd\d \d\d?)(?= at \d| \d\d?(?:[:.]\d| [ap]m| uur| h))", r"\1 th", tokens)}
    return {Said(**fields) for each in spellings for fields in _splits(each.split(), language)}


def _splits(tokens: list[str], language: str) -> list[Fields]:
    # From the end backwards: `rest[n]` holds the ways to understand the tokens from the nth on.
    rest: dict[int, list[Fields]] = {len(tokens): [{}]}
    for start in reversed(range(len(tokens))):
        rest[start] = []
        for end in (each for each in range(start + 1, len(tokens) + 1) if rest[each]):
            for fields in _meanings(" ".join(tokens[start:end]), language):
                if "clock" in fields and _belongs_to_a_date(tokens, start, end):
                    continue
                joined = (fields | after for after in rest[end] if not fields.keys() & after.keys())
                rest[start] += [each for each in joined if each not in rest[start]]
    return rest[0]


def _meanings(phrase: str, language: str) -> Iterator[Fields]:
    for pattern, meaning in _PHRASES:
        if (found := re.fullmatch(pattern, phrase)) and (fields := meaning(found)) is not None:
            yield fields
    if language == "en" and (found := re.fullmatch(_MONTH_FIRST, phrase)):
        yield _date(found)


def _belongs_to_a_date(tokens: list[str], start: int, end: int) -> bool:
    """Whether a number is part of a date. The 8 of "8 march 20" is no hour."""
    after = [each for each in tokens[end:] if each != "dot"][:1]
    return tokens[start] != "at" and bool(re.fullmatch(r"\d\d? mo\d+", " ".join(tokens[start:end] + after)))
