"""What a picture shows of a hand: what stays true until the next card, so that an edit can keep it."""

from bot.poker.actions import Move
from bot.poker.events import Acted, Dealt
from bot.poker.view import HandView, Phase, SeatView


def betting_is_over(hand: HandView) -> bool:
    """Whether the hand has no more betting.

    From then on the pot and the stacks change only with the cards, so a picture can hold them too.
    """
    if hand.options:
        return False
    return hand.phase is Phase.OVER or any(seat.shown for seat in hand.seats)


def actions_this_street(hand: HandView) -> list[Acted]:
    actions = []
    for event in reversed(hand.events):
        if isinstance(event, Dealt):
            break
        if isinstance(event, Acted):
            actions.append(event)
    return actions[::-1]


def as_pictured(hand: HandView) -> HandView:
    """The hand without its bets, and with this street's actions taken back. It is equal all street long."""
    if betting_is_over(hand):
        return hand
    stacks, folded = [seat.stack for seat in hand.seats], [seat.folded for seat in hand.seats]
    for acted in actions_this_street(hand):
        stacks[acted.seat] += acted.paid
        folded[acted.seat] = False
    seats = [
        SeatView(stacks[at], 0, 0, folded[at], held.board, held.faces, ())
        for at, held in enumerate(hand.seats)
    ]
    deals = [event for event in hand.events if isinstance(event, Dealt)]
    return HandView(hand.rules, hand.phase, hand.street, tuple(seats), hand.common, None, False, tuple(deals))


def folds_seen(hand: HandView, viewer: int) -> frozenset[int]:
    """Who folded in this street before the viewer's latest turn. Their picture leaves those out."""
    actions = [] if betting_is_over(hand) else actions_this_street(hand)
    if not (hand.options and hand.options.seat == viewer):
        actions = actions[: max([at for at, acted in enumerate(actions) if acted.seat == viewer], default=0)]
    return frozenset([acted.seat for acted in actions if acted.move is Move.FOLD])
