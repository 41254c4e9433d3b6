"""A moment in words, for buttons and lists, where Discord does not show a timestamp in the reader's time."""

import re
from datetime import datetime, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.ui.text.markup import dotted
from bot.ui.text.times.vocabulary import plain
from bot.ui.text.times.zones import zone_name, zones_named
from bot.ui.text.words import LANGUAGES, Words

WARNING = "⚠"  # in a suggestion, between what was typed and what is wrong with it
_DAYS_SEARCHED = 100
_LABEL = re.compile(
    r"\S+ (?P<day>\d\d?) \S+ (?P<hour>[01]\d|2[0-3]):(?P<minute>[0-5]\d) · (?P<zone>\S+)(?: · .+)?"
)


def wall_time(words: Words, moment: int, zone: str) -> str:
    return _written(words, moment, zone, "EEE d MMM HH:mm z")


def moment_label(words: Words, moment: int, zone: str) -> str:
    """A moment's label, with its zone's name.

    In the hour that comes twice in autumn, only the offset tells the two apart.
    """
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    repeated = local.utcoffset() != local.replace(fold=1 - local.fold).utcoffset()
    where = f"UTC{local:%z}" if repeated else zone_name(zone)
    return dotted(_written(words, moment, zone, "EEE d MMM HH:mm"), where)


def labelled(text: str, server_zone: str, now: float) -> tuple[int, str, bool] | None:
    """The moment and zone of which this is the label in any language, and whether it adds "every week".

    Read as free text, a label's "10:30" could be the evening, and its "00:30" the end of the day.
    """
    found = _LABEL.fullmatch(plain(text))
    if found is None:
        return None
    for zone in (server_zone, *zones_named(found["zone"], server_zone)):
        today = datetime.fromtimestamp(now, ZoneInfo(zone))
        today = today.replace(hour=int(found["hour"]), minute=int(found["minute"]), second=0, microsecond=0)
        days = (today + timedelta(days=ahead) for ahead in range(-1, _DAYS_SEARCHED))
        named = (day for day in days if day.day == int(found["day"]))
        moments = sorted({int(day.replace(fold=fold).timestamp()) for day in named for fold in (0, 1)})
        for moment, words in product(moments, map(Words, LANGUAGES)):
            label = moment_label(words, moment, zone)
            if found[0] in (plain(label), plain(dotted(label, words("every-week")))):
                return moment, zone, found[0] != plain(label)
    return None


def _written(words: Words, moment: int, zone: str, pattern: str) -> str:
    return format_datetime(datetime.fromtimestamp(moment, ZoneInfo(zone)), pattern, locale=words.language)
