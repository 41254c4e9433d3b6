"""Going through a finished hand again as one of its players saw it. It starts from their view alone."""

from dataclasses import dataclass, replace

from bot.poker import hand as engine
from bot.poker.cards import Cards
from bot.poker.dealing_order import needs_common_card
from bot.poker.events import Acted, Anted, Dealt, Returned, Shown
from bot.poker.redaction import player_view
from bot.poker.refusal import Refusal
from bot.poker.state import Hand
from bot.poker.view import FinishedHandView, PastAction, Phase, PlayerView


@dataclass(frozen=True, slots=True)
class Retraced:
    streets: tuple[PlayerView, ...]  # each as it was dealt, then the result if there is one yet
    actions: tuple[PastAction, ...]


def retrace(seen: FinishedHandView, seat: int) -> Retraced | None:
    """None if this release's engine would have announced anything else."""
    antes = next(event.amounts for event in seen.events if isinstance(event, Anted))
    hand = engine.start(seen.rules, seen.starting_stacks, antes)
    streets, actions = [], []
    while hand.phase in (Phase.DEALING, Phase.BETTING) and (at := len(hand.events)) < len(seen.events):
        event = seen.events[at]
        if isinstance(event, Dealt) and hand.phase is Phase.DEALING:
            hand = engine.deal(hand, _next_cards(hand, seen, event))
            streets.append(player_view(hand, seat))
        elif isinstance(event, Acted):
            if event.seat == seat:
                actions.append(PastAction(player_view(hand, seat), event.action, seen.origin_of(at)))
            try:
                hand = engine.act(hand, event.seat, event.action)
            except Refusal:
                return None
        else:
            return None
    if hand.events != seen.events[: len(hand.events)]:
        return None
    if hand.phase in (Phase.SHOWDOWN, Phase.OVER):
        streets.append(player_view(_ended(hand, seen), seat))
    return Retraced(tuple(streets), tuple(actions))


def _next_cards(hand: Hand, seen: FinishedHandView, dealt: Dealt) -> list[Cards]:
    if dealt.common is not None and needs_common_card(hand):
        return [(dealt.common,)]
    game, cards = hand.rules.game.traits, []
    faces = game.streets[dealt.street]
    for seat in hand.live:
        later = seen.cards[seat][len(hand.seats[seat].cards) :]
        cards.append(later[: len(faces) + game.earns_extra_card(later[len(faces) - 1], dealt.street)])
    return cards


def _ended(hand: Hand, seen: FinishedHandView) -> Hand:
    """As it was announced, since the engine cannot judge a showdown without the mucked cards."""
    seats = [
        replace(each, stack=stack) for each, stack in zip(hand.seats, seen.finishing_stacks, strict=True)
    ]
    for event in seen.events[len(hand.events) :]:
        if isinstance(event, Shown):
            seats[event.seat] = replace(seats[event.seat], face_up=True)
        elif isinstance(event, Returned):
            seats[event.seat] = replace(seats[event.seat], paid=seats[event.seat].paid - event.amount)
    return replace(hand, seats=tuple(seats), phase=Phase.OVER, events=seen.events)
