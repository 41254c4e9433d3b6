"""A day's deals and one person's attempt at them, hidden cards included. Both are stored as they are."""

from dataclasses import dataclass, replace

from bot.daily.days import DEALS, SEAT
from bot.daily.deal import Deal, Line, after, line_of, replay
from bot.poker.actions import Action
from bot.poker.events import Acted
from bot.poker.record import HandRecord, record_of
from bot.poker.redaction import player_view, seen_by
from bot.poker.retracing import retrace
from bot.poker.view import Phase, PlayerView


@dataclass(frozen=True, slots=True)
class Deals:
    deals: tuple[Deal, ...]
    by_expert: tuple[HandRecord, ...]  # as the expert played them from the person's seat


@dataclass(frozen=True, slots=True)
class Attempt:
    """An attempt. It holds what the experts did too, so that one trained again changes nothing in it."""

    number: int = 0  # of the deal that is under way or has just ended, from 0
    line: Line = ()
    hands: tuple[HandRecord, ...] = ()  # those that have ended

    @property
    def between_deals(self) -> bool:
        return len(self.hands) > self.number

    @property
    def finished(self) -> bool:
        return len(self.hands) == DEALS


def nets(hands: tuple[HandRecord, ...]) -> tuple[int, ...]:
    return tuple(hand.finishing_stacks[SEAT] - hand.starting_stacks[SEAT] for hand in hands)


def own_view(deals: Deals, attempt: Attempt) -> PlayerView | None:
    """The present deal as its player sees it. None for a result that this release cannot go through again."""
    if attempt.between_deals:
        retraced = retrace(seen_by(attempt.hands[-1], SEAT), SEAT)
        return retraced.streets[-1] if retraced else None
    return player_view(replay(deals.deals[attempt.number], attempt.line), SEAT)


def awaiting_replies(deals: Deals, attempt: Attempt) -> Attempt | None:
    """The attempt as far as this release's engine allows it, if that leaves its player nothing to do."""
    hand = replay(deals.deals[attempt.number], attempt.line)
    if attempt.between_deals or hand.actor == SEAT:
        return None
    return replace(attempt, line=line_of(hand.events))


def with_action(deals: Deals, attempt: Attempt, number: int, turn: int, action: Action) -> Attempt | None:
    """The attempt after its player's action. None unless the deal and the turn name the present decision."""
    deal = deals.deals[attempt.number]
    hand = replay(deal, attempt.line)
    if attempt.between_deals or (attempt.number, len(hand.events), hand.actor) != (number, turn, SEAT):
        return None
    return replace(attempt, line=line_of(after(hand, deal, action).events))


def with_next_deal(attempt: Attempt, ended: int) -> Attempt | None:
    """The attempt at the start of its next deal. None unless `ended` is the deal that has just ended."""
    if attempt.finished or not attempt.between_deals or attempt.number != ended:
        return None
    return Attempt(ended + 1, (), attempt.hands)


def with_replies(deals: Deals, attempt: Attempt, replies: Line) -> Attempt:
    hand = replay(deals.deals[attempt.number], attempt.line + replies)
    ended = (record_of(hand, unchosen=()),) if hand.phase is Phase.OVER else ()
    return Attempt(attempt.number, line_of(hand.events), attempt.hands + ended)


def has_acted(deals: Deals, attempt: Attempt) -> bool:
    """Whether its player has acted in the present deal."""
    events = replay(deals.deals[attempt.number], attempt.line).events
    return any(isinstance(event, Acted) and event.seat == SEAT for event in events)
