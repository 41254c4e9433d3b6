"""Reading an amount as people type it, in any of our languages."""

import re
import unicodedata
from fractions import Fraction

from bot.poker.actions import ALL_IN, MIN_RAISE, Action, Intent, Options
from bot.poker.refusal import Refusal
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import LANGUAGES, Words

_NUMBER = re.compile(r"(?P<digits>[0-9.,]*[0-9])(?P<unit>[km]?)")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}(\1[0-9]{3})*")
_WITH_DECIMALS = re.compile(r"(?P<whole>.*)(?P<mark>[.,])(?P<decimals>[0-9]+)")
_UNITS = {"": 1, "k": 1000, "m": 1_000_000}
_LONGEST = 30


def readings(text: str, options: Options) -> list[Action]:
    """What a wager typed as `text` can mean: one action, or two if it is ambiguous."""
    if named := _named_size(_folded(text), options):
        return [named]
    totals = numbers_in(text)
    if not totals:
        raise Refusal(DiscordReason.UNREADABLE_AMOUNT, typed=text[:_LONGEST])
    return [Action(Intent.RAISE, total) for total in totals]


def chips_in(text: str) -> int:
    if len(found := numbers_in(text)) != 1:
        raise Refusal(DiscordReason.UNREADABLE_CHIPS, typed=text[:_LONGEST])
    return found[0]


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()) if len(text) <= _LONGEST else ""


def _named_size(text: str, options: Options) -> Action | None:
    def is_called(size: str) -> bool:
        spellings = (word for language in LANGUAGES for word in Words(language)(f"typed-{size}").split(","))
        return _squeezed(text) in map(_squeezed, spellings)

    if is_called("all-in"):
        return ALL_IN
    for size, share in (("minimum", 0.0), ("half-pot", 0.5), ("pot", 1.0)):
        if is_called(size):
            # With no wager on offer, the plain request gets the table's own explanation.
            return Action(Intent.RAISE, options.pot_sized(share)) if options.totals else MIN_RAISE
    return None


def _squeezed(text: str) -> str:
    return re.sub(r"[\s!-]", "", unicodedata.normalize("NFKC", text)).replace("\u2044", "/")


def numbers_in(text: str) -> list[int]:
    """Chips are whole, so `1.000` is a thousand. Only with a unit, as in `1.500k`, can it be either."""
    text = re.sub(r"(?<=[0-9])[ '’_](?=[0-9]{3}(?![0-9]))| (?=[km]$)|[.,]-$", "", _folded(text))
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
    return sorted(int(value * unit) for value in values if (value * unit).denominator == 1)


def _whole(digits: str) -> int | None:
    return int(re.sub("[.,]", "", digits)) if digits.isdigit() or _GROUPED.fullmatch(digits) else None
