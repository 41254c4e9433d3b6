"""The lobby and the name of either kind of event."""

from bot.cash_night.view import NightView
from bot.sessions.feed import EventView
from bot.ui.screens.events import lobby
from bot.ui.screens.events.cash_night import night_lobby, night_name
from bot.ui.screens.message import Screen
from bot.ui.text.words import Words


def event_name(words: Words, view: EventView) -> str:
    """Not yet escaped."""
    if isinstance(view, NightView):
        return night_name(words, view.event)
    return lobby.name_of(words, view.tournament)


def event_lobby(words: Words, view: EventView, *, threads_refused: bool) -> Screen:
    if isinstance(view, NightView):
        return night_lobby(words, view)
    return lobby.tournament_lobby(words, view, threads_refused=threads_refused)
