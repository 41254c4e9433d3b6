"""Players who change cash tables with their stacks. Both tables' steps are saved in one commit."""

from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.table import requests as ask
from bot.table.accounts import Purpose
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.seating import buy_chips, cash_out, with_newcomer
from bot.table.seats import Seat
from bot.table.state import Table
from bot.table.status import Ending, News


def for_a_move(table: Table, request: ask.MoveRequest) -> Outcome:
    match request:
        case ask.FollowNight(night_id, could_be_spared):
            return Outcome(replace(table, night_id=night_id, could_be_spared=could_be_spared))
        case ask.SetMoving(player_id, moving):
            return _set_moving(table, table.seat(player_id), moving)
        case ask.StayBehind(player_id):
            seat = replace(table.seat(player_id), moving=False)
            # So that the next hand waits its usual time, in which this can be read.
            return Outcome(
                replace(table, rolling=True).with_seat(seat).noting(News.COULD_NOT_MOVE, seat.player)
            )
        case ask.MoveOut(seats, channel_id):
            return _move_out(table, seats, channel_id)
        case ask.MoveIn(seats):
            return _move_in(table, seats)


def _set_moving(table: Table, seat: Seat, moving: bool) -> Outcome:
    if seat.leaving:
        raise Refusal(TableReason.LEAVING)
    if moving and not table.could_be_spared:
        raise Refusal(TableReason.NO_ROOM_TO_MOVE)
    return Outcome(table.with_seat(replace(seat, moving=moving)))


def _move_out(table: Table, seats: tuple[Seat, ...], channel_id: int) -> Outcome:
    """The other table is given these very seats, so any change to one since calls the move off."""
    if any(table.find(seat.player.id) != seat or table.in_hand(seat.player.id) for seat in seats):
        raise Refusal(TableReason.STALE)
    outcome = Outcome(replace(table, ending=Ending.BROKEN) if seats == table.everyone else table)
    for seat in seats:
        noted = outcome.table.noting(News.MOVED, seat.player, channel_id)
        outcome = cash_out(outcome.then(noted), seat, Purpose.MOVE)
    return outcome


def _move_in(table: Table, seats: tuple[Seat, ...]) -> Outcome:
    if table.ending or any(table.find(seat.player.id) for seat in seats):
        raise Refusal(TableReason.NO_ROOM_TO_MOVE)
    outcome = Outcome(table)
    for seat in seats:
        empty = replace(seat, stack=0, moving=False, just_moved=seat.moving)
        arrived = with_newcomer(outcome.table.without_notice_of(seat.player), empty)
        outcome = buy_chips(outcome.then(arrived), empty, seat.stack, Purpose.MOVE)
    return outcome
