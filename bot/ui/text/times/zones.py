"""Time zones by the names that people use: a city, a country, an abbreviation or an offset."""

import re
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from bot.ui.text.times.vocabulary import plain
from bot.ui.text.words import LANGUAGES

# People write EST and CET all year, so each stands for a region's clock and not for a fixed offset.
_COMMON_NAMES = {
    "UTC": "utc gmt z zulu",
    "America/New_York": "et est edt eastern useastern eastcoast boston miami atlanta philadelphia",
    "America/Chicago": "ct cst cdt central uscentral dallas houston austin minneapolis",
    "America/Denver": "mt mst mdt mountain usmountain colorado saltlakecity",
    "America/Los_Angeles": "pt pst pdt pacific uspacific westcoast california seattle sanfrancisco lasvegas",
    "America/Anchorage": "akt akst akdt alaska",
    "America/Phoenix": "arizona",
    "America/Halifax": "ast adt atlantic",
    "America/Puerto_Rico": "ast",
    "America/St_Johns": "nst ndt",
    "America/Sao_Paulo": "brt brasilia",
    "Pacific/Honolulu": "hst hawaii",
    "Europe/London": "bst uk british britisk britse engelsk engelse england scotland wales manchester",
    "Europe/Dublin": "ist irish",
    "Europe/Lisbon": "wet",
    "Europe/Brussels": "cet cest mez mesz centraleuropean belgische antwerpen gent",
    "Europe/Oslo": "norsk norwegian noorse bergen trondheim stavanger tromso",
    "Europe/Amsterdam": "nederlandse nederlandsk dutch nl holland thenetherlands rotterdam utrecht denhaag",
    "Europe/Stockholm": "svensk swedish zweedse",
    "Europe/Copenhagen": "dansk danish deense",
    "Europe/Berlin": "german tysk duitse",
    "Europe/Madrid": "spansk spanish spaanse barcelona",
    "Europe/Athens": "eet eest easterneuropean",
    "Europe/Moscow": "msk",
    "Africa/Johannesburg": "sast",
    "Asia/Jerusalem": "ist idt",
    "Asia/Riyadh": "ast",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "ist indian delhi newdelhi mumbai bangalore",
    "Asia/Shanghai": "beijing",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aet aest aedt",
    "Pacific/Auckland": "nzt nzst nzdt nz",
}
_COUNTRY_CODES = {"usa": "US", "us": "US", "america": "US"}
# The zone database has fixed offsets for whole hours only. These places keep theirs all year.
_ODD_OFFSETS = {
    "-9:30": "Pacific/Marquesas",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
}
# Places whose names are likelier to mean something else in a start time.
_ORDINARY_WORDS = ("christmas", "easter", "wake", "reunion", "center", "midway", "man", "us", "west", "east")
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.]?(\d\d))?")
_WORD = re.compile(
    r"(?:utc|gmt) ?[+-] ?\d\d?(?:[:.]?\d\d)?\b(?!:| ?[ap]m\b)|[^\W\d_]+|(?:\+|(?<= )-)\d\d:?\d\d\b"
)
_MOST_WORDS = 5


def zone_name(zone: str) -> str:
    """A zone's name as people read it. The database's `Etc/GMT-1` is an hour ahead of UTC."""
    found = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(found[1]):+d}" if found else zone


def is_offset(zone: str) -> bool:
    return zone_name(zone) != zone


def zones_named(typed: str, server_zone: str = "UTC") -> list[str]:
    """The zones that have just this name. An abbreviation that the server's own zone uses means that zone."""
    text = _name_in(typed).replace(" ", "")
    if found := _OFFSET.fullmatch(text):
        sign, hours, minutes = found[1], int(found[2]), int(found[3] or 0)
        zone = (
            _ODD_OFFSETS.get(f"{sign}{hours}:{minutes}") if minutes else f"Etc/GMT{-int(f'{sign}{hours}'):+d}"
        )
        return ["UTC"] if hours == minutes == 0 else [zone] if zone and zone in _zones() else []
    key = _key(text)
    short = re.sub(r"(?:standard|daylight|summer|sommer|zomer)?(?:time|tid|tijd)(?:zone)?$", "", key)
    if short.upper() in (each.tzname() for each in _winter_and_summer(server_zone)):
        # In Britain's summer, GMT is as often a slip for the local time as it is meant.
        return ["UTC", server_zone] if short == "gmt" else [server_zone]
    zones = _names().get(key) or _names().get(short, [])
    return [server_zone] if server_zone in zones and server_zone != "UTC" and len(short) > 4 else zones


