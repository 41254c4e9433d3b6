"""Pausing, voiding and closing a table."""

from dataclasses import replace

from bot.poker import hand as engine
from bot.poker.refusal import Refusal
from bot.poker.view import Phase
from bot.table.dealing import is_running_out, with_hand
from bot.table.outcome import Outcome
from bot.table.reasons import Denied
from bot.table.seating import send_home
from bot.table.state import Table
from bot.table.status import Ending, Hold, News


def set_hold(table: Table, hold: Hold | None) -> Outcome:
    if table.hold and hold is Hold.HOST:
        raise Refusal(Denied.ALREADY_PAUSED)
    if not table.hold and not hold:
        raise Refusal(Denied.NOT_PAUSED)
    return Outcome(replace(table, hold=hold))


def voided(table: Table, why: News) -> Table:
    """Bets live inside the hand, so dropping it is the whole refund."""
    return replace(table, deal=None).noting(why)


def void(table: Table, hand_number: int) -> Outcome:
    if not table.running:
        raise Refusal(Denied.NO_HAND)
    if hand_number != table.hand_number:
        raise Refusal(Denied.STALE)
    hold = None if table.hold is Hold.FAULT else table.hold
    return Outcome(voided(replace(table, hold=hold), News.VOID_BY_HOST))


def abandon(table: Table, ending: Ending) -> Outcome:
    """Close now. A hand with no decisions left is paid, so that its loser cannot escape by a void."""
    outcome = Outcome(replace(table, ending=ending))
    deal = table.running
    if deal is None:
        return outcome
    hand = deal.hand
    if table.hold is Hold.FAULT or not is_running_out(hand):
        return outcome.then(voided(outcome.table, News.VOID_BY_CLOSING))
    while hand.phase is not Phase.OVER:
        hand = engine.advance(hand, deal.deck)
    return with_hand(outcome, deal, hand)


def end_long_pause(table: Table) -> Outcome:
    if table.hold is Hold.FAULT:
        return abandon(table, Ending.IDLE)
    return Outcome(replace(table, hold=None, ending=table.ending or Ending.IDLE))


def close_if_due(outcome: Outcome) -> Outcome:
    table = outcome.table
    deserted = all(seat.leaving or seat.player.level for seat in table.everyone)
    if table.running and deserted and table.practice:
        table = replace(table, deal=None)
    if table.running or not (deserted or table.ending):
        return outcome
    outcome = outcome.then(replace(table, closed=True, hold=None, ending=table.ending or Ending.EMPTY))
    for seat in table.everyone:
        outcome = send_home(outcome, seat)
    return outcome
