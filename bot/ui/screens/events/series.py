"""What a weekly event says to its earlier players, and to its host when it pauses or must end."""

from collections.abc import Sequence

from bot.cash_night.view import NightView
from bot.event.series import GAMES_REMEMBERED
from bot.sessions.feed import EventView
from bot.ui.controls.events import ChooseWeeklyPings, Register, SignUpForNight
from bot.ui.screens.events.cash_night import night_game
from bot.ui.screens.events.lobby import event_name, resume_button, series_paused, start_line
from bot.ui.screens.events.lobby_terms import about
from bot.ui.screens.message import Button, PlainMessage, Screen, Style, screen
from bot.ui.text.markup import bold, escape, lines, small
from bot.ui.text.words import Words


def asking_message(words: Words, view: EventView, user_ids: Sequence[int]) -> PlainMessage:
    event, schedule = view.event, view.event.terms.schedule
    if isinstance(view, NightView):
        terms = night_game(words, view.event)
        enter = Button(words("button-sign-up"), SignUpForNight(event.id), Style.GO)
    else:
        terms = about(words, view.tournament)
        price = view.tournament.terms.buy_in
        label = words("button-register-for", amount=price) if price else words("button-register")
        enter = Button(label, Register(event.id), Style.GO)
    text = lines(
        words("ping-series-asks", name=bold(escape(event_name(words, view)))),
        start_line(words, schedule) if schedule else "",
        small(terms),
        " ".join(f"<@{each}>" for each in user_ids),
    )
    return PlainMessage(text, buttons=(enter, weekly_pings_button(words, on=False)), pings=tuple(user_ids))


def weekly_pings_button(words: Words, *, on: bool) -> Button:
    return Button(words("button-weekly-pings-on" if on else "button-weekly-pings-off"), ChooseWeeklyPings(on))


def weekly_pings_chosen(words: Words, *, on: bool) -> Screen:
    said = words("weekly-pings-on", games=GAMES_REMEMBERED) if on else words("weekly-pings-off")
    return screen(said, (weekly_pings_button(words, on=not on),))


def paused_message(words: Words, view: EventView, host: int | None) -> PlainMessage:
    """The word to a host, whose user id is None if they are forgotten or banned."""
    text = lines(
        f"{bold(escape(event_name(words, view)))}: {series_paused(words)}", f"<@{host}>" if host else ""
    )
    return PlainMessage(text, buttons=(resume_button(words, view.event.id),), pings=(host,) if host else ())


def ended_message(words: Words, view: EventView) -> PlainMessage:
    """The word to the host of a series in a member's private thread."""
    name, channel = bold(escape(event_name(words, view))), f"<#{view.event.place.channel_id}>"
    return PlainMessage(words("series-ended-in-thread", name=name, channel=channel))
