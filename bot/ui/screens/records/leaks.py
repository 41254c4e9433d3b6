"""Leaks: its lines, which the terminal prints too, and its screen."""

from collections.abc import Callable

from bot.opponents.advice import own_options
from bot.opponents.leaks import FEWEST_HANDS, Doubt, Leaks
from bot.opponents.rates import FOLDS, PLAYS, RAISES, SHOWDOWNS, Rate
from bot.storage.records.own_hands import COUNTED
from bot.ui.controls.records import ReviewHand
from bot.ui.screens.message import Button, Screen, screen
from bot.ui.screens.table.hints import action_label
from bot.ui.text.markup import bold, dotted, heading, lines, small
from bot.ui.text.words import Words

Stress = Callable[[str], str]


def rate_lines(words: Words, leaks: Leaks, stress: Stress) -> list[str]:
    if not leaks.can_tell:
        return [words("leaks-too-few", count=leaks.hands, needed=FEWEST_HANDS)]
    by_hand = (
        _rate(words, words(f"leaks-{name}"), leaks.rates[name], stress) for name in (PLAYS, RAISES, SHOWDOWNS)
    )
    folds = (
        _rate(words, words("street", street=street), leaks.rates[name], stress)
        for street, name in FOLDS.items()
    )
    return [*by_hand, stress(words("leaks-folds")), *folds]


def _rate(words: Words, what: str, rate: Rate, stress: Stress) -> str:
    if not rate.can_tell:
        return words("leaks-rate-too-few", what=what)
    own, experts = (
        words("percent", value=round(100 * times / rate.occasions)) for times in (rate.times, rate.expected)
    )
    mark = {1: " ▲", 0: "", -1: " ▼"}[rate.direction]
    return words("leaks-rate", what=what, own=stress(own) + mark, expert=experts)


def small_print(words: Words, leaks: Leaks) -> list[str]:
    marked = leaks.can_tell and any(rate.direction for rate in leaks.rates.values())
    notes = (
        words("leaks-marks") if marked else "",
        words("leaks-without-expert", count=leaks.without_expert) if leaks.without_expert else "",
        words("leaks-absent", count=leaks.absent) if leaks.absent else "",
    )
    return [note for note in notes if note]


def doubt_line(words: Words, doubt: Doubt, stress: Stress) -> str:
    review, options = doubt.review, own_options(doubt.review.view)
    done, advised = (action_label(words, each, options) for each in (review.action, review.hint.action))
    street = words("street", street=review.view.hand.street)
    return dotted(
        f"#{doubt.number}", words("leaks-doubt", street=street, action=stress(done), advice=advised)
    )


def leaks_screen(words: Words, leaks: Leaks) -> Screen:
    doubts = [doubt_line(words, each, bold) for each in leaks.doubts]
    reviews = (Button(f"#{each.number}", ReviewHand(COUNTED, each.number)) for each in leaks.doubts)
    basis, no_doubts = (
        words(key, count=leaks.hands) if leaks.hands else "" for key in ("leaks-basis", "leaks-no-doubts")
    )
    return screen(
        lines(heading(words("leaks-title")), small(basis)),
        lines(*rate_lines(words, leaks, bold), *map(small, small_print(words, leaks))),
        lines(bold(words("leaks-doubts")), *doubts) if doubts else no_doubts,
        tuple(reviews),
    )


def working_screen(words: Words, hands: int) -> Screen:
    return screen(lines(heading(words("leaks-title")), words("leaks-working", count=hands)))
