"""Buying more chips for a stack, at once or when its hand is over."""

from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.requests import Rebuy, SettleRebuy
from bot.table.seating import buy_chips, staying
from bot.table.seats import TOP_UP, Seat
from bot.table.settings import Settings
from bot.table.state import Table
from bot.table.status import News


def usual_stack(settings: Settings, seat: Seat) -> int:
    """What a rebuy that names no amount tops a stack up to."""
    return min(settings.buy_in.usual, seat.usual_buy_in or settings.buy_in.usual)


def usual_amount(settings: Settings, seat: Seat, stack: int) -> int | None:
    """What such a rebuy adds to this stack if the wallet allows. None if the stack is at the maximum."""
    least, most = _limits(settings, stack)
    usual = usual_stack(settings, seat)
    return max(least, min(usual - stack if stack < usual else usual, most)) if most > 0 else None


def offered_rebuy(table: Table, seat: Seat) -> int | None:
    """The amount for a Rebuy button: `TOP_UP` if the hand will decide it, and None if there is no button."""
    if seat.rebuy_after_hand is not None:
        return None
    if _waits_for_the_hand(table, seat, None):
        return TOP_UP
    return usual_amount(table.settings, seat, _stack_for_next_hand(table, seat))


def rebuy(table: Table, request: Rebuy) -> Outcome:
    """Chips bought during a hand play from the next one."""
    seat, wallet = staying(table, request.player_id), _wallet(table, request)
    if request.if_stack not in (None, seat.stack):
        raise Refusal(TableReason.STALE if request.if_stack else TableReason.STILL_HAS_CHIPS)
    if _waits_for_the_hand(table, seat, request.amount):
        _checked_amount(table.settings, seat, 0, request.amount, wallet)  # as if the hand were lost
        return Outcome(table.with_seat(replace(seat, rebuy_after_hand=request.amount or TOP_UP)))
    amount = _checked_amount(table.settings, seat, _stack_for_next_hand(table, seat), request.amount, wallet)
    return _bought(table, seat, amount, automatic=request.automatic)


def settle_rebuy(table: Table, request: SettleRebuy) -> Outcome:
    """Buys what was asked for during the last hand, as far as the maximum and the wallet now allow."""
    seat, settings = staying(table, request.player_id), table.settings
    if seat.rebuy_after_hand is None or table.in_hand(seat.player.id):
        raise Refusal(TableReason.STALE)
    least, most = _limits(settings, seat.stack)
    wanted = seat.rebuy_after_hand or usual_stack(settings, seat) - seat.stack
    amount, seat = min(wanted, most, _wallet(table, request)), replace(seat, rebuy_after_hand=None)
    if amount < least:
        return Outcome(table.with_seat(seat))
    return _bought(table, seat, amount, automatic=True)


def _wallet(table: Table, request: Rebuy | SettleRebuy) -> int:
    return request.wallet if table.format.traits.real_chips else table.settings.buy_in.most


def _limits(settings: Settings, stack: int) -> tuple[int, int]:
    return max(1, settings.buy_in.least - stack), settings.buy_in.most - stack


def _stack_for_next_hand(table: Table, seat: Seat) -> int:
    """What a player has bet is gone once they fold. Until then they may win it back."""
    deal = table.running
    index = deal.seat_of(seat.player.id) if deal else None
    if deal is None or index is None or not deal.hand.seats[index].folded:
        return seat.stack
    return seat.stack - deal.hand.seats[index].paid


def _waits_for_the_hand(table: Table, seat: Seat, amount: int | None) -> bool:
    """Whether a rebuy depends on how the running hand ends: a top-up does, and any rebuy when all-in."""
    deal = table.running
    index = deal.seat_of(seat.player.id) if deal else None
    if deal is None or index is None or deal.hand.seats[index].folded:
        return False
    return not deal.hand.seats[index].stack or (
        amount is None and seat.stack < usual_stack(table.settings, seat)
    )


def _checked_amount(settings: Settings, seat: Seat, stack: int, amount: int | None, wallet: int) -> int:
    (least, most), usual = _limits(settings, stack), usual_amount(settings, seat, stack)
    if usual is None:
        raise Refusal(TableReason.STACK_AT_MAXIMUM, most=settings.buy_in.most)
    if amount is None:
        amount = max(least, min(usual, wallet))
        if (seat.usual_buy_in or settings.buy_in.usual) < amount <= wallet:
            raise Refusal(TableReason.BUY_IN_ROSE, least=least)
    if not least <= amount <= most:
        raise Refusal(TableReason.REBUY_RANGE, least=least, most=most)
    if amount > wallet:
        raise Refusal(TableReason.WALLET_SHORT, wallet=wallet, amount=amount, least=least)
    return amount


def _bought(table: Table, seat: Seat, amount: int, *, automatic: bool) -> Outcome:
    agreed = seat.usual_buy_in and max(seat.usual_buy_in, min(amount, table.settings.buy_in.usual))
    table = table.with_seat(replace(seat, usual_buy_in=agreed, rebuy_after_hand=None))
    if automatic:
        # Nobody asked for the next hand, so the result must keep its usual time on the screen.
        table = replace(table, rolling=True).noting(News.REBOUGHT, seat.player, amount)
    return buy_chips(Outcome(table), seat, amount)
