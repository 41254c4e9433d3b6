"""Reading a list of numbers by place as people type it: a host's payouts, and a league's points."""

import re
import unicodedata
from fractions import Fraction
from itertools import pairwise

from bot.poker.refusal import Reason, Refusal

MOST_PLACES, MOST_POINTS = 50, 100_000
_SEPARATORS = r"[\s,;/:|%+\-–—]+"


class ListReason(Reason):
    UNREADABLE = "list-unreadable"
    TOO_LONG = "list-too-long"
    RISES = "list-rises"
    NOT_A_HUNDRED = "list-not-a-hundred"
    NOT_POINTS = "list-not-points"


def read_payouts(text: str) -> tuple[int, ...]:
    """In hundredths of a per cent. A comma may be a decimal mark, as in `62,5 37,5`, if only that adds up."""
    text = unicodedata.normalize("NFKC", text)
    spaced = re.search(r"\d[\s;/%]+\d|, ", text)
    with_decimals = re.sub(r"(?<![\d,.])(\d+),(\d\d?)(?!\d|[,.]\d)", r"\1.\2", text) if spaced else text
    readings = [_numbers(each, "payouts") for each in (with_decimals, text)]
    shares = next((each for each in readings if sum(each) == 100), readings[0])
    if sum(shares) != 100:
        raise Refusal(ListReason.NOT_A_HUNDRED, total=_written(sum(shares, Fraction())))
    return tuple(int(100 * each) for each in _falling(shares) if each)


def read_points(text: str) -> tuple[int, ...]:
    points = _numbers(unicodedata.normalize("NFKC", text), "points")
    if not points[0] or any(each.denominator > 1 or each > MOST_POINTS for each in points):
        raise Refusal(ListReason.NOT_POINTS, most=MOST_POINTS)
    return tuple(int(each) for each in _falling(points) if each)


def _numbers(text: str, what: str) -> list[Fraction]:
    negative = re.search(r"(^|[\s,;/])[-−]\d+", text)
    parts = [part for part in re.split(_SEPARATORS, text.strip().removesuffix(".")) if part]
    wrong = next((part for part in parts if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,2})?", part)), None)
    if negative or wrong or not parts:
        raise Refusal(
            ListReason.UNREADABLE, typed=(negative[0].strip() if negative else wrong or text)[:30], what=what
        )
    if len(parts) > MOST_PLACES:
        raise Refusal(ListReason.TOO_LONG, most=MOST_PLACES)
    return list(map(Fraction, parts))


def _falling(numbers: list[Fraction]) -> list[Fraction]:
    for place, (better, worse) in enumerate(pairwise(numbers), 2):
        if worse > better:
            raise Refusal(ListReason.RISES, place=place, more=_written(worse), less=_written(better))
    return numbers


def _written(number: Fraction) -> str:
    return f"{float(number):.2f}".rstrip("0").removesuffix(".")
