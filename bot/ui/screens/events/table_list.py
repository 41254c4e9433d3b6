"""The list of a server's tables and events, and the lines that name one in a question."""

from collections.abc import Sequence

from bot.call.state import Call
from bot.sessions.feed import EventView
from bot.table.views import TableView
from bot.tournament.views import TournamentView
from bot.ui.controls.events import ListTables
from bot.ui.screens.events.cash_night import night_game
from bot.ui.screens.events.lobby import name_of, night_name
from bot.ui.screens.message import Screen, screen
from bot.ui.screens.paging import page_buttons, paginate
from bot.ui.screens.table.calls import call_button, call_line, later_button
from bot.ui.text.game_words import game_name
from bot.ui.text.markup import bold, dotted, escape, from_now, heading, lines, small
from bot.ui.text.narration import stakes_title
from bot.ui.text.words import Words

_PAGE_LENGTH = 2400


def table_line(words: Words, view: TableView) -> str:
    free = max(view.capacity - len(view.seats), 0)
    seats = words("tables-free", count=free) if free else words("tables-full", count=len(view.waiting))
    return lines(
        dotted(f"<#{view.place.channel_id}> {bold(seats)}", words("tables-paused") if view.pause else ""),
        small(dotted(game_name(words, view.lineup), stakes_title(words, view.rules))),
    )


def event_line(words: Words, view: EventView) -> str:
    schedule, where = view.event.terms.schedule, f"<#{view.event.place.channel_id}>"
    when = (
        f"<t:{schedule.starts_at}:f>, {from_now(schedule.starts_at)}"
        if schedule
        else words("tables-when-full")
    )
    if not isinstance(view, TournamentView):
        title, about = (
            night_name(words, view.event),
            [night_game(words, view.event), words("night-signed-up", count=len(view.player_ids))],
        )
        when = words("night-under-way") if view.is_running else when
    else:
        tournament, terms = view.tournament, view.tournament.terms
        title, free = f"🏆 {name_of(words, tournament)}", tournament.free_seats
        when = (
            dotted(
                words("level", level=tournament.level),
                words("players-left", count=len(tournament.remaining)),
                words("tables-paused") if tournament.paused else "",
            )
            if view.is_running
            else when
        )
        about = [
            game_name(words, terms.lineup),
            words(f"choice-structure-{terms.structure}"),
            words("lobby-buy-in", amount=terms.buy_in),
            words("tables-free", count=free) if free and tournament.entries_open else "",
        ]
    return lines(dotted(f"{where} {bold(escape(title))}", when), small(dotted(*about)))


def by_time(events: Sequence[EventView]) -> list[EventView]:
    return sorted(
        events, key=lambda each: schedule.starts_at if (schedule := each.event.terms.schedule) else 0
    )


def tables_screen(
    words: Words, tables: Sequence[TableView], calls: Sequence[Call], events: Sequence[EventView], page: int
) -> Screen:
    listed = [
        *(table_line(words, each) for each in tables),
        *(call_line(words, each) for each in calls),
        *(event_line(words, each) for each in by_time(events)),
    ]
    pages = paginate(listed or [words("tables-none")], _PAGE_LENGTH)
    page = min(page, len(pages) - 1)
    turning = page_buttons(words, page, more=page + 1 < len(pages), turn_to=lambda to: ListTables(to))
    return screen(
        heading(words("tables-title")), pages[page], turning, (call_button(words), later_button(words))
    )
