"""Tells each table its stakes, and whether it may deal."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from bot.poker.rules import MIN_PLAYERS
from bot.table.requests import FollowTournament, SetPause
from bot.table.state import Table
from bot.table.status import Pause
from bot.table.tournament_info import Stoppage, TournamentInfo
from bot.tournament.progress import Progress
from bot.tournament.proposals import open_vote, why_no_proposal
from bot.tournament.seating import tables_missing, tables_needed
from bot.tournament.state import Tournament
from bot.tournament.timing import LONGEST_STALL_SECONDS, is_break_due, is_everyone_absent

_SHORT_ENOUGH_TO_WAIT = 3


def share_pause(progress: Progress) -> Progress:
    paused = progress.tournament.paused
    for table in progress.tables.values():
        if table.pause is (None if paused else Pause.HOST):
            progress = progress.asking(table.id, SetPause(Pause.HOST if paused else None))
    return progress


def is_round_over(progress: Progress) -> bool:
    """True unless a round of hand for hand has begun, and a table has its hand to finish, or to deal."""
    dealt = progress.tournament.dealt_this_round
    to_deal = (table for table in progress.tables.values() if table.id not in (dealt or ()))
    return not dealt or (
        progress.between_hands and (tables_missing(progress) > 0 or not any(map(_has_players, to_deal)))
    )


def begin_round(progress: Progress) -> Progress:
    """Starts hand for hand one place from the money. The running hands make up its first round."""
    tournament = progress.tournament
    several = len(progress.tables) > 1 and not tournament.entries_open
    if not (several and len(tournament.remaining) == len(tournament.prizes) + 1):
        return progress.changing(dealt_this_round=None)
    return progress.changing(dealt_this_round=() if progress.between_hands else tuple(progress.tables))


def _has_players(table: Table) -> bool:
    return sum(map(table.deals_to, table.seats)) >= MIN_PLAYERS


def _stoppage_everywhere(tournament: Tournament) -> Stoppage | None:
    reasons = {
        Stoppage.RE_ENTRY: tournament.re_entry_ends_at,
        Stoppage.PROPOSAL: tournament.proposal,
        Stoppage.CUT_OFF: tournament.held,
        Stoppage.ALL_ABSENT: is_everyone_absent(tournament),
    }
    return next((stoppage for stoppage, holds in reasons.items() if holds), None)


def _stoppage_until(tournament: Tournament, stoppage: Stoppage | None) -> int | None:
    match stoppage:
        case Stoppage.BREAK:
            return tournament.clock.break_ends_at
        case Stoppage.ALL_ABSENT if tournament.stalled_since:
            return tournament.stalled_since + LONGEST_STALL_SECONDS
        case Stoppage.RE_ENTRY:
            return tournament.re_entry_ends_at
        case Stoppage.PROPOSAL if tournament.proposal:
            return tournament.proposal.ends_at
    return None


def _stoppage(progress: Progress, table: Table) -> Stoppage | None:
    tournament, tables = progress.tournament, progress.tables.values()
    dealt = tournament.dealt_this_round
    if stoppage := _stoppage_everywhere(tournament):
        return stoppage
    # A round is played out first, so that the places that it decides do not wait for a break.
    if dealt and table.id not in dealt and _has_players(table):
        return None
    if is_break_due(tournament):
        return Stoppage.BREAK
    if table.id in (dealt or ()):
        return Stoppage.HAND_FOR_HAND
    if len(tables) > 1 and tables_needed(progress) == 1:
        return Stoppage.FINAL_TABLE
    short = max(len(other.seats) for other in tables) - len(table.seats) >= _SHORT_ENOUGH_TO_WAIT
    return Stoppage.PLAYERS if short or not _has_players(table) else None


def update_tables(progress: Progress, before: Mapping[int, Table]) -> Progress:
    tournament = progress.tournament
    level, rises_at = tournament.level, tournament.rises_at
    may_propose, vote = not why_no_proposal(tournament), open_vote(tournament)
    for table in progress.tables.values():
        old = table.tournament or TournamentInfo(tournament.id, 0, tournament.place.channel_id)
        stoppage = None if table.running else _stoppage(progress, table)
        info = replace(
            old,
            level=level,
            rises_at=rises_at,
            stoppage=stoppage,
            stoppage_until=_stoppage_until(tournament, stoppage),
            hand_for_hand=tournament.dealt_this_round is not None,
            entries_open=tournament.entries_open,
            may_propose=may_propose,
            vote=vote,
        )
        # Ranks change with every hand anywhere, which is not worth a redraw of every table.
        if info != old or _moment(table) != _moment(before.get(table.id)):
            ranks = tournament.ranks()
            own = tuple((seat.player.id, ranks[seat.player.id]) for seat in table.seats)
            info = replace(info, remaining=len(tournament.remaining), ranks=own)
        if info != old:
            progress = progress.asking(table.id, FollowTournament(info, tournament.settings_at(level)))
    return progress


def _moment(table: Table | None) -> Hashable:
    return table and (table.hand_number, table.running is None, table.chairs.count(None))
