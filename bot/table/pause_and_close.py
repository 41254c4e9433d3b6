"""Pausing, voiding and closing a table."""

from dataclasses import replace

from bot.poker import hand as engine
from bot.poker.refusal import Refusal
from bot.poker.view import Phase
from bot.table.dealing import is_running_out, with_hand
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.sealing import as_voided
from bot.table.seating import cash_out
from bot.table.state import Table
from bot.table.status import Ending, News, Pause


def set_pause(table: Table, pause: Pause | None) -> Outcome:
    if table.pause and pause is Pause.HOST:
        raise Refusal(TableReason.ALREADY_PAUSED)
    if not table.pause and not pause:
        raise Refusal(TableReason.NOT_PAUSED)
    return Outcome(replace(table, pause=pause) if pause else _resumed(table))


def _resumed(table: Table) -> Table:
    """The table without its pause, with time for each player to come back.

    Otherwise a host could wait for a rival to walk away, and resume to have the clock fold them.
    """
    for seat in table.seats:
        is_playing = seat.playing or table.in_hand(seat.player.id)
        if is_playing and not (seat.player.level or seat.leaving or table.lone_person):
            table = table.with_seat(replace(seat, back_from_pause=True))
    return replace(table, pause=None)


def voided(table: Table, why: News) -> Table:
    """Bets live inside the hand, so dropping it is the whole refund."""
    return replace(table, deal=None, voided=as_voided(table)).noting(why)


def void(table: Table, hand_number: int, why: News) -> Outcome:
    if not table.running:
        raise Refusal(TableReason.NO_HAND)
    if hand_number != table.hand_number:
        raise Refusal(TableReason.STALE)
    return Outcome(voided(_resumed(table) if table.pause is Pause.FAULT else table, why))


def abandon(table: Table, ending: Ending) -> Outcome:
    """Close now. A hand with no decisions left is paid, so that its loser cannot escape by a void."""
    outcome = Outcome(replace(table, ending=ending))
    deal = table.running
    if deal is None:
        return outcome
    if ending is Ending.MADE_WAY:  # the hand may go on elsewhere, so it is neither voided nor proved
        return outcome.then(replace(outcome.table, deal=None))
    hand = deal.hand
    if table.pause is Pause.FAULT or not is_running_out(hand):
        return outcome.then(voided(outcome.table, News.VOID_BY_CLOSING))
    while hand.phase is not Phase.OVER:
        hand = engine.advance(hand, deal.deck)
    return with_hand(outcome, deal, hand)


def end_long_pause(table: Table) -> Outcome:
    if table.pause is Pause.FAULT:
        return abandon(table, Ending.IDLE)
    return Outcome(replace(_resumed(table), ending=table.ending or Ending.IDLE))


def close_if_due(outcome: Outcome) -> Outcome:
    table = outcome.table
    traits = table.format.traits
    deserted = not traits.tournament and all(seat.leaving or seat.player.level for seat in table.everyone)
    if table.running and deserted and traits.practice:
        table = replace(table, deal=None)
    if table.running or not (deserted or table.ending):
        return outcome
    outcome = outcome.then(replace(table, closed=True, pause=None, ending=table.ending or Ending.EMPTY))
    for seat in table.everyone:
        outcome = cash_out(outcome, seat)
    return outcome
