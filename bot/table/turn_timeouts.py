"""A turn's time: what happens when it runs out, and the time bank that extends it."""

from dataclasses import replace

from bot.poker import hand as engine
from bot.poker.actions import Origin
from bot.poker.betting import options
from bot.poker.refusal import Refusal
from bot.table.dealing import with_hand
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.requests import UseTimeBank
from bot.table.seats import HANDS_TO_EARN_TIME, TIMEOUTS_TO_SIT_OUT
from bot.table.state import Deal, Table
from bot.table.status import News
from bot.table.turns import check_turn


def time_out(table: Table, deal: Deal) -> Outcome:
    offered = options(deal.hand)
    seat = table.seat(deal.players[offered.seat].id)
    away = seat.timeouts + 1 >= TIMEOUTS_TO_SIT_OUT
    table = table.with_seat(
        replace(seat, timeouts=seat.timeouts + 1, playing=seat.playing and not away, just_moved=False)
    )
    if seat.back_from_pause:  # all have had that time now, and the table does not wait it out for each
        table = replace(
            table, chairs=tuple(each and replace(each, back_from_pause=False) for each in table.chairs)
        )
    table = table.noting(News.SAT_OUT if away else News.TIMED_OUT, seat.player)
    hand = engine.act(deal.hand, offered.seat, offered.when_absent)
    deal = replace(deal.acting_for_them(deal.hand, Origin.TIMED_OUT), last_move=None)
    return with_hand(Outcome(table), deal, hand)


def can_use_time_bank(table: Table, player_id: int) -> bool:
    """Once a turn, so that a doubled tap spends it once."""
    deal, seat = table.running, table.find(player_id)
    if deal is None or seat is None or not table.settings.time_bank or table.lone_person:
        return False
    return seat.time_credit >= HANDS_TO_EARN_TIME and deal.extended_turn != table.decision.turn


def use_time_bank(table: Table, request: UseTimeBank) -> Outcome:
    deal = check_turn(table, request.player_id, request.decision)
    if not can_use_time_bank(table, request.player_id):
        raise Refusal(TableReason.NO_TIME_BANK, hands=HANDS_TO_EARN_TIME)
    seat = table.seat(request.player_id)
    table = table.with_seat(replace(seat, time_credit=seat.time_credit - HANDS_TO_EARN_TIME))
    return Outcome(replace(table, deal=replace(deal, extended_turn=table.decision.turn)))
