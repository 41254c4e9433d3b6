"""A cash night's lobby, and what is said to its host and to those who sign up."""

from collections.abc import Sequence

from bot.cash_night.state import Night
from bot.cash_night.view import NightView
from bot.event.schedule import REMINDER_SECONDS
from bot.ui.controls.events import CallOff, SignOff, SignUpForNight
from bot.ui.controls.records import ShowResults
from bot.ui.screens.events.lobby import manage_button, name_list, night_name, start_line
from bot.ui.screens.message import Button, Screen, Style, screen
from bot.ui.text.markup import bold, dotted, escape, heading, lines, mentions, small
from bot.ui.text.narration import stakes_title
from bot.ui.text.words import Words


def night_game(words: Words, night: Night) -> str:
    chosen = night.settings
    stakes = stakes_title(words, chosen.first_rules)
    return dotted(words(f"game-{chosen.lineup}"), stakes, words("lobby-buy-in", amount=chosen.buy_in.usual))


def why_called_off(words: Words, night: Night) -> str:
    ends = night.terms.schedule.weekly and night.called_off and night.called_off.ends_a_series
    return f"{words(f'concluded-{night.called_off}')} {words('ends-the-series') if ends else ''}".strip()


def why_no_tables(words: Words, night: Night) -> str:
    return words("night-nobody-seated" if night.places else "night-no-room")


def overlap_warning(words: Words, others: Sequence[Night], *, threads: bool) -> str:
    """The warning for a host who has just planned a night. Empty if no other in its channel is in the way."""
    if not others:
        return ""
    name, when = bold(escape(night_name(words, others[0]))), f"<t:{others[0].terms.schedule.starts_at}:f>"
    return "⚠️ " + words("night-overlaps", name=name, when=when, threads="yes" if threads else "no")


def signed_up(words: Words, night: Night, wallet: int, now: float) -> str:
    least = night.settings.buy_in.least
    reminder = not night.reminded and now < night.terms.schedule.starts_at - REMINDER_SECONDS
    return lines(
        words("signed-up", name=bold(escape(night_name(words, night))), reminder="yes" if reminder else "no"),
        words("signed-up-short", wallet=wallet, least=least)
        if wallet < least
        else words("signed-up-buy-in", usual=night.settings.buy_in.usual),
    )


def night_lobby(words: Words, view: NightView) -> Screen:
    night = view.event
    title = lines(heading(f"🃏 {escape(night_name(words, night))}"), small(night_game(words, night)))
    if night.called_off:
        return screen(title, why_called_off(words, night))
    if view.is_over and night.tables and not night.seated:  # saved by a release whose nights ended there
        return screen(title, words("night-open", channels=mentions(each.channel_id for each in night.tables)))
    if view.is_over:
        return screen(title, words("night-unplayed") if night.tables else why_no_tables(words, night))
    if night.seated:
        told = words("night-open", channels=mentions(night.open_channels))
        results = Button(words("button-results"), ShowResults(night.id))
        return screen(title, told, (results, manage_button(words, night.id)))
    buttons = (
        Button(words("button-sign-up"), SignUpForNight(night.id), Style.GO),
        Button(words("button-withdraw"), SignOff(night.id)),
        Button(words("button-call-off"), CallOff(night.id)),
        manage_button(words, night.id),
    )
    return screen(
        title,
        words("lobby-opening") if view.is_running else start_line(words, night.terms.schedule),
        lines(bold(words("night-signed-up", count=len(night.players))), name_list(words, night.players)),
        small(words("night-how")),
        words("lobby-cannot-post") if night.channel_lost else "",
        () if view.is_running else buttons,
    )
