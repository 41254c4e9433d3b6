"""Reading an amount as people type it, in any of our languages."""

import re
from functools import cache

from bot.poker.actions import ALL_IN, MIN_RAISE, Action, Intent, Options
from bot.poker.refusal import Refusal
from bot.ui.text.numbers import LONGEST, NumberReason, folded, values_of
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import LANGUAGES, Words

_WAGER_LABELS = ("bet", "complete", "raise", "all-in", "half-pot", "pot")


def readings(text: str, options: Options) -> list[Action]:
    """What a wager typed as `text` can mean: one action, or two if it is ambiguous."""
    if named := _named_size(text, options):
        return [named]
    totals = totals_in(text)
    if not totals:
        raise Refusal(DiscordReason.UNREADABLE_AMOUNT, typed=text[:LONGEST])
    return [Action(Intent.RAISE, total) for total in totals]


def totals_in(text: str) -> list[int]:
    """The totals that a wager can mean, typed bare or as its button or suggestion is labelled."""
    labelled = (found[1] for label in _wager_labels() if (found := label.fullmatch(folded(text))))
    return numbers_in(next(labelled, text))


def chips_in(text: str) -> int:
    match numbers_in(text):
        case [chips]:
            return chips
        case [one, other]:
            raise Refusal(NumberReason.AMBIGUOUS, one=one, other=other)
    raise Refusal(DiscordReason.UNREADABLE_CHIPS, typed=text[:LONGEST])


def numbers_in(text: str) -> list[int]:
    """The whole numbers that it can be."""
    return [int(value) for value in values_of(text) if value.denominator == 1]


@cache
def _wager_labels() -> list[re.Pattern[str]]:
    labels = (Words(language)(f"button-{key}", amount="0") for language in LANGUAGES for key in _WAGER_LABELS)
    return [re.compile(re.escape(folded(label)).replace("0", "(.+)")) for label in labels]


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
    return re.sub(r"[\s!-]", "", folded(text)).replace("\u2044", "/")
