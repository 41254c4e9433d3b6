"""A moment in words, for buttons and lists, where Discord does not show a timestamp in the reader's time."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.ui.text.markup import dotted
from bot.ui.text.times.zones import zone_name
from bot.ui.text.words import Words


def wall_time(words: Words, moment: int, zone: str) -> str:
    return _written(words, moment, zone, "EEE d MMM HH:mm z")


def moment_label(words: Words, moment: int, zone: str) -> str:
    """With its zone's name. In the hour that comes twice in autumn, only the offset tells the two apart."""
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    repeated = local.utcoffset() != local.replace(fold=1 - local.fold).utcoffset()
    where = f"UTC{local:%z}" if repeated else zone_name(zone)
    return dotted(_written(words, moment, zone, "EEE d MMM HH:mm"), where)


def _written(words: Words, moment: int, zone: str, pattern: str) -> str:
    return format_datetime(datetime.fromtimestamp(moment, ZoneInfo(zone)), pattern, locale=words.language)
