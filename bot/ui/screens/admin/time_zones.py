"""Choosing the server's time zone, and moving the events that were made before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.event.schedule import Schedule
from bot.ui.controls.admin import MoveAllEvents, MoveSomeEvents
from bot.ui.screens.message import Block, Button, Menu, Option, Style
from bot.ui.text import times
from bot.ui.text.markup import bold, dotted, escape, lines
from bot.ui.text.words import Words


@dataclass(frozen=True, slots=True)
class Move:
    event_id: int
    name: str
    before: Schedule
    after: Schedule


def zone_option(words: Words, zone: str, now: float) -> Option:
    """A zone's menu option, with the time there, by which anyone can tell whether it is theirs."""
    local, name = datetime.fromtimestamp(now, ZoneInfo(zone)), times.zone_name(zone)
    time_there = words("zone-time-now", time=f"{local:%H:%M}")
    return Option(name, name, dotted(time_there, words("zone-fixed") if times.is_offset(zone) else ""))


def zone_receipt(words: Words, zone: str, now: float) -> str:
    local, name = datetime.fromtimestamp(now, ZoneInfo(zone)), escape(times.zone_name(zone))
    done = words("done-timezone", zone=name, time=f"{local:%H:%M}")
    return lines(done, words("zone-has-no-summer-time", zone=name) if times.is_offset(zone) else "")


def move_offer(words: Words, zone: str, moves: Sequence[Move]) -> list[Block]:
    if not moves:
        return []
    listed = [_move_line(words, each) for each in moves]
    some = tuple(Option(each.name, str(each.event_id), _read_as(words, each.after)) for each in moves)
    return [
        lines(words("ask-move-events", count=len(moves)), *listed),
        (Button(words("button-move-events", count=len(moves)), MoveAllEvents(zone), Style.MAIN),),
        *([Menu(MoveSomeEvents(zone), some, words("menu-move-events"), most=len(some))] if moves[1:] else []),
    ]


def moves_receipt(words: Words, moved: Sequence[Move]) -> str:
    if not moved:
        return words("nothing-to-move")
    return lines(words("done-move-events"), *(_move_line(words, each) for each in moved))


def _move_line(words: Words, move: Move) -> str:
    name, before, after = bold(escape(move.name)), move.before, move.after
    if after.starts_at == before.starts_at and after.weekly:
        zone = escape(times.zone_name(after.zone))
        return "- " + words("move-later-weeks", name=name, time=f"{after.weekly:%H:%M}", zone=zone)
    return f"- {name}: {escape(_read_as(words, before))} → {escape(_read_as(words, after))}"


def _read_as(words: Words, schedule: Schedule) -> str:
    return times.moment_label(words, schedule.starts_at, schedule.zone)
