"""The one message that the bot posts when it joins a server."""

from bot.ui.controls.admin import OpenSetup
from bot.ui.controls.daily import PlayDaily
from bot.ui.controls.help import ShowHelp
from bot.ui.controls.table import PlayNow, Practise
from bot.ui.screens.message import Button, Screen, Style, screen
from bot.ui.screens.table.calls import call_button
from bot.ui.text.markup import heading, lines, small
from bot.ui.text.words import Words


def welcome_screen(words: Words) -> Screen:
    return screen(
        lines(heading(words("welcome-title")), words("welcome-text"), small(words("welcome-small-print"))),
        (
            Button(words("button-play"), PlayNow(), Style.GO),
            Button(words("button-practice"), Practise(), Style.MAIN),
        ),
        (call_button(words), Button(words("button-daily"), PlayDaily())),
        (
            Button(words("button-how-to-play"), ShowHelp()),
            Button(words("button-set-up"), OpenSetup()),
        ),
    )
