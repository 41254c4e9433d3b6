"""What a kept picture shows of a hand: only what the bets leave true, so that an edit needs no upload."""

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
    """The hand without its bets. It stays equal until the next card or fold."""
    if betting_is_over(hand):
        return hand
    stacks, actions = [seat.stack for seat in hand.seats], actions_this_street(hand)
    for acted in actions:
        stacks[acted.seat] += 0 if hand.seats[acted.seat].folded else acted.paid
    seats = [
        SeatView(stacks[at], 0, 0, held.folded, held.board, held.faces, ())
        for at, held in enumerate(hand.seats)
    ]
    deals = [event for event in hand.events if isinstance(event, Dealt)]
    folds = [acted for acted in actions if acted.move is Move.FOLD]
    return HandView(
        hand.rules, hand.phase, hand.street, tuple(seats), hand.common, None, False, (*deals, *folds)
    )
