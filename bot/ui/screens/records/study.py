"""A finished hand again: street by street as its player saw it, and its review."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.opponents.review import Review
from bot.poker.retracing import Retraced
from bot.storage.records.own_hands import COUNTED, OwnHand
from bot.ui.controls.control import Control
from bot.ui.controls.records import ListHands, StepThrough, StepToReview
from bot.ui.picture.game_looks import look_of
from bot.ui.screens.message import Button, Screen, Style, screen
from bot.ui.screens.paging import paginate
from bot.ui.screens.records.proof import practice_verdict
from bot.ui.screens.table.hints import review_text
from bot.ui.screens.table.own_cards import own_picture
from bot.ui.text.hand_by_street import tell
from bot.ui.text.markup import bold, dotted, heading, lines, player_name
from bot.ui.text.narration import game_title
from bot.ui.text.words import Words

# In place of a step's number.
_STEP_LENGTH = 3000


@dataclass(frozen=True, slots=True)
class Frame:
    """What surrounds a hand on these screens: its title, and where its buttons lead."""

    title: str
    step: Callable[[int], Control]
    review: Control
    back: Button
    played_by: str = ""  # a name, unless the reader played it


def _in_history(words: Words, hand: OwnHand) -> Frame:
    key = "hand-number" if hand.table_id == COUNTED else "study-practice-hand"
    return Frame(
        dotted(game_title(words, hand.view.rules), words(key, number=str(hand.number))),
        partial(StepThrough, hand.table_id, hand.number),
        StepToReview(hand.table_id, hand.number),
        Button(words("button-my-hands"), ListHands(0)),
    )


def _steps(words: Words, hand: OwnHand) -> list[tuple[int, str]]:
    """A hand's steps, each with its street's place in the hand.

    A street too long for one message takes several steps.
    """
    chapters = tell(words, hand.view, [player_name(words, player) for player in hand.players], pictured=True)
    return [
        (place, lines(bold(title), page))
        for place, (title, told) in enumerate(chapters)
        for page in paginate(told, _STEP_LENGTH)
    ]


def step_screen(
    words: Words,
    hand: OwnHand,
    retraced: Retraced,
    step: int,
    *,
    may_review: bool,
    frame: Frame | None = None,
) -> Screen:
    """One step of a finished hand. Both arrows are always there, so that neither moves under a thumb."""
    steps = _steps(words, hand)
    step = min(step, len(steps) - 1)
    (place, text), frame = steps[step], frame or _in_history(words, hand)
    buttons = (
        Button(words("button-previous"), frame.step(step - 1), disabled=not step),
        Button(words("button-next"), frame.step(step + 1), Style.MAIN, disabled=step + 1 == len(steps)),
    )
    review = [Button(words("button-review"), frame.review)] if may_review else []
    return screen(
        heading(frame.title),
        own_picture(words, retraced.streets[place], hand.players, {}),
        text,
        buttons,
        (*review, frame.back),
        practice_verdict(words, hand),
        accent=look_of(hand.view.rules.game).accent,
    )


def review_screen(
    words: Words, hand: OwnHand, retraced: Retraced, review: Review | None, frame: Frame | None = None
) -> Screen:
    game, frame = hand.view.rules.game, frame or _in_history(words, hand)
    place = review.view.hand.street - game.traits.first_street if review else 0
    step = next(step for step, (at, _) in enumerate(_steps(words, hand)) if at == place)
    return screen(
        heading(frame.title),
        own_picture(words, review.view, hand.players, {}) if review else None,
        review_text(words, review, game, frame.played_by)
        if retraced.actions
        else words("review-no-decision"),
        (
            Button(words("button-step-through"), frame.step(step)),
            frame.back,
        ),
        accent=look_of(game).accent,
    )
