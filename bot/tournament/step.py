"""The one way that a tournament, or any of its tables, changes."""

from collections.abc import Mapping
from dataclasses import replace

from bot.event.ids import derived_id
from bot.event.schedule import LATEST_START_SECONDS, REMINDER_SECONDS
from bot.event.stages import Conclusion, Stage
from bot.poker.refusal import ChipError, Refusal
from bot.poker.rules import MIN_PLAYERS
from bot.table import requests as table_ask
from bot.table.accounts import pool_of
from bot.table.reasons import TableReason
from bot.table.state import Table
from bot.table.status import Ending, News, Pause
from bot.table.waits import WaitKind, current_wait
from bot.tournament import bounties, entries, finishes, planning, proposals, table_updates, timing
from bot.tournament import requests as ask
from bot.tournament.progress import Progress
from bot.tournament.reasons import TournamentReason
from bot.tournament.requests import Circumstances
from bot.tournament.seating import arrange_seats
from bot.tournament.state import Tournament

# A channel in which every new thread is lost again must not get new ones for ever. Each entry can
# rightly cost two more: a table for it, and a final table again.
MOST_TABLES_OPENED = 100


def step(
    tournament: Tournament, tables: Mapping[int, Table], request: ask.Request, world: Circumstances
) -> Progress:
    """The tournament after this request and all that follows from it at once, or a `Refusal`."""
    progress = Progress(tournament, tables)
    if tournament.stage is Stage.OVER and not isinstance(request, table_ask.Forget | ask.Retitle):
        raise Refusal(TournamentReason.OVER)
    if isinstance(request, ask.AtTable) and request.request == table_ask.SetPause(Pause.FAULT):
        if request.table_id not in tables:
            raise Refusal(TableReason.NO_TABLE)
        return progress.asking(request.table_id, request.request)  # whatever else is broken
    if world.settings and tournament.stage is Stage.REGISTERING:
        progress = progress.changing(settings=world.settings)
    progress = _handle(progress, request, world)
    if progress.tournament.stage is Stage.REGISTERING:
        progress = _await_start(progress, world)
    if progress.tournament.stage is Stage.RUNNING:
        progress = _play_on(progress, tables, world)
    if isinstance(request, ask.Quit) and request.for_a_refund and not progress.tournament.refunded:
        raise Refusal(TournamentReason.NO_REFUND_NOW)
    if isinstance(request, ask.Create) or progress.tournament != tournament:
        progress = progress.changing(version=tournament.version + 1)
        _check_chips(tournament, progress)
    return progress


def following(tournament: Tournament, now: int) -> Tournament | None:
    """Next week's, once a weekly one is over."""
    terms, conclusion = tournament.terms, tournament.conclusion
    goes_on = conclusion and not (conclusion.ends_a_series or tournament.channel_gone)
    schedule = terms.schedule.following(now) if goes_on and terms.schedule else None
    if schedule is None or tournament.series_after.is_paused:
        return None
    terms, new_id = (
        replace(terms, schedule=schedule, series=tournament.series_after),
        derived_id(tournament.id, "next"),
    )
    return Tournament(new_id, tournament.place, terms, tournament.host_id, now, tournament.settings)


def _handle(progress: Progress, request: ask.Request, world: Circumstances) -> Progress:
    match request:
        case ask.AtTable(table_id, asked):
            return _at_table(progress, table_id, asked)
        case ask.Tick():
            return progress
        case ask.Start():
            return entries.start(progress)
        case ask.SetPaused(paused):
            return _set_paused(progress, paused)
        case ask.FinishEarly(seen):
            if seen not in (None, progress.tournament.stacks):
                raise Refusal(TournamentReason.STACKS_CHANGED)
            return finishes.finish(progress)
        case ask.Propose():
            return proposals.propose(progress, request)
        case ask.AnswerProposal():
            return proposals.answer(progress, request)
    if isinstance(request, ask.PlanningRequest):
        return planning.change_plans(progress, request, world.now)
    if isinstance(request, ask.ChannelRequest):
        return _about_channels(progress, request)
    return _about_entries(timing.count_time(progress, world.now), request)


def _about_channels(progress: Progress, request: ask.ChannelRequest) -> Progress:
    tournament = progress.tournament
    match request:
        case ask.AddThread(place):
            spare = (*tournament.spare_threads, place)
            return progress.changing(spare_threads=spare, threads_opened=tournament.threads_opened + 1)
        case ask.SetChannelLost(lost):
            return progress.changing(channel_lost=lost)
        case ask.LoseChannel():
            progress = progress.changing(channel_lost=True, channel_gone=True)
            if tournament.stage is Stage.RUNNING:
                return finishes.finish(progress, unplayed=Conclusion.NO_TABLE)
            return finishes.refund(progress, Conclusion.NO_TABLE)


def _about_entries(progress: Progress, request: ask.EntryRequest) -> Progress:
    match request:
        case ask.Create():
            return entries.create(progress, request)
        case ask.Enter():
            return entries.enter(progress, request)
        case ask.Withdraw(player_id):
            return entries.withdraw(progress, player_id)
        case ask.Quit():
            return entries.quit_(progress, request)
        case table_ask.Rename(player_id, name):
            return entries.rename(progress, player_id, name)
        case table_ask.Forget(player_id):
            return entries.rename(progress, player_id, "")


