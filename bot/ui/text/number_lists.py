"""A host's payouts and a league's points, from what was typed."""

import re
from fractions import Fraction
from itertools import pairwise

from bot.poker.refusal import Reason, Refusal
from bot.ui.text.numbers import LONGEST, NumberReason, folded, parts_of, values_of

MOST_PLACES, MOST_POINTS = 50, 100_000
_STEEPEST = 5  # times the next place, beyond which a number that may be two is in doubt


class ListReason(Reason):
    UNREADABLE = "list-unreadable"
    AMBIGUOUS = "list-ambiguous"
    TOO_LONG = "list-too-long"
    TOO_FINE = "list-too-fine"
    RISES = "list-rises"
    NOT_A_HUNDRED = "list-not-a-hundred"
    NOT_WHOLE = "list-not-whole"
    NOT_POINTS = "list-not-points"


def read_payouts(text: str) -> tuple[int, ...]:
    """A typed list of payouts, in hundredths of a per cent. At most one reading of its commas can add up."""
    parts = parts_of(text, thousands=False)
    shares = _numbers(text, parts, "payouts")
    divided = parts_of(text, commas_divide=True, thousands=False)
    if sum(shares) != 100 == sum(value for each in divided for value in values_of(each)):
        parts, shares = divided, _numbers(text, divided, "payouts")
    if fine := next((each for each in parts if re.search(r"[.,][0-9]{3}", each)), None):
        raise Refusal(ListReason.TOO_FINE, typed=fine)
    if sum(shares) != 100:
        raise Refusal(ListReason.NOT_A_HUNDRED, total=_written(sum(shares, Fraction())), read=_listed(shares))
    return tuple(int(100 * each) for each in _falling(shares) if each)


def read_points(text: str) -> tuple[int, ...]:
    parts, apart = parts_of(text), parts_of(text, thousands=False)
    points = _numbers(text, parts, "points")
    plain = [Fraction(each) for each in apart if re.fullmatch("0|[1-9][0-9]{0,8}", each)]
    if parts != apart and len(plain) == len(apart) and _is_in_doubt(points, plain):
        raise Refusal(ListReason.AMBIGUOUS, one=_listed(points), other=_listed(plain))
    for place, (part, each) in enumerate(zip(parts, points, strict=True)):
        if each.denominator > 1:
            raise Refusal(ListReason.NOT_WHOLE, typed=part)
        _check_points(each, least=0 if place else 1)
    return tuple(int(each) for each in _falling(points) if each)


def _is_in_doubt(grouped: list[Fraction], apart: list[Fraction]) -> bool:
    """Whether a list that was read with thousands is as likely a mistake.

    "50 100 150" may begin with last place, and "10 100 50" is a slip sooner than 10,100 and 50.
    """
    scoring = [each for each in apart if each]
    steep = (one not in apart and one > _STEEPEST * below > 0 for one, below in pairwise(grouped))
    return scoring == sorted(scoring) or any(steep)


def read_points_change(text: str) -> int:
    """Points to give, or with a minus to take."""
    text = folded(text)
    size = _number(text[1:].strip() if text.startswith(("+", "-")) else text) or Fraction()
    _check_points(size, least=1)
    return int(size) * (-1 if text.startswith("-") else 1)


def _check_points(points: Fraction, *, least: int) -> None:
    if points.denominator > 1 or not least <= points <= MOST_POINTS:
        raise Refusal(ListReason.NOT_POINTS, most=MOST_POINTS)


def _number(part: str) -> Fraction | None:
    values = values_of(part)
    if len(values) > 1:
        raise Refusal(NumberReason.AMBIGUOUS, one=_written(values[0]), other=_written(values[1]))
    return values[0] if values else None


def _numbers(text: str, parts: list[str], what: str) -> list[Fraction]:
    negative = re.search(r"(?:^|[\s,;/])(-[0-9]+)", folded(text))
    wrong = negative[1] if negative else next((part for part in parts if not values_of(part)), None)
    if wrong or not parts:
        raise Refusal(ListReason.UNREADABLE, typed=(wrong or text)[:LONGEST], what=what)
    if len(parts) > MOST_PLACES:
        raise Refusal(ListReason.TOO_LONG, most=MOST_PLACES)
    return [_number(part) or Fraction() for part in parts]


def _falling(numbers: list[Fraction]) -> list[Fraction]:
    for place, (better, worse) in enumerate(pairwise(numbers), 2):
        if worse > better:
            raise Refusal(ListReason.RISES, place=place, more=_written(worse), less=_written(better))
    return numbers


def _listed(numbers: list[Fraction]) -> str:
    return " / ".join(map(_written, numbers))


def _written(number: Fraction) -> str:
    return f"{float(number):.2f}".rstrip("0").removesuffix(".")
