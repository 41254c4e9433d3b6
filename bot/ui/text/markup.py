"""Discord's markdown: keeping people's text out of it, and the little of it that we use."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.poker.cards import SUIT_SYMBOLS
from bot.table.names import shortened
from bot.table.seats import Player
from bot.ui.text.words import Words

# Letters and signs that draw nothing: Hangul fillers, the empty Braille cell and a notehead.
_INVISIBLE = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_JOINERS = "\u200c\u200d"  # emoji and Persian need these
_SPECIAL = re.compile(r"[\\*_~`|<>#\[\]:/]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_CARD = r"(?:(?:10|[2-9JQKA])[♣♦♥♠]|\?\?)"
# Without this selector, a phone may still draw a suit from its emoji font.
_SUITS_AS_TEXT = {ord(suit): f"{suit}\ufe0e" for suit in SUIT_SYMBOLS}
_CARD_RUN = re.compile(rf"(?<!\w){_CARD}(?: {_CARD})*")


def one_line(text: str) -> str:
    """The text without line breaks, control characters or marks that turn the writing direction."""
    spaced = " ".join(text.split())
    kept = (
        char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char in _JOINERS
    )
    return "".join(kept).strip()


def is_blank(text: str) -> bool:
    return all(char in _INVISIBLE or unicodedata.category(char)[0] in "CMZ" for char in text)


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def escape(text: str) -> str:
    """The text, made safe to show.

    No formatting, link, emoji code, timestamp or mention survives, and nothing that passes for a card.
    """
    escaped = _SPECIAL.sub(r"\\\g<0>", one_line(text)).replace("@", "@\u200b")
    return _CARD_RUN.sub(lambda run: "\u200b".join(run[0]), escaped)


def plain_name(words: Words, name: str) -> str:
    """A name for pictures and alt text."""
    return shortened(name or words("former-player"))


@lru_cache(maxsize=8192)  # every screen names each player several times
def safe_name(words: Words, name: str) -> str:
    return escape(plain_name(words, name))


def player_name(words: Words, player: Player) -> str:
    name = safe_name(words, player.name)
    return words("computer-name", name=name) if player.level else name


def with_cards_as_code(text: str) -> str:
    """The text with its cards as code.

    Outside code, Discord turns suits into emoji, and black ones vanish on a dark theme.
    """
    return _CARD_RUN.sub(lambda run: f"`{run[0].translate(_SUITS_AS_TEXT)}`", text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def bold(text: str) -> str:
    return f"**{text}**"


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def heading(text: str) -> str:
    return f"### {text}"


def from_now(moment: float) -> str:
    """A moment as a relative time, which Discord counts down by itself."""
    return f"<t:{int(moment)}:R>"


def mentions(channel_ids: Iterable[int], most: int = 25) -> str:
    listed = [f"<#{each}>" for each in channel_ids]
    return " ".join(listed[:most] + ["…"] * (len(listed) > most))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
