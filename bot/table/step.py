"""The one way that a table changes."""

from collections import Counter
from dataclasses import replace

from bot.poker import hand as engine
from bot.poker.refusal import ChipError, Refusal
from bot.table import (
    consent,
    dealing,
    next_game,
    pause_and_close,
    picking,
    rebuying,
    sealing,
    season_reset,
    seating,
    turns,
)
from bot.table import requests as ask
from bot.table.accounts import AccountKind, stack_of
from bot.table.configuring import check
from bot.table.going_on import go_on
from bot.table.moving import for_a_move
from bot.table.names import forget, renamed
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.renaming_games import with_games_renamed
from bot.table.settings import Overrides
from bot.table.state import Table
from bot.table.status import Ending, News
from bot.table.tournament_seats import for_tournament
from bot.table.turn_timeouts import time_out, use_time_bank
from bot.table.waits import WaitKind, awaits_going_on, can_deal, current_wait, open_choice


def step(table: Table, request: ask.Request) -> Outcome:
    """The table after this request and all that follows from it at once, or a `Refusal`."""
    if table.closed and not isinstance(request, ask.Forget):
        raise Refusal(TableReason.NO_TABLE)
    outcome = dealing.continue_hand(_handle(table, request))
    if not table.format.traits.tournament:
        outcome = seating.free_and_fill_seats(season_reset.take_excess(table, outcome))
        outcome = outcome.then(consent.sit_out_the_unasked(outcome.table))
    outcome = sealing.hand_over_voided(pause_and_close.close_if_due(outcome))
    after = next_game.with_chooser(outcome.table, open_choice(outcome.table))
    rolling = after.rolling and (after.running is not None or can_deal(after))
    outcome = outcome.then(replace(after, version=table.version + 1, rolling=rolling))
    _check_chips(table, outcome)
    return replace(outcome, from_version=table.version)


def _handle(table: Table, request: ask.Request) -> Outcome:
    match request:
        case ask.Act():
            return turns.act(table, request)
        case ask.Queue():
            return turns.queue(table, request)
        case ask.UseTimeBank():
            return use_time_bank(table, request)
        case ask.Skip():
            return _skip(table, request)
        case ask.ShowCards():
            return turns.show_cards(table, request)
        case ask.PickGame() | ask.SetTwist():
            return picking.choose(table, open_choice(table), request)
        case ask.SealDeck():
            return sealing.seal(table, request)
        case ask.CutDeck():
            return sealing.cut(table, request)
    if isinstance(request, ask.WaitRequest):
        return _after_wait(table, request)
    if isinstance(request, ask.HostRequest):
        return _for_host(table, request)
    if isinstance(request, ask.TournamentRequest):
        return for_tournament(table, request)
    return (
        for_a_move(table, request) if isinstance(request, ask.MoveRequest) else _about_seats(table, request)
    )


def _skip(table: Table, request: ask.Skip) -> Outcome:
    if awaits_going_on(table) and not dealing.can_skip(table):
        return go_on(table, request.player_id, request.hand)
    return dealing.skip(table, request)


def _about_seats(table: Table, request: ask.SeatRequest) -> Outcome:
    match request:
        case ask.Join():
            return seating.join(table, request)
        case ask.StartPractice():
            return seating.start_practice(table, request)
        case ask.Rebuy():
            return rebuying.rebuy(table, request)
        case ask.SettleRebuy():
            return rebuying.settle_rebuy(table, request)
        case ask.SetPlaying():
            return _set_playing(table, request)
        case ask.SetLessons(player_id, on):
            return Outcome(table.with_seat(replace(table.seat(player_id), learning=on)))
        case ask.Leave():
            return seating.leave(table, request)
        case ask.GiveUpSeat(player_id):
            return seating.give_up_seat(table, player_id)
        case ask.Rename(player_id, name):
            return Outcome(renamed(table, {player_id: name}))
        case ask.Forget(player_id, erase):
            return forget(with_games_renamed(table, erase), player_id)


