"""Hebrew and Arabic for a Pillow without raqm, which sets every letter apart and from the left."""

import re
import unicodedata

from bot.ui.picture.fonts import has_glyph

_RUN = re.compile(
    r"[\u0590-\u065f\u066e-\u06ef](?:[\u0590-\u065f\u066e-\u06ef ]*[\u0590-\u065f\u066e-\u06ef])?"
)
_FORMS = {(True, True): "MEDIAL", (True, False): "FINAL", (False, True): "INITIAL"}


def visual_order(text: str) -> str:
    """Joins and reverses each right-to-left run: enough for a name, though not for a paragraph."""
    return _RUN.sub(lambda run: _joined(run[0])[::-1], text)


def _joined(run: str) -> str:
    letters = [char for char in run if not unicodedata.combining(char)]
    links = [
        bool(_form(before, "INITIAL") and _form(after, "FINAL"))
        for before, after in zip([" ", *letters], [*letters, " "], strict=True)
    ]
    return "".join(
        _form(dm, _FORMS.get((links[at], links[at + 1]), "ISOLATED")) or dm for at, dm in enumerate(letters)
    )


def _form(dm: str, position: str) -> str:
    try:
        form = unicodedata.lookup(f"{unicodedata.name(dm, '')} {position} FORM")
    except KeyError:
        return ""
    return form if has_glyph(form) else ""
