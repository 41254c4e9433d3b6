"""Times of day and lengths of time, as tokens. A time of day is counted in minutes from midnight."""

import re

DAY, HALF_DAY = 24 * 60, 12 * 60
_LONGEST_EVENT = 10 * 60  # "20-23" is from and until, but "20-12" is a date
_IN_DIGITS = re.compile(
    r"(?P<hour>\d\d?)(?:(?:[:.]| uur | h | |)(?P<minute>[0-5]\d)(?P<seconds>:00(?:\.0+)?)?(?: hour)?)?"
    r"(?: (?:uur|h|oclock))?(?: (?P<half>am|pm))?"
)
_IN_WORDS = re.compile(
    r"(?:(?:a )?(?P<by>quarter|halfpast|5|10|15|20|25)(?: min)? (?P<way>past|over|to|onto|before) )?"
    r"(?:(?P<half>halfpast|halfto) )?(?P<hour>(?:[1-9]|1\d|2[0-4])(?: uur| oclock)?(?: [ap]m)?|noon|midnight)"
)
_RANGE = re.compile(r"(?P<start>.+?)(?: ?- ?| to | until )(?:at )?(?P<end>.+)")
_MINUTES = {"quarter": 15, "halfpast": 30, "halfto": -30, None: 0}
_SECONDS = {"sec": 1, "min": 60, "quarter": 900, "day": 86400, "week": 604800} | dict.fromkeys(
    ("hour", "uur", "h", "t"), 3600
)
_UNIT = f"(?:{'|'.join(_SECONDS)})"
_HALF = "(?:halfpast|halfto)"
_AND_A_HALF = f"(?: and)?(?: a| 1)? {_HALF}"
_LENGTH = re.compile(
    rf"(?:(?P<count>\d{{1,4}}(?:\.\d\d?)?|a) )?(?:(?P<and>and (?:a |1 )?)?(?P<half>{_HALF}) (?:a )?)?"
    rf"(?P<unit>{_UNIT})(?P<more>{_AND_A_HALF}(?! (?:a )?{_UNIT}))?(?: and)?(?: |$)"
)


def clock_times(tokens: str) -> set[int]:
    """Each time of day that this can be: two for "8", none for what is no time.

    Midnight, in that word, is `DAY`.
    """
    return _one_time(tokens) | _start_of_range(tokens)


def _one_time(tokens: str) -> set[int]:
    if named := re.fullmatch(r"(?:12(?::00)? (?:oclock |uur )?)?(noon|midnight)", tokens):
        return {HALF_DAY if named[1] == "noon" else DAY}
    if found := _IN_DIGITS.fullmatch(tokens):
        return {hour * 60 + int(found["minute"] or 0) for hour in _hours(found)}
    if found := _IN_WORDS.fullmatch(tokens):
        by = int(found["by"]) if (found["by"] or "").isdigit() else _MINUTES[found["by"]]
        shift = _MINUTES[found["half"]] + (by if found["way"] in ("past", "over") else -by)
        return {each + shift for each in _one_time(found["hour"])}
    return set()


def _hours(found: re.Match[str]) -> set[int]:
    hour, half = int(found["hour"]), found["half"]
    if half:
        meant = hour % 12 + (12 if half == "pm" else 0)
        return {meant} if 1 <= hour <= 12 or hour == meant else set()
    if hour == 12 and not found["minute"]:
        return {12, 24}
    if 1 <= hour <= 11 and not found["hour"].startswith("0") and not found["seconds"]:
        return {hour, hour + 12}
    return {hour} if hour <= 24 else set()


def _start_of_range(tokens: str) -> set[int]:
    """The times at which a range can start.

    The end only helps to tell morning from evening, as in "8-11pm".
    """
    if (found := _RANGE.fullmatch(tokens)) is None:
        return set()
    starts, ends = _one_time(found["start"]), _one_time(found["end"])
    return {start for start in starts for end in ends if 0 < (end - start) % DAY <= _LONGEST_EVENT}


def seconds_in(tokens: str) -> int | None:
    """The seconds in a length such as "1 hour and 30 min", "half an hour" or "1 h 30"."""
    tokens = re.sub(r"^(\d+):(\d\d) (?:hour|uur|h)$", r"\1 hour \2", tokens)
    tokens = re.sub(r"\b(hour|uur|h|t) (\d\d)$", r"\1 \2 min", tokens.replace("quarter a hour", "quarter"))
    total, last_unit = 0.0, float("inf")
    while tokens:
        found = _LENGTH.match(tokens)
        if not found or not (found["count"] or found["half"]) or _SECONDS[found["unit"]] >= last_unit:
            return None
        if re.search(r"\.\d0", found["count"] or ""):  # "1.30 hours" may be 78 minutes or 90
            return None
        count = float((found["count"] or "0").replace("a", "1"))
        if found["half"]:
            count = count + 0.5 if found["and"] or count > 1 else 0.5
        last_unit, tokens = _SECONDS[found["unit"]], tokens[found.end() :]
        total += (count + (0.5 if found["more"] else 0)) * last_unit
    return round(total)
