"""What a host reads about a start time: while typing it, when asked about it, and afterwards."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.event.schedule import Schedule
from bot.poker.refusal import Refusal
from bot.ui.screens.message import Option
from bot.ui.text import times
from bot.ui.text.markup import clip, dotted, escape
from bot.ui.text.times.labels import WARNING
from bot.ui.text.words import Words

_CHOICE_LENGTH = 100


def start_choices(words: Words, typed: str, server_zone: str, now: float) -> list[Option]:
    """The start times that autocomplete offers.

    What cannot be read is offered as it stands, with the reason.
    """
    typed = typed.partition(WARNING)[0].strip()[: times.LONGEST_TIME]
    try:
        reading = times.read_start(typed or "evening", server_zone, now)
    except Refusal as refusal:
        reason = words(f"suggest-{refusal.reason}", **refusal.fields)
        return [Option(clip(f"{typed} {WARNING} {reason}", _CHOICE_LENGTH), typed)] if typed else []
    return [
        Option(
            dotted(times.moment_label(words, each.at, each.zone), words("every-week") if each.weekly else ""),
            _spelled_out(each) if reading.doubt else typed,
        )
        for each in reading.starts
    ]


def _spelled_out(start: times.Start) -> str:
    """A text that reads as just this start."""
    local = datetime.fromtimestamp(start.at, ZoneInfo(start.zone))
    zone = "" if start.on_server_clock else f" {times.zone_name(start.zone)}"
    return f"{local:%Y-%m-%d %H:%M}{zone}{' weekly' if start.weekly else ''}"


def start_question(words: Words, typed: str, reading: times.Reading) -> str:
    return words(f"ask-time-{reading.doubt}", typed=escape(typed), count=len(reading.starts))


def reading_line(words: Words, schedule: Schedule, server_zone: str) -> str:
    time = escape(times.moment_label(words, schedule.starts_at, schedule.zone))
    said = [words("time-read-as", time=time)]
    if schedule.on_server_clock and schedule.zone == server_zone:
        said.append(words("time-in-server-zone"))
    elif schedule.on_server_clock:
        said.append(words("time-in-former-zone", zone=escape(times.zone_name(server_zone))))
    if schedule.weekly:
        fixed = schedule.zone == "UTC" or times.is_offset(schedule.zone)
        said.append(words("time-weekly-fixed" if fixed else "time-weekly-local"))
    return " ".join(said)