def _at_table(progress: Progress, table_id: int, request: table_ask.Request) -> Progress:
    tournament, table = progress.tournament, progress.tables.get(table_id)
    if table is None:
        raise Refusal(TableReason.NO_TABLE)
    match request:
        case table_ask.Join():
            raise Refusal(TournamentReason.ENTRIES_CLOSED)
        case table_ask.Rebuy():
            raise Refusal(TournamentReason.NO_REBUYS)
        case table_ask.Close() | table_ask.Configure() | table_ask.Choose():
            raise Refusal(TournamentReason.CANNOT_CLOSE)
        case table_ask.Leave(player_id, kicked):
            return entries.quit_(progress, ask.Quit(player_id, kicked))
        case table_ask.SetPause(pause) if pause or table.pause is not Pause.FAULT:
            return _set_paused(progress, pause is not None)
        case table_ask.Abandon():
            lost = tournament.channel_lost or table.place == tournament.place
            return finishes.close_table(progress.changing(channel_lost=lost), table_id, Ending.UNREACHABLE)
        case table_ask.Expire(wait) if wait.kind is WaitKind.PAUSED and wait == current_wait(table):
            return _end_long_pause(progress, table)
        case table_ask.Expire(wait) if table.lone_person and wait.untimed and wait == current_wait(table):
            return finishes.refund(progress, Conclusion.IDLE)
        case table_ask.StartHand() if tournament.dealt_this_round is not None:
            progress = progress.changing(dealt_this_round=(*tournament.dealt_this_round, table_id))
    return progress.asking(table_id, request)


def _set_paused(progress: Progress, paused: bool) -> Progress:
    if progress.tournament.stage is not Stage.RUNNING:
        raise Refusal(TournamentReason.NOT_STARTED)
    if paused == progress.tournament.paused:
        raise Refusal(TableReason.ALREADY_PAUSED if paused else TableReason.NOT_PAUSED)
    return progress.changing(paused=paused)


def _end_long_pause(progress: Progress, table: Table) -> Progress:
    """A cash table would close. Here play goes on, and ends by chips if nobody is there."""
    if table.pause is Pause.HOST:
        return progress.changing(paused=False)
    void = table_ask.Void(table.hand_number, News.VOID_BY_FAULT)
    return progress.asking(table.id, void if table.running else table_ask.SetPause(None))


def _await_start(progress: Progress, world: Circumstances) -> Progress:
    tournament, now = progress.tournament, world.now
    schedule, entered = tournament.terms.schedule, len(tournament.entrants)
    if schedule is None:
        if entered == tournament.terms.seats:
            return entries.start(progress)
        expired = now >= tournament.created_at + timing.SIT_AND_GO_SECONDS
        return finishes.refund(progress, Conclusion.TOO_FEW) if expired else progress
    if not world.reachable:
        return progress
    if now < schedule.starts_at:
        remind = tournament.created_at < schedule.starts_at - REMINDER_SECONDS <= now
        return progress.changing(reminded=remind)
    if now > schedule.starts_at + LATEST_START_SECONDS:
        return finishes.refund(progress, Conclusion.TOO_LATE)
    return (
        entries.start(progress) if entered >= MIN_PLAYERS else finishes.refund(progress, Conclusion.TOO_FEW)
    )


def _play_on(progress: Progress, before: Mapping[int, Table], world: Circumstances) -> Progress:
    # Resuming can end a hand, so it comes before the count.
    progress = table_updates.share_pause(timing.count_time(progress, world.now))
    progress = finishes.count_chips(progress, [each.table for each in progress.outcomes.values()])
    progress = bounties.pay_knock_outs(progress)
    round_over = table_updates.is_round_over(progress)
    progress = finishes.unseat_those_out(finishes.give_places(progress) if round_over else progress)
    progress = proposals.follow_proposal(timing.await_re_entry(progress, world), world)
    if ended := _end_if_due(progress, world):
        return ended
    if round_over:
        progress = table_updates.share_pause(table_updates.begin_round(arrange_seats(progress, world)))
    progress = timing.set_clock(timing.hold_for_those_cut_off(progress, world), before, world)
    return table_updates.update_tables(finishes.pay_prizes(progress), before)


def _end_if_due(progress: Progress, world: Circumstances) -> Progress | None:
    tournament, now = progress.tournament, world.now
    left = tournament.remaining
    if proposals.is_agreed(tournament):
        return finishes.finish(progress, Conclusion.AGREED)
    waits = timing.may_get_a_rival(tournament) and now < (tournament.re_entry_ends_at or now + 1)
    only_computers = tournament.terms.practice and all(each.player.level or each.quit for each in left)
    if (len(left) == 1 and not waits) or only_computers:
        return finishes.finish(progress)
    stalled = world.reachable and now >= (tournament.stalled_since or now) + timing.LONGEST_STALL_SECONDS
    if stalled or tournament.tables_opened > MOST_TABLES_OPENED + 2 * tournament.entries:
        absent = timing.is_everyone_absent(tournament)
        if absent and tournament.terms.practice:
            return finishes.refund(progress, Conclusion.IDLE)
        return finishes.finish(progress, unplayed=Conclusion.UNPLAYED if absent else Conclusion.NO_TABLE)
    return None


def _check_chips(before: Tournament, progress: Progress) -> None:
    after, pool = progress.tournament, pool_of(before.id)
    paid_in = sum(each.amount if each.target == pool else -each.amount for each in progress.transfers)
    if (before.still_in_pool if before.version else 0) + paid_in != after.still_in_pool:
        raise ChipError("the pool and its transfers disagree")
    if after.conclusion and after.still_in_pool:
        raise ChipError(f"{after.still_in_pool} would stay in the pool")
    if after.fixed_plan and chips_astray(after):
        raise ChipError(f"tournament chips are off by {chips_astray(after)}")


def chips_astray(tournament: Tournament) -> int:
    return sum(each.stack for each in tournament.entrants) - tournament.chips_in_play
