"""Rebuilding a saved hand: replay its actions over its deck, and compare with what was announced."""

from collections.abc import Sequence

from bot.poker import hand as engine
from bot.poker.actions import CALL, FOLD, Action, Intent, Move
from bot.poker.cards import Cards
from bot.poker.events import Acted, Event, Shown
from bot.poker.redaction import player_view
from bot.poker.refusal import Refusal
from bot.poker.rules import Rules
from bot.poker.showdown import show
from bot.poker.state import Hand
from bot.poker.view import Phase, PlayerView
from bot.table.state import Deal


def rebuild(rules: Rules, stacks: Sequence[int], deck: Cards, announced: tuple[Event, ...]) -> Hand | None:
    """None if this release's engine would have announced anything else."""
    hand = engine.start(rules, stacks)
    while len(hand.events) < len(announced):
        event = announced[len(hand.events)]
        if hand.phase in (Phase.DEALING, Phase.SHOWDOWN):
            hand = engine.advance(hand, deck)
        elif hand.phase is Phase.OVER and isinstance(event, Shown):
            hand = show(hand, event.seat)
        elif isinstance(event, Acted):
            try:
                hand = engine.act(hand, event.seat, _action_of(event))
            except Refusal:
                return None
        else:
            return None
    return hand if hand.events == announced else None


def _action_of(event: Acted) -> Action:
    if event.move.is_wager:
        return Action(Intent.RAISE, event.total)
    return FOLD if event.move is Move.FOLD else CALL


def decisions_in(deal: Deal, seat: int) -> list[tuple[PlayerView, Action]]:
    """Each of this seat's actions, with all that its player could see at that moment."""
    hand, found = deal.hand, []
    for index, event in enumerate(hand.events):
        if isinstance(event, Acted) and event.seat == seat:
            then = rebuild(hand.rules, hand.starting_stacks, deal.deck, hand.events[:index])
            found += [(player_view(then, seat), _action_of(event))] if then else []
    return found
