"""Start times and time zones as people type them, in English, Norwegian and Dutch.

`vocabulary` turns words into tokens, `phrases` finds every way to account for all the tokens, and `moments`
puts those on the calendar. Nothing picks the likeliest: what has two readings is asked about.
"""

from bot.ui.text.times.labels import moment_label, wall_time
from bot.ui.text.times.reading import DAYS_AHEAD, LONGEST_TIME, Doubt, Reading, Start, read_start
from bot.ui.text.times.zones import is_offset, zone_name, zones_like, zones_named

__all__ = [
    "DAYS_AHEAD",
    "LONGEST_TIME",
    "Doubt",
    "Reading",
    "Start",
    "is_offset",
    "moment_label",
    "read_start",
    "wall_time",
    "zone_name",
    "zones_like",
    "zones_named",
]
