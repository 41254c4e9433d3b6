"""Amounts of chips, as a history may write them."""

from decimal import Decimal, InvalidOperation

from bot.phh.reasons import HistoryReason, excerpt
from bot.poker.refusal import Refusal

# Eight such stacks still add up exactly for a JSON reader that uses floating point.
MAX_CHIPS = 10**15


def chips(value: object) -> int:
    """`200`, `200.0` and `2e2` are the same amount. Chips do not divide, so nothing is rounded."""
    try:
        amount = Decimal(str(value))
        if 0 <= amount <= MAX_CHIPS and amount == amount.to_integral_value():
            return int(amount)
    except InvalidOperation:
        pass
    raise Refusal(HistoryReason.BAD_AMOUNT, value=excerpt(value), most=MAX_CHIPS)
