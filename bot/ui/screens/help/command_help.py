"""The pages of `/help` that say what each command is for."""

from collections.abc import Sequence

from bot.ui.controls.help import Page, ShowHelp
from bot.ui.screens.message import Button, Buttons, Screen, Style, screen
from bot.ui.text.markup import bold, lines
from bot.ui.text.words import Words

# A command that no group names is listed under "about".
PLAYER_COMMANDS = {
    "seat": ("join", "ante", "sitout", "rebuy", "leave", "practice", "daily", "prefs"),
    "hand": ("call", "check", "raise", "bet", "allin", "fold", "cards", "table"),
    "events": ("tables", "tournament join", "tournament leave", "tournament standings"),
    "chips": ("balance", "topup", "history", "stats", "leaderboard", "results"),
    "about": (),
}
# With open sit-and-gos, anyone may make one, and start or cancel their own.
_OWN_SIT_AND_GO = ("tournament create", "tournament start", "tournament cancel")


def page_of(command: str, *, open_sit_and_gos: bool = False) -> Page:
    group = command.partition(" ")[0]
    for_all = command in PLAYER_COMMANDS["events"] or (open_sit_and_gos and command in _OWN_SIT_AND_GO)
    if group == "dealer":
        return Page.ADMINS
    return Page.HOSTS if group in ("host", "tournament") and not for_all else Page.PLAYERS


def page_buttons(words: Words, pages: Sequence[Page], shown: Page) -> Buttons:
    """The buttons for the other pages that the reader may see."""
    return tuple(
        Button(
            words("button-how-to-play" if page is Page.GUIDE else f"button-help-{page}"),
            ShowHelp(page),
            Style.MAIN if page is Page.PLAYERS else Style.PLAIN,
        )
        for page in pages
        if page is not shown
    )


def commands_screen(words: Words, page: Page, commands: Sequence[str], buttons: Buttons) -> Screen:
    """A page of commands. `commands` are the full names of those on this page."""
    if page is Page.PLAYERS:
        named = {name for names in PLAYER_COMMANDS.values() for name in names}
        groups = {group: list(names) for group, names in PLAYER_COMMANDS.items()}
        for name in (each for each in commands if each not in named):
            groups["events" if name in _OWN_SIT_AND_GO else "about"].append(name)
    elif page is Page.HOSTS:
        groups = {"host": sorted(commands)}
    else:
        groups = {"dealer": sorted(commands, key=lambda name: (name != "dealer setup", name))}
    listed = (
        lines(bold(words(f"help-group-{group}")), *(_purpose(words, page, name) for name in names))
        for group, names in groups.items()
    )
    primer = lines(words("help-start"), words("help-terms")) if page is Page.PLAYERS else ""
    return screen(*listed, primer, buttons)


def _purpose(words: Words, page: Page, command: str) -> str:
    own = page is Page.PLAYERS and command in _OWN_SIT_AND_GO
    key = command.replace(" ", "-")
    return f"`/{command}` {words(f'help-own-{key}' if own else f'command-{key}')}"
