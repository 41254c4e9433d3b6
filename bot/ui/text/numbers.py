"""The one reader of typed numbers, alone or in a list, as English, Norwegian and Dutch write them.

It gives every reading that a text has. The caller knows which make sense, and asks or refuses if several do.
"""

import re
import unicodedata
from fractions import Fraction

from bot.poker.refusal import Reason

LONGEST = 30
_NUMBER = re.compile(r"(?P<digits>[0-9.,]*[0-9])(?P<unit>[km]?)")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}(\1[0-9]{3})*")
_WITH_DECIMALS = re.compile(r"(?P<whole>.*)(?P<mark>[.,])(?P<decimals>[0-9]+)")
_UNITS = {"": 1, "k": 1000, "m": 1_000_000}
_WHAT_IS_COUNTED = re.compile(
    r"(?<=[0-9km]) ?(?:chips?|sjetong(?:er)?|fiches?|points?|pts?|poeng|punt(?:en)?|p(?:er ?c|ro[cs])ent|p)\b"
)
_WITHIN_A_NUMBER = re.compile(r"(?<=[0-9])(?:['’_](?=[0-9]{3}(?![0-9]))| (?=[km]\b)|[.,]-(?![0-9]))")
_BETWEEN_NUMBERS = re.compile(r"(?:[\s;/:|%+&>\-()\[\]]|(?<![0-9]),|,(?![0-9])|\b(?:and|og|en)\b)+")
# In a list that falls, three digits after fewer can only be their thousands. So can those that begin with 0.
_THOUSANDS = (
    r"(?<![0-9.])(?:[1-9][0-9]?{0}[0-9]{{3}}|[1-9][0-9]{{2}}(?={0}0[0-9][0-9]))(?:{0}0[0-9][0-9])*(?![0-9])"
)


class NumberReason(Reason):
    AMBIGUOUS = "ambiguous-number"


def folded(text: str) -> str:
    """The text in lower case, with plain digits, dashes and spaces, and without invisible marks."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text).casefold())
    return " ".join("".join(each for each in plain if unicodedata.category(each) != "Cf").split())


def values_of(text: str) -> list[Fraction]:
    """What one number can be. `1.000` is a thousand; only with a unit, as in `1.500k`, can it be either."""
    text = re.sub(r"(?<=[0-9]) (?=[0-9]{3}(?![0-9]))", "", _bare(text)) if len(text) <= LONGEST else ""
    match = _NUMBER.fullmatch(text)
    if match is None:
        return []
    digits, unit = match["digits"], _UNITS[match["unit"]]
    whole = _whole(digits)
    values = set() if whole is None else {Fraction(whole)}
    if (whole is None or unit > 1) and (parts := _WITH_DECIMALS.fullmatch(digits)):
        before = None if parts["mark"] in parts["whole"] else _whole(parts["whole"] or "0")
        if before is not None:
            values.add(before + Fraction(f"0.{parts['decimals']}"))
    return sorted(value * unit for value in values)


def parts_of(text: str, *, commas_divide: bool = False, thousands: bool = True) -> list[str]:
    """The numbers of a falling list, each for `values_of`.

    A comma between digits belongs to its number, unless that makes no number or nothing else divides the
    list. With `commas_divide` it never does. Without `thousands`, a space always divides.
    """

    def joined(text: str, mark: str) -> str:
        pattern = _THOUSANDS.format(mark)
        return re.sub(pattern, lambda found: found[0].replace(mark, ""), text) if thousands else text

    parts = list(filter(None, _BETWEEN_NUMBERS.split(joined(_bare(text), " "))))
    divides = commas_divide or len(parts) == 1
    return [
        each
        for part in parts
        for each in (joined(part, ",").split(",") if divides or not values_of(part) else [part])
    ]


def _bare(text: str) -> str:
    return _WITHIN_A_NUMBER.sub("", _WHAT_IS_COUNTED.sub("", folded(text))).removesuffix(".")


def _whole(digits: str) -> int | None:
    return int(re.sub("[.,]", "", digits)) if digits.isdigit() or _GROUPED.fullmatch(digits) else None
