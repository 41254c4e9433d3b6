"""`/privacy`: what is stored about a player, with the buttons that fetch or erase it."""

from bot.sessions.retention import DAYS_KEPT_AFTER_REMOVAL
from bot.ui.controls.records import DownloadHands, DownloadMyData, ForgetMe
from bot.ui.screens.message import Button, Screen, Style, screen
from bot.ui.text.markup import heading, lines
from bot.ui.text.words import Words


def privacy_screen(words: Words, contact: str) -> Screen:
    text = lines(
        heading(words("privacy-title")),
        words("privacy-stored", days=DAYS_KEPT_AFTER_REMOVAL),
        words("privacy-contact", contact=contact),
    )
    buttons = (
        Button(words("button-my-data"), DownloadMyData()),
        Button(words("button-my-hands-file"), DownloadHands(0)),
        Button(words("button-forget-me"), ForgetMe(), Style.DANGER),
    )
    return screen(text, buttons)
