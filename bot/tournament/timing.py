"""The level clock, breaks and other waits, and when a tournament next needs a look."""

from collections.abc import Mapping
from dataclasses import replace

from bot.event.schedule import REMINDER_SECONDS
from bot.event.stages import Stage
from bot.poker.rules import MIN_PLAYERS
from bot.table.state import Table
from bot.table.waits import WaitKind, current_wait
from bot.tournament.entries import who_may_re_enter
from bot.tournament.levels import BREAK_SECONDS, SECONDS_BETWEEN_BREAKS
from bot.tournament.progress import Progress
from bot.tournament.requests import Circumstances
from bot.tournament.seating import SECONDS_FOR_A_TABLE, tables_missing
from bot.tournament.state import Tournament

# The level clock is saved this often, so a restart sets it back by no more.
TICK_SECONDS = 30
# A longer gap between two ticks means that nothing could be saved, or that the machine's clock jumped.
_LONGEST_TICK = 3 * TICK_SECONDS
LONGEST_STALL_SECONDS = 3600
SIT_AND_GO_SECONDS = 6 * 3600  # how long one may wait to fill
SECONDS_TO_RE_ENTER = 60  # once one player is left


def is_break_due(tournament: Tournament) -> bool:
    clock = tournament.clock
    return tournament.level_plan.breaks and clock.played // SECONDS_BETWEEN_BREAKS > clock.breaks_taken


def count_time(progress: Progress, now: int) -> Progress:
    """Most actions leave the clock as it is, so that the tournament need not be saved with them."""
    tournament = progress.tournament
    since = tournament.clock.since
    if since is None or since <= now < min(since + TICK_SECONDS, tournament.rises_at or now):
        return progress
    return _counted(progress, now, running=True)


def _counted(progress: Progress, now: int, *, running: bool) -> Progress:
    clock = progress.tournament.clock
    passed = 0 if clock.since is None else max(0, min(now - clock.since, _LONGEST_TICK))
    return progress.changing(
        clock=replace(clock, played=clock.played + passed, since=now if running else None)
    )


def set_clock(progress: Progress, before: Mapping[int, Table], world: Circumstances) -> Progress:
    """Starts and stops the level clock, and begins and ends a break."""
    tournament, now = progress.tournament, world.now
    clock = tournament.clock
    if clock.break_ends_at and now >= clock.break_ends_at:
        progress = progress.changing(
            clock=replace(clock, breaks_taken=clock.breaks_taken + 1, break_ends_at=None)
        )
    elif is_break_due(tournament) and progress.between_hands and not clock.break_ends_at:
        progress = progress.changing(clock=replace(clock, break_ends_at=now + BREAK_SECONDS))
    playable = any(table.running or len(table.seats) >= MIN_PLAYERS for table in progress.tables.values())
    absent = is_everyone_absent(tournament) and not tournament.paused  # nobody need be there for a pause
    stalled = absent or not playable or tables_missing(progress) > 0
    if stalled != (tournament.stalled_since is not None):
        progress = progress.changing(stalled_since=now if stalled else None)
    voting = tournament.proposal and progress.between_hands
    waiting = stalled or voting or tournament.held or tournament.paused or is_break_due(progress.tournament)
    running = world.reachable and not (waiting or _awaits_a_lone_person(progress, before))
    return progress if running == (clock.since is not None) else _counted(progress, now, running=running)


def _awaits_a_lone_person(progress: Progress, before: Mapping[int, Table]) -> bool:
    """For their tap between hands, or for a turn that has lasted until a tick. Quick turns count as play."""
    if not progress.tournament.terms.practice:
        return False
    return any(
        wait.kind is WaitKind.TAP or (key in before and wait == current_wait(before[key]))
        for key, table in progress.tables.items()
        if (wait := current_wait(table)) and wait.untimed
    )


def hold_for_those_cut_off(progress: Progress, world: Circumstances) -> Progress:
    tournament, missing = progress.tournament, tables_missing(progress) > 0
    unseen = world.reachable and not world.all_seen
    since = (tournament.cut_off_since or world.now) if missing or unseen else None
    held = missing or (since is not None and world.now >= since + SECONDS_FOR_A_TABLE)
    same = (since, held) == (tournament.cut_off_since, tournament.held)
    return progress if same else progress.changing(cut_off_since=since, held=held)


def await_re_entry(progress: Progress, world: Circumstances) -> Progress:
    """The minute starts afresh after an outage or a pause."""
    tournament, ends_at = progress.tournament, None
    if world.reachable and not tournament.paused and may_get_a_rival(tournament):
        ends_at = tournament.re_entry_ends_at or world.now + SECONDS_TO_RE_ENTER
    return progress if ends_at == tournament.re_entry_ends_at else progress.changing(re_entry_ends_at=ends_at)


def may_get_a_rival(tournament: Tournament) -> bool:
    """One player is left, and wants to go on, and someone who lost may buy in again."""
    left = tournament.remaining
    return len(left) == 1 and not left[0].quit and bool(who_may_re_enter(tournament))


def is_everyone_absent(tournament: Tournament) -> bool:
    """Computers do not play on for an absent person."""
    people = [each for each in tournament.remaining if each.player.level is None and each.stack]
    return bool(people) and all(each.absent for each in people)


def next_tick(tournament: Tournament, now: int) -> int | None:
    if tournament.stage is Stage.OVER:
        return None
    if tournament.stage is Stage.RUNNING:
        since, cut_off_since = tournament.clock.since, tournament.cut_off_since
        moments = [
            since and since + TICK_SECONDS,
            tournament.rises_at,
            tournament.clock.break_ends_at,
            tournament.re_entry_ends_at,
            tournament.proposal.ends_at if tournament.proposal else None,
            cut_off_since and cut_off_since + SECONDS_FOR_A_TABLE,
        ]
    elif schedule := tournament.terms.schedule:
        moments = [schedule.starts_at - REMINDER_SECONDS, schedule.starts_at]
    else:
        moments = [tournament.created_at + SIT_AND_GO_SECONDS]
    latest = now + (TICK_SECONDS if tournament.stage is Stage.RUNNING else 3600)
    return min([latest, *(moment for moment in moments if moment and moment > now)])
