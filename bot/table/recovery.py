"""Rebuilding a saved hand: replay its actions over its deck, and compare with what was announced."""

from collections.abc import Sequence

from bot.poker import hand as engine
from bot.poker.cards import Cards
from bot.poker.events import Acted, Event, Shown
from bot.poker.refusal import Refusal
from bot.poker.rules import Rules
from bot.poker.showdown import show
from bot.poker.state import Hand
from bot.poker.view import Phase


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
                hand = engine.act(hand, event.seat, event.action)
            except Refusal:
                return None
        else:
            return None
    return hand if hand.events == announced else None
