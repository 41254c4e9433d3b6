"""The level clock, breaks, and when a tournament next needs a look."""

from dataclasses import replace

from bot.poker.rules import MIN_PLAYERS
from bot.tournament.levels import BREAK_SECONDS, SECONDS_BETWEEN_BREAKS
from bot.tournament.progress import Progress
from bot.tournament.requests import Circumstances
from bot.tournament.schedule import REMINDER_SECONDS
from bot.tournament.state import Stage, Tournament

# The level clock is saved this often, so a restart sets it back by no more.
TICK_SECONDS = 30
# A longer gap between two ticks means that nothing could be saved, or that the machine's clock jumped.
_LONGEST_TICK = 3 * TICK_SECONDS
LONGEST_STALL_SECONDS = 3600
SIT_AND_GO_SECONDS = 6 * 3600  # how long one may wait to fill


def is_break_due(tournament: Tournament) -> bool:
    clock = tournament.clock
    return tournament.plan.breaks and clock.played // SECONDS_BETWEEN_BREAKS > clock.breaks_taken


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


def set_clock(progress: Progress, world: Circumstances) -> Progress:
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
    stalled = is_everyone_absent(tournament) or not playable
    if stalled != (tournament.stalled_since is not None):
        progress = progress.changing(stalled_since=now if stalled else None)
    running = world.reachable and not (stalled or tournament.paused or is_break_due(progress.tournament))
    return progress if running == (clock.since is not None) else _counted(progress, now, running=running)


def is_everyone_absent(tournament: Tournament) -> bool:
    """Computers do not play on for an absent person."""
    people = [each for each in tournament.remaining if each.player.level is None and each.stack]
    return bool(people) and all(each.absent for each in people)


def next_tick(tournament: Tournament, now: int) -> int | None:
    if tournament.stage is Stage.OVER:
        return None
    if tournament.stage is Stage.RUNNING:
        since = tournament.clock.since
        moments = [since and since + TICK_SECONDS, tournament.rises_at, tournament.clock.break_ends_at]
    elif schedule := tournament.terms.schedule:
        moments = [schedule.starts_at - REMINDER_SECONDS, schedule.starts_at]
    else:
        moments = [tournament.created_at + SIT_AND_GO_SECONDS]
    latest = now + (TICK_SECONDS if tournament.stage is Stage.RUNNING else 3600)
    return min([latest, *(moment for moment in moments if moment and moment > now)])
