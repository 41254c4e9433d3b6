"""A made game as one short text, such as `7D.LC.wQs=Mariah`: its parts, and then any name.

The text is stored, and is put in custom ids and menus. So its form never changes, it has no colon, and it is
at most `LONGEST_TEXT` characters long.
"""

import re
import unicodedata
from functools import lru_cache

from bot.poker.traits import DEALS, POTS, Traits, Undealable
from bot.poker.wilds import from_code, to_code

LONGEST_NAME = 30
LONGEST_TEXT = 57

_RANK = "[2-9TJQKA]"
_WILD = f"{_RANK}[cdhs]?"
_TEXT = re.compile(
    rf"(?P<deal>{'|'.join(DEALS.values())})\.(?P<pot>{'|'.join(POTS.values())})(?:\.w(?P<wild>(?:{_WILD})+))?"
    rf"(?:\.f(?P<after>{_RANK}))?(?P<low_hole>\.l)?(?:\.x(?P<extra>{_RANK}))?(?:=(?P<name>.+))?"
)
_COLON_STAND_IN = "\N{MODIFIER LETTER COLON}"
_JOINERS = "\u200c\u200d"  # emoji and Persian need these


def clean_name(typed: str) -> str:
    """A name on one line, without control characters. Raises `Undealable` if it is too long."""
    kept = (
        char
        for char in " ".join(typed.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char in _JOINERS
    )
    name = " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).replace(_COLON_STAND_IN, ":")
    if len(name) > LONGEST_NAME:
        raise Undealable("name", f"at most {LONGEST_NAME} characters")
    return name


def write_game(traits: Traits, name: str) -> str:
    parts = (
        DEALS[traits.deal],
        POTS[traits.rankings],
        "w" + "".join(map(to_code, traits.wild)) if traits.wild else "",
        f"f{to_code(traits.wild_after)}" if traits.wild_after else "",
        "l" if traits.low_hole_wild else "",
        f"x{to_code(traits.extra_card_for)}" if traits.extra_card_for else "",
    )
    return ".".join(filter(None, parts)) + (f"={name.replace(':', _COLON_STAND_IN)}" if name else "")


@lru_cache(maxsize=1024)  # a table reads its lineup's game at every step
def read_game(text: str) -> tuple[Traits, str]:
    """The parts and the name. Raises ValueError if the text is no game's."""
    found = _TEXT.fullmatch(text)
    if not found:
        raise ValueError("not the text of a game")
    traits = Traits(
        deal=next(deal for deal, code in DEALS.items() if code == found["deal"]),
        rankings=next(pot for pot, code in POTS.items() if code == found["pot"]),
        wild=tuple(map(from_code, re.findall(_WILD, found["wild"] or ""))),
        wild_after=from_code(found["after"]) if found["after"] else None,
        low_hole_wild=bool(found["low_hole"]),
        extra_card_for=from_code(found["extra"]) if found["extra"] else None,
    )
    return traits, clean_name(found["name"] or "")
