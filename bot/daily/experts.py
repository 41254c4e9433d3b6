"""What the experts do in a deal. It follows from the deal's seed and the play, and from no clock."""

import random
from collections.abc import Callable

from bot.daily.days import SEAT
from bot.daily.deal import Deal, Line, after, line_of, replay
from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker.actions import Action
from bot.poker.events import Acted, Dealt
from bot.poker.record import HandRecord, record_of
from bot.poker.redaction import player_view
from bot.poker.state import Hand
from bot.poker.view import PlayerView

Strategy = Callable[[PlayerView, random.Random], Action]


def expert(view: PlayerView, rng: random.Random) -> Action:
    """The expert's action. In the daily deal's games it is the one level that reads no clock."""
    return decide(view, Level.EXPERT, rng).action


def replies_to(deal: Deal, line: Line) -> Line:
    """The experts' actions after this line, up to the person's next decision or the end of the hand."""
    hand = replay(deal, line)
    while hand.actor is not None and hand.actor != SEAT:
        hand = _acted(hand, hand.actor, deal, expert)
    return line_of(hand.events)[len(line) :]


def played_by(strategy: Strategy, deal: Deal) -> HandRecord:
    """The whole deal, with this strategy in the person's seat."""
    hand = replay(deal, ())
    while hand.actor is not None:
        hand = _acted(hand, hand.actor, deal, strategy if hand.actor == SEAT else expert)
    return record_of(hand, unchosen=())


def _acted(hand: Hand, seat: int, deal: Deal, strategy: Strategy) -> Hand:
    # The draw depends on the street and not on the whole line, so that similar play meets similar luck.
    dealt = max(at for at, event in enumerate(hand.events) if isinstance(event, Dealt))
    turns = sum(isinstance(event, Acted) and event.seat == seat for event in hand.events[dealt:])
    rng = random.Random(f"{deal.seed}:{seat}:{hand.street}:{turns}")
    return after(hand, deal, strategy(player_view(hand, seat), rng))
