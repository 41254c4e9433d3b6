"""A cash night's lobby, and what is said to its host and to those who sign up."""

from collections.abc import Sequence

from bot.cash_night.state import Night
from bot.cash_night.view import NightView
from bot.event.schedule import REMINDER_SECONDS
from bot.ui.controls.events import CallOff, PlayAtNight, SignOff, SignUpForNight
from bot.ui.controls.records import ShowResults
from bot.ui.screens.events.lobby import if_paused, manage_button, name_list, night_name, start_line
from bot.ui.screens.message import Block, Button, Screen, Style, screen
from bot.ui.screens.table.game_lines import lineup_rule
from bot.ui.text.game_words import game_name
from bot.ui.text.markup import bold, dotted, escape, from_now, heading, lines, mentions, small
from bot.ui.text.narration import stakes_title
from bot.ui.text.words import Words


def night_game(words: Words, night: Night) -> str:
    chosen = night.settings
    stakes = stakes_title(words, chosen.first_rules)
    return dotted(game_name(words, chosen.lineup), stakes, words("lobby-buy-in", amount=chosen.buy_in.usual))


def why_called_off(words: Words, night: Night) -> str:
    ends = night.terms.schedule.weekly and night.called_off and night.called_off.ends_a_series
    return f"{words(f'concluded-{night.called_off}')} {words('ends-the-series') if ends else ''}".strip()


def play_button(words: Words, night: Night) -> Button:
    return Button(words("button-play"), PlayAtNight(night.id), Style.GO)


def no_room(words: Words, night: Night) -> str:
    """The warning of a night that has nowhere to open its first table. Empty for any other."""
    stuck = night.lacks_a_place and not (night.open_channels or night.terms.threads)
    return words("night-no-room") if stuck else ""


def under_way(words: Words, night: Night) -> Screen:
    """The answer to a sign-up that comes after the start."""
    told = words("ping-night-start", name=bold(escape(night_name(words, night))))
    return screen(lines(told, small(night_game(words, night))), (play_button(words, night),))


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
        return screen(title, words("night-unplayed"), *if_paused(words, night))
    title = lines(title, lineup_rule(words, night.settings.lineup))
    if view.is_running:
        return screen(title, *_running(words, night))
    buttons = (
        Button(words("button-sign-up"), SignUpForNight(night.id), Style.GO),
        Button(words("button-withdraw"), SignOff(night.id)),
        Button(words("button-call-off"), CallOff(night.id)),
        manage_button(words, night.id),
    )
    return screen(
        title,
        start_line(words, night.terms.schedule),
        lines(bold(words("night-signed-up", count=len(night.players))), name_list(words, night.players)),
        small(words("night-how")),
        words("lobby-cannot-post") if night.channel_lost else "",
        buttons,
    )


def _running(words: Words, night: Night) -> list[Block]:
    results = (Button(words("button-results"), ShowResults(night.id)),) if night.played else ()
    if night.closing:
        return [words("done-close-night"), results]
    return [
        words("night-open", channels=mentions(night.open_channels))
        if night.open_channels
        else words("night-on"),
        no_room(words, night),
        small(words("night-closes", when=from_now(night.closes_at))) if night.closes_at else "",
        (play_button(words, night), *results, manage_button(words, night.id)),
    ]