def zones_like(typed: str) -> list[str]:
    """The zones for a list to pick from: those of that name, then those with a name that begins so."""
    named, key = zones_named(typed), _key(_name_in(typed))
    if _OFFSET.fullmatch(_name_in(typed).replace(" ", "")):
        return named
    near = [name for name in _names() if name.startswith(key)] or [name for name in _names() if key in name]
    zones = sorted({zone for name in near for zone in _names()[name]}, key=_by_size)
    return list(dict.fromkeys([*named, *zones]))


def without_zone(text: str, server_zone: str) -> tuple[str, list[str]]:
    """The text less its longest run of words that names a zone, and the zones that those can mean."""
    words = list(_WORD.finditer(text))
    runs = {
        text[first.start() : last.end()]
        for at, first in enumerate(words)
        for last in words[at:][:_MOST_WORDS]
    }
    for run in sorted(runs, key=lambda run: (-len(run), run)):
        if run not in _ORDINARY_WORDS and (zones := zones_named(run, server_zone)):
            return re.sub(rf"(?:\b(?:in|i) )?(?<![^\W\d]){re.escape(run)}(?![^\W\d])", " ", text), zones
    return text, []


def _name_in(typed: str) -> str:
    """The zone's name in what was typed.

    Discord may send a suggestion's label, which has the time after the name, in place of its value.
    """
    return plain(typed).partition("·")[0].strip()


def _by_size(zone: str) -> tuple[int, bool, str]:
    """A sort key that puts the best known zones first, roughly."""
    common = list(_COMMON_NAMES)
    rank = common.index(zone) if zone in common else len(common)
    return rank, zone not in get_global("windows_zone_mapping").values(), zone


def _key(name: str) -> str:
    return re.sub(r"[^\w+]|_", "", name) if "gmt" not in name else name.replace(" ", "")


@cache
def _zones() -> frozenset[str]:
    """Every zone, from the package's own list.

    `zoneinfo.available_timezones` would open every zone's file.
    """
    return frozenset(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()) - {"Factory"}


def _winter_and_summer(zone: str) -> list[datetime]:
    return [datetime(datetime.now(UTC).year, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


@cache
def _names() -> dict[str, list[str]]:
    """The zones that each name can mean, by its key. A later kind of name replaces an earlier one."""
    aliases, countries = get_global("zone_aliases"), get_global("territory_zones")
    current = {zone: aliases.get(zone, zone) for zone in sorted(_zones())}
    current = {zone: new if new in current and "/" in new else zone for zone, new in current.items()}
    names = {_key(plain(zone)): [new] for zone, new in current.items()}
    cities = {zone: new for zone, new in current.items() if "/" in zone and not zone.startswith("Etc/")}
    names |= {_key(plain(zone.rpartition("/")[2])): [new] for zone, new in cities.items()}
    places = dict(_COUNTRY_CODES)
    for locale in map(Locale.parse, LANGUAGES):
        spelled = {zone: locale.time_zones[zone].get("city") for zone in locale.time_zones if zone in cities}
        names |= {_key(plain(city)): [cities[zone]] for zone, city in spelled.items() if city}
        places |= {_key(plain(name)): code for code, name in locale.territories.items()}
    main = {
        code: _main_zones([zone for zone in zones if zone in current]) for code, zones in countries.items()
    }
    names |= {name: main[code] for name, code in places.items() if main.get(code)}
    common: dict[str, list[str]] = {}
    for zone, spellings in _COMMON_NAMES.items():
        for spelling in spellings.split():
            common.setdefault(spelling, []).append(zone)
    return names | common


def _main_zones(zones: list[str]) -> list[str]:
    """A country's zones, less the small ones that keep the same time as a large one."""
    if len(zones) < 2:
        return zones
    clocks: dict[object, str] = {}
    for zone in sorted(zones, key=_by_size):
        clocks.setdefault(tuple(each.utcoffset() for each in _winter_and_summer(zone)), zone)
    return list(clocks.values())
