"""What a picture shows of a hand: what stays true until the next card, so that an edit can keep it."""

from dataclasses import replace
from itertools import takewhile

from bot.poker.actions import Move
from bot.poker.events import Acted, Dealt
from bot.poker.view import HandView, Phase


def betting_is_over(hand: HandView) -> bool:
    """From then on the pot and the stacks change only with the cards, so a picture can hold them too."""
    return hand.phase is Phase.OVER or any(seat.shown for seat in hand.seats)


def actions_this_street(hand: HandView) -> list[Acted]:
    since_the_deal = takewhile(lambda event: not isinstance(event, Dealt), reversed(hand.events))
    return [event for event in since_the_deal if isinstance(event, Acted)][::-1]


def as_pictured(hand: HandView, viewer: int | None = None) -> HandView:
    """The hand with this street's actions taken back. A viewer's has the folds before their latest turn."""
    if betting_is_over(hand):
        return hand
    actions, seats = actions_this_street(hand), list(hand.seats)
    turns = [at for at, acted in enumerate(actions) if acted.seat == viewer]
    on_turn = hand.options is not None and hand.options.seat == viewer
    seen = len(actions) if on_turn else max(turns, default=0)
    for at, acted in enumerate(actions):
        held = seats[acted.seat]
        folded = acted.move is Move.FOLD and at < seen
        seats[acted.seat] = replace(held, stack=held.stack + acted.paid, folded=folded)
    events = tuple(event for event in hand.events if not isinstance(event, Acted))
    return replace(hand, seats=tuple(seats), events=events, options=None)
