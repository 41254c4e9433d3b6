"""One deal, with every card in a fixed place, and the hand that a line of play makes of it."""

from dataclasses import dataclass, field

from bot.daily.days import PLAYERS, SEAT, STACK
from bot.poker import hand as engine
from bot.poker.actions import Action
from bot.poker.cards import Cards
from bot.poker.events import Acted, Event
from bot.poker.refusal import Refusal
from bot.poker.rules import Rules
from bot.poker.showdown import show_down
from bot.poker.state import Hand
from bot.poker.view import Phase

# Everyone's actions in one deal, in order.
Line = tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Deal:
    rules: Rules
    cards: tuple[Cards, ...] = field(repr=False)  # all that each seat gets if it stays to the end
    seed: str = field(repr=False)  # of the experts' choices


def replay(deal: Deal, line: Line) -> Hand:
    """The hand after a line, as far as this release's engine allows it."""
    hand = _dealt(engine.start(deal.rules, (STACK,) * PLAYERS), deal)
    for action in line:
        try:
            hand = after(hand, deal, action)
        except Refusal:
            break
    return hand


def after(hand: Hand, deal: Deal, action: Action) -> Hand:
    """The hand at the next decision after this action, or at its end."""
    return _dealt(engine.act(hand, SEAT if hand.actor is None else hand.actor, action), deal)


def line_of(events: tuple[Event, ...]) -> Line:
    return tuple(event.action for event in events if isinstance(event, Acted))


def replies_in(events: tuple[Event, ...], line: Line) -> Line | None:
    """What the others did after this line in a finished hand, or None if that hand went another way."""
    if line_of(events)[: len(line)] != line:
        return None
    rest = [event for event in events if isinstance(event, Acted)][len(line) :]
    own = next((at for at, acted in enumerate(rest) if acted.seat == SEAT), len(rest))
    return line_of(tuple(rest[:own]))


def _dealt(hand: Hand, deal: Deal) -> Hand:
    while hand.phase is Phase.DEALING:
        new = [deal.cards[seat][len(hand.seats[seat].cards) : hand.street + 1] for seat in hand.live]
        hand = engine.deal(hand, new)
    return show_down(hand) if hand.phase is Phase.SHOWDOWN else hand
