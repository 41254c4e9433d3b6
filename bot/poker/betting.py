"""A betting round: whose turn it is, what they may do, and what their action changes."""

from dataclasses import replace

from bot.poker.actions import Action, Move, Options
from bot.poker.events import Acted
from bot.poker.refusal import HandReason, Refusal
from bot.poker.state import Hand, Round, SeatState
from bot.poker.structures import LIMITS


def next_actor(hand: Hand, start: int) -> int | None:
    """The first player from `start`, clockwise, who has a decision to make."""
    price = hand.round.price
    able = [index for index in hand.clockwise_from(start) if hand.seats[index].can_bet]
    for index in able:
        seat = hand.seats[index]
        if seat.bet < price or (not seat.acted and len(able) > 1):
            return index
    return None


def options(hand: Hand) -> Options:
    if hand.actor is None:
        raise Refusal(HandReason.NO_BETTING_NOW)
    seat, betting = hand.seats[hand.actor], hand.round
    if betting.bring_in_due is None:
        price = betting.price
        stay = Move.CALL if price > seat.bet else Move.CHECK
    else:
        price, stay = hand.rules.stakes.bring_in, Move.BRING_IN
    barred = _why_no_wager(hand, seat, price)
    return Options(
        seat=hand.actor,
        can_fold=betting.bring_in_due != hand.actor,
        stay=stay,
        cost=min(price - seat.bet, seat.stack),
        wager=_wager_name(hand),
        totals=() if barred else LIMITS[hand.rules.structure].totals(hand, seat),
        barred=barred,
        bet=seat.bet,
        stack=seat.stack,
        pot=hand.pot,
    )


def _why_no_wager(hand: Hand, seat: SeatState, price: int) -> HandReason | None:
    if seat.bet + seat.stack <= price:
        return HandReason.TOO_SHORT_TO_RAISE
    if hand.round.capped:
        return HandReason.CAPPED
    if seat.acted and not LIMITS[hand.rules.structure].reopens(hand.round, seat):
        return HandReason.NOT_REOPENED
    for other in hand.seats:
        if other is not seat and not other.folded and other.bet + other.stack > price:
            return None
    return HandReason.NOBODY_CAN_CALL


def _wager_name(hand: Hand) -> Move:
    betting = hand.round
    fixed = not hand.rules.structure.big_bet
    if fixed and (betting.price > betting.last_full or betting.bring_in_due is not None):
        return Move.RAISE if betting.wagers else Move.COMPLETE
    return Move.RAISE if betting.price else Move.BET


def place(hand: Hand, index: int, action: Action) -> Hand:
    """The hand after a legal action, before the turn moves on. Raises `Refusal` otherwise."""
    offered = options(hand)
    if index != offered.seat:
        raise Refusal(HandReason.OUT_OF_TURN)
    move, total = offered.resolve(action)
    betting = _round_after(hand, index, move, total)
    seat = hand.seats[index]
    paid = total - seat.bet
    seat = SeatState(
        stack=seat.stack - paid,
        paid=seat.paid + paid,
        bet=total,
        cards=seat.cards,
        faces=seat.faces,
        folded=move is Move.FOLD,
        acted=True,
        wagers_seen=betting.wagers,
    )
    event = Acted(index, move, paid, total, all_in=seat.stack == 0)
    return replace(hand, seats=hand.seats_with(index, seat), round=betting, events=(*hand.events, event))


def _round_after(hand: Hand, index: int, move: Move, total: int) -> Round:
    limits = LIMITS[hand.rules.structure]
    if move is Move.BRING_IN:
        # The others owe the whole bring-in even if this player was short of it.
        return replace(limits.after_bring_in(hand.round, hand.rules.stakes.bring_in), bring_in_due=None)
    if move.is_wager:
        return replace(limits.after_wager(hand, total), bring_in_due=None, shows_first=index)
    return hand.round
