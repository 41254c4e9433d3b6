"""The one message that the bot posts when it joins a server."""

from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.screens.message import Button, Screen, Style, screen
from bot.ui.text.markup import heading, lines, small
from bot.ui.text.words import Words


def welcome_screen(words: Words) -> Screen:
    return screen(
        lines(heading(words("welcome-title")), words("welcome-text"), small(words("welcome-small-print"))),
        (
            Button(words("button-play"), custom_id(Verb.PLAY), Style.GO),
            Button(words("button-practice"), custom_id(Verb.PRACTICE), Style.MAIN),
        ),
        (
            Button(words("button-how-to-play"), custom_id(Verb.HELP)),
            Button(words("button-set-up"), custom_id(Verb.SETUP)),
        ),
    )