def _set_playing(table: Table, request: ask.SetPlaying) -> Outcome:
    """Asking to be dealt in is also the tap that a next hand may be waiting for."""
    outcome, wait = seating.set_playing(table, request), current_wait(table)
    if request.playing and wait and wait.kind is WaitKind.TAP:
        return dealing.skip(outcome.table, ask.Skip(request.player_id, table.hand_number))
    return outcome


def _for_host(table: Table, request: ask.HostRequest) -> Outcome:
    match request:
        case ask.Configure(settings, overruled):
            kept, lineup = table.host_choices.without(overruled), table.own_lineup
            table = replace(table, settings=settings.under(kept), host_choices=kept)
            return Outcome(replace(table, own_lineup=None if "lineup" in overruled else lineup))
        case ask.Choose(chosen):
            return Outcome(with_host_choices(table, chosen).noting(News.HOST_CHOSE))
        case ask.CutStack():
            return season_reset.note_excess(table, request)
        case ask.SetPause(pause):
            return pause_and_close.set_pause(table, pause)
        case ask.Close():
            return Outcome(replace(table, ending=Ending.HOST))
        case ask.Void(hand_number, why):
            return pause_and_close.void(table, hand_number, why)
        case ask.Abandon(ending):
            return pause_and_close.abandon(table, ending)


def with_host_choices(table: Table, chosen: Overrides) -> Table:
    choices = replace(table.host_choices, **replace(chosen, lineup=None).chosen)
    settings, lineup = table.settings.under(choices), chosen.lineup or table.own_lineup
    check(settings)
    return replace(table, settings=settings, host_choices=choices, own_lineup=lineup)


def _after_wait(table: Table, request: ask.WaitRequest) -> Outcome:
    # A click may have taken the table's lock just before the timer did.
    if request.wait != current_wait(table):
        raise Refusal(TableReason.STALE)
    if request.wait.untimed and isinstance(request, ask.Expire):
        return pause_and_close.abandon(table, Ending.IDLE)
    if choice := open_choice(table):
        return picking.lapse(table, choice)
    if isinstance(request, ask.StartHand):
        return _start_hand(table, request)
    if request.wait.kind is WaitKind.PAUSED:
        return pause_and_close.end_long_pause(table)
    deal = table.running
    if deal is None:
        return Outcome(replace(table, ending=Ending.IDLE))
    if request.wait.kind is WaitKind.RUN_OUT:
        return dealing.with_hand(Outcome(table), deal, engine.advance(deal.hand, deal.deck))
    return turns.play_queued(table, deal) if isinstance(request, ask.PlayQueued) else time_out(table, deal)


def _start_hand(table: Table, request: ask.StartHand) -> Outcome:
    """The saved settings arrive with the request, and may be news to the table."""
    if table.format.traits.real_chips:
        table = consent.sit_out_the_unasked(
            replace(table, settings=request.settings.under(table.host_choices))
        )
    return dealing.start_hand(table, request) if can_deal(table) else Outcome(table)


def _check_chips(before: Table, outcome: Outcome) -> None:
    """Every stack must have moved by exactly what the ledger is about to be told."""
    if not before.format.traits.real_chips:
        return
    gaps = Counter({stack_of(seat.player.id, before.id): seat.stack for seat in before.everyone})
    gaps.subtract({stack_of(seat.player.id, before.id): seat.stack for seat in outcome.table.everyone})
    for transfer in outcome.transfers:
        gaps[transfer.source] -= transfer.amount
        gaps[transfer.target] += transfer.amount
    outside = (AccountKind.WALLET, AccountKind.MINT)
    wrong = {account.name: gap for account, gap in gaps.items() if gap and account.kind not in outside}
    if wrong:
        raise ChipError(f"the table and its transfers disagree by {wrong}")
