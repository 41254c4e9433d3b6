"""The choice that `/join` gives in a channel with a lobby, or with a practice table."""

from collections.abc import Sequence

from bot.cash_night.view import NightView
from bot.sessions.feed import EventView
from bot.table.views import TableView
from bot.tournament.entries import why_not_enter
from bot.ui.controls.control import Control
from bot.ui.controls.events import Register, SignUpForNight
from bot.ui.controls.table import JoinTable
from bot.ui.screens.events.lobby import event_name
from bot.ui.screens.events.table_list import by_time, event_line
from bot.ui.screens.message import Button, Screen, Style, screen
from bot.ui.text.markup import lines
from bot.ui.text.words import Words

_EVENTS_OFFERED = 4  # which leaves room in a row for the cash table


def event_or_cash(
    words: Words, events: Sequence[EventView], table: TableView | None, player_id: int, at_the_table: Control
) -> Screen | None:
    """The question of whether an event or the cash table is meant, or None if it can only be the table."""
    if table and table.format.traits.practice:  # which would close for a real one
        table = None
    if table and (table.tournament or table.find(player_id)):
        return None
    real = [each for each in by_time(events) if not (each.is_over or each.event.terms.practice)]
    tonight = [each for each in real if isinstance(each, NightView) and each.event.is_open]
    # A new table would take the channel, so then an event that they cannot enter is worth a word too.
    meant = [each for each in real if not (table or tonight) or _is_open_to(each, player_id)][
        :_EVENTS_OFFERED
    ]
    rows, buttons = [], []
    for number, view in enumerate(meant, 1):
        mark = f"{number} · " if len(meant) > 1 else ""
        rows += [mark + event_line(words, view), _their_part(words, view, player_id)]
        if _is_open_to(view, player_id):
            enter = SignUpForNight if isinstance(view, NightView) else Register
            label = mark + words("button-which-join", name=event_name(words, view))
            buttons.append(Button(label, enter(view.event.id), Style.GO))
    label = words("button-sit-at-table" if table else "button-open-cash-table")
    if tonight and not table:
        latest = max(tonight, key=lambda each: each.event.opening_since)
        label = words("button-which-join", name=event_name(words, latest))
    cash = Button(label, at_the_table, Style.MAIN)
    return screen(lines(words("event-or-cash"), *rows), (*buttons, cash)) if meant else None


def real_or_practice(words: Words, practice: TableView, player_id: int, at_a_real_table: Control) -> Screen:
    real = Button(words("button-open-cash-table"), at_a_real_table, Style.GO)
    along = (
        () if practice.find(player_id) else (Button(words("button-join-practice"), JoinTable(practice.id)),)
    )
    return screen(words("real-or-practice"), (real, *(() if practice.tournament else along)))


def _is_open_to(view: EventView, player_id: int) -> bool:
    if isinstance(view, NightView):
        return not view.is_running and player_id not in view.player_ids
    return why_not_enter(view.tournament, player_id) is None


def _their_part(words: Words, view: EventView, player_id: int) -> str:
    for table in view.tables:
        if player_id in table.player_ids:
            return words("standings-your-table", channel=f"<#{table.channel_id}>")
    return words("you-are-entered") if player_id in view.player_ids and not view.is_running else ""
