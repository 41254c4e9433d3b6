"""A refusal carries a reason and fields; the words are chosen later, in the reader's language."""

from enum import StrEnum


class Reason(StrEnum):
    """Each package lists its reasons in a subclass. A value is worded as the message `refused-<value>`."""


class Refusal(Exception):
    """The request was not allowed, and nothing changed."""

    def __init__(self, reason: Reason, **fields: int | str) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.fields = fields

    def __reduce__(self) -> tuple[object, ...]:
        """So that one raised in a worker process arrives whole."""
        return Refusal, (self.reason,), {"fields": self.fields}


class HandReason(Reason):
    """Why the rules of the hand forbid an action."""

    NO_BETTING_NOW = "no-betting-now"
    OUT_OF_TURN = "out-of-turn"
    MUST_BRING_IN = "must-bring-in"
    CANNOT_CHECK = "cannot-check"
    CAPPED = "capped"
    NOT_REOPENED = "not-reopened"
    TOO_SHORT_TO_RAISE = "too-short-to-raise"
    NOBODY_CAN_CALL = "nobody-can-call"
    WRONG_AMOUNT = "wrong-amount"
    WRONG_OPEN_PAIR_AMOUNT = "wrong-open-pair-amount"
    OUT_OF_RANGE = "out-of-range"


class ChipError(RuntimeError):
    """Chips do not add up. This is a fault in the program, never a player's."""
