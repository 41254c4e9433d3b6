"""Long lists, a page at a time."""

from collections.abc import Callable, Iterable

from bot.ui.controls.control import Control
from bot.ui.screens.message import Button, Buttons
from bot.ui.text.words import Words


def page_buttons(words: Words, page: int, *, more: bool, turn_to: Callable[[int], Control]) -> Buttons:
    back = [Button(words("button-previous"), turn_to(page - 1))] if page else []
    return (*back, *([Button(words("button-next"), turn_to(page + 1))] if more else []))


def paginate(lines: Iterable[str], length: int) -> list[str]:
    pages = [""]
    for line in lines:
        if pages[-1] and len(pages[-1]) + len(line) >= length:
            pages.append("")
        pages[-1] += line + "\n"
    return [page.strip() for page in pages]
