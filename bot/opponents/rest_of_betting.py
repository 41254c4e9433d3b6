"""What betting can still follow a check or a call by the seat on turn."""

from bot.opponents.advice import own_options
from bot.poker.events import Acted, Dealt
from bot.poker.view import PlayerView


def others_have_to_act(view: PlayerView) -> bool:
    """On this street."""
    hand, options = view.hand, own_options(view)
    acted: set[int] = set()
    for event in hand.events:
        if isinstance(event, Dealt):
            acted.clear()
        elif isinstance(event, Acted):
            acted.add(event.seat)
    return any(
        hand.seats[seat].stack and (seat not in acted or hand.seats[seat].bet < options.bet + options.cost)
        for seat in hand.live
        if seat != view.seat
    )


def later_streets_have_betting(view: PlayerView) -> bool:
    hand, options = view.hand, own_options(view)
    rivals = (hand.seats[seat] for seat in hand.live if seat != view.seat)
    covered = any(rival.stack and rival.stack + rival.bet > options.bet + options.cost for rival in rivals)
    return hand.street < hand.rules.game.traits.last_street and options.stack > options.cost and covered


def ends_the_betting(view: PlayerView) -> bool:
    return not (others_have_to_act(view) or later_streets_have_betting(view))
