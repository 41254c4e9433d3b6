"""Taking what players hold above the starting grant from their stacks, when a season resets the wallets."""

from collections import Counter
from dataclasses import replace

from bot.table.accounts import MINT, Purpose, Transfer, stack_of, wallet_of
from bot.table.outcome import Outcome
from bot.table.recap import after_visit
from bot.table.requests import CutStack
from bot.table.seats import Seat
from bot.table.state import Table
from bot.table.status import News


def note_excess(table: Table, request: CutStack) -> Outcome:
    return Outcome(table.with_seat(replace(table.seat(request.player_id), excess=request.chips)))


def take_excess(before: Table, outcome: Outcome) -> Outcome:
    """A running hand is played out first. Whoever wins such chips in it gives them up instead."""
    table = outcome.table
    due = [seat for seat in table.everyone if seat.excess and not table.in_hand(seat.player.id)]
    if not due:
        return outcome
    cuts = Counter({seat.player.id: min(seat.excess, seat.stack) for seat in due})
    lost = sum(seat.excess for seat in due) - cuts.total()
    for seat in sorted(table.seats, key=lambda each: -_won(before, each)):
        taken = min(lost, _won(before, seat), seat.stack - cuts[seat.player.id])
        cuts[seat.player.id] += taken
        lost -= taken
    for seat in table.everyone:
        if seat in due or cuts[seat.player.id]:
            outcome = _cut(outcome, seat, cuts[seat.player.id])
    return outcome


def _won(before: Table, seat: Seat) -> int:
    earlier = before.find(seat.player.id)
    return max(seat.stack - earlier.stack, 0) if earlier else 0


def _cut(outcome: Outcome, seat: Seat, chips: int) -> Outcome:
    """By way of the wallet, so that the table's results do not count the chips as lost at it."""
    player, wallet = seat.player, wallet_of(seat.player.id)
    table = outcome.table.with_seat(replace(seat, stack=seat.stack - chips, excess=0))
    if not chips:
        return outcome.then(table)
    table = replace(table, recap=after_visit(table.recap, player, cashed=chips))
    return outcome.then(
        table.noting(News.STACK_CUT, player, chips),
        Transfer(stack_of(player.id, table.id), wallet, chips, Purpose.CASH_OUT),
        Transfer(wallet, MINT, chips, Purpose.NEW_SEASON),
    )
