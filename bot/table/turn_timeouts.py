"""What happens when a player's turn clock runs out."""

from dataclasses import replace

from bot.poker import hand as engine
from bot.poker.betting import options
from bot.table.dealing import TIMEOUTS_TO_SIT_OUT, with_hand
from bot.table.outcome import Outcome
from bot.table.state import Deal, Table
from bot.table.status import News


def time_out(table: Table, deal: Deal) -> Outcome:
    offered = options(deal.hand)
    seat = table.seat(deal.players[offered.seat].id)
    away = seat.timeouts + 1 >= TIMEOUTS_TO_SIT_OUT
    table = table.with_seat(replace(seat, timeouts=seat.timeouts + 1, playing=seat.playing and not away))
    table = table.noting(News.SAT_OUT if away else News.TIMED_OUT, seat.player)
    hand = engine.act(deal.hand, offered.seat, offered.when_absent)
    return with_hand(Outcome(table), replace(deal, last_move=None), hand)
