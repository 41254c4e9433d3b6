"""Choosing the server's time zone, and moving the events that were made before it."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.ui.screens.message import Option
from bot.ui.text import times
from bot.ui.text.markup import dotted, escape, lines
from bot.ui.text.words import Words


def zone_option(words: Words, zone: str, now: float) -> Option:
    """With the time there, by which anyone can tell whether it is theirs."""
    local, name = datetime.fromtimestamp(now, ZoneInfo(zone)), times.zone_name(zone)
    time_there = words("zone-time-now", time=f"{local:%H:%M}")
    return Option(name, name, dotted(time_there, words("zone-fixed") if times.is_offset(zone) else ""))


def zone_receipt(words: Words, zone: str, now: float) -> str:
    local, name = datetime.fromtimestamp(now, ZoneInfo(zone)), escape(times.zone_name(zone))
    done = words("done-timezone", zone=name, time=f"{local:%H:%M}")
    return lines(done, words("zone-has-no-summer-time", zone=name) if times.is_offset(zone) else "")
