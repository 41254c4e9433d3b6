"""The course of a hand: `start`, then `deal`, `act` and `show_down` as its phase asks.

Each function returns a new hand. The engine never holds the deck: a table passes one to `advance`, and a
hand history passes its own cards to `deal`.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.poker.actions import Action
from bot.poker.betting import next_actor, place
from bot.poker.cards import Cards, Face
from bot.poker.dealing_order import needs_common_card, next_cards
from bot.poker.events import Anted, Dealt, DealtExtra, Opened, Returned
from bot.poker.opener import Opener, find_opener, has_bring_in
from bot.poker.rules import MIN_PLAYERS, Rules
from bot.poker.showdown import award_uncontested, show, show_down
from bot.poker.state import Hand, Round, SeatState
from bot.poker.structures import LIMITS
from bot.poker.view import Phase


def start(rules: Rules, stacks: Sequence[int], antes: Sequence[int] | None = None) -> Hand:
    """Take the antes. Only a hand history has any need to give each player's own."""
    game = rules.game.traits
    if not MIN_PLAYERS <= len(stacks) <= game.most_players or min(stacks) < 1:
        raise ValueError(f"a hand takes {MIN_PLAYERS} to {game.most_players} players who have chips")
    due = antes or [rules.stakes.ante] * len(stacks)
    paid = tuple(min(ante, stack) for ante, stack in zip(due, stacks, strict=True))
    seats = tuple(SeatState(stack - ante, ante) for stack, ante in zip(stacks, paid, strict=True))
    return Hand(rules, tuple(stacks), seats, (Anted(paid),), Round(step=0), game.first_street - 1)


def advance(hand: Hand, deck: Cards) -> Hand:
    """The dealer's next step when nobody has a decision: one street, or the showdown."""
    return show_down(hand) if hand.phase is Phase.SHOWDOWN else deal(hand, next_cards(hand, deck))


def deal(hand: Hand, cards: Sequence[Cards], opener: int | None = None) -> Hand:
    """Deal a street, as `dealing_order.next_cards` lays it out.

    `opener` is for histories in which a board is unknown, so that the cards cannot say who opens.
    """
    if hand.phase is not Phase.DEALING:
        raise ValueError(f"no cards are due in the {hand.phase} phase")
    hand = _with_cards(hand, cards)
    chosen = find_opener(hand) if opener is None else Opener(opener)
    betting = LIMITS[hand.rules.structure].new_round(hand)
    actor = next_actor(hand, chosen.seat)
    if actor is None:
        return _close_round(replace(hand, round=replace(betting, shows_first=hand.round.shows_first)))
    brings_in = has_bring_in(hand)
    board = hand.seats[chosen.seat].board
    opened = Opened(chosen.seat, actor, board, brings_in, chosen.tie, betting.double_step is not None)
    betting = replace(betting, shows_first=actor, bring_in_due=chosen.seat if brings_in else None)
    return replace(hand, phase=Phase.BETTING, actor=actor, round=betting, events=(*hand.events, opened))


def act(hand: Hand, seat: int, action: Action) -> Hand:
    """Raises `Refusal` unless `betting.options` offers the action to this seat."""
    hand = place(hand, seat, action)
    actor = next_actor(hand, seat) if len(hand.live) > 1 else None
    return _close_round(hand) if actor is None else replace(hand, actor=actor)


def _with_cards(hand: Hand, cards: Sequence[Cards]) -> Hand:
    street, live = hand.street + 1, hand.live
    fresh = replace(hand, street=street, round=Round(step=0, shows_first=hand.round.shows_first))
    if needs_common_card(hand):
        return replace(fresh, common=cards[0][0], events=(*hand.events, Dealt(street, (), (), cards[0][0])))
    seats, faces = list(hand.seats), hand.rules.game.traits.streets[street]
    for index, new in zip(live, cards, strict=True):
        seat = seats[index]
        held = seat.faces + faces + (Face.DOWN,) * (len(new) - len(faces))
        seats[index] = SeatState(
            seat.stack, seat.paid, cards=seat.cards + new, faces=held, face_up=seat.face_up
        )
    lying_open = all(seats[index].face_up for index in live)
    up = tuple(new[len(faces) - 1] for new in cards) if lying_open or faces[-1] is Face.UP else ()
    events = (*hand.events, Dealt(street, live, up))
    if extras := {index: new[-1] for index, new in zip(live, cards, strict=True) if len(new) > len(faces)}:
        events += (DealtExtra(tuple(extras), tuple(extras.values()) if lying_open else ()),)
    return replace(fresh, seats=tuple(seats), events=events)


def _close_round(hand: Hand) -> Hand:
    hand = _return_unmatched(hand)
    seats = tuple(
        SeatState(seat.stack, seat.paid, 0, seat.cards, seat.faces, seat.folded, seat.face_up)
        for seat in hand.seats
    )
    phase = Phase.SHOWDOWN if hand.street == hand.rules.game.traits.last_street else Phase.DEALING
    hand = replace(hand, seats=seats, actor=None, phase=phase)
    live = hand.live
    if len(live) == 1:
        return award_uncontested(hand)
    with_chips = sum(seats[index].can_bet for index in live)
    if with_chips < len(live) and (with_chips <= 1 or phase is Phase.SHOWDOWN):
        return _turn_face_up(hand)
    return hand


def _return_unmatched(hand: Hand) -> Hand:
    bets = [seat.bet for seat in hand.seats]
    matched, top = sorted(bets)[-2:]
    if top == matched:
        return hand
    index, excess = bets.index(top), top - matched
    seat = hand.seats[index]
    seat = replace(seat, stack=seat.stack + excess, paid=seat.paid - excess, bet=matched)
    return replace(hand, seats=hand.seats_with(index, seat), events=(*hand.events, Returned(index, excess)))


def _turn_face_up(hand: Hand) -> Hand:
    """Someone is all-in and the betting is over, so no live hand stays hidden."""
    if hand.phase is Phase.SHOWDOWN:
        # The showdown follows at once, and announces each hand itself.
        return replace(hand, seats=tuple(replace(seat, face_up=not seat.folded) for seat in hand.seats))
    for index in hand.clockwise_from(hand.round.shows_first):
        if not (hand.seats[index].folded or hand.seats[index].face_up):
            hand = show(hand, index)
    return hand
