"""Entering and leaving a tournament, and its start."""

from dataclasses import replace

from bot.event.reasons import EventReason
from bot.event.requests import Quit
from bot.event.stages import Stage
from bot.poker.refusal import Refusal
from bot.poker.rules import MIN_PLAYERS
from bot.table.accounts import MINT, Purpose, Transfer, check_range, pool_of, wallet_of
from bot.table.reasons import TableReason
from bot.table.requests import Leave, Rename
from bot.tournament import state
from bot.tournament.progress import Progress
from bot.tournament.reasons import TournamentReason
from bot.tournament.requests import Create, Enter
from bot.tournament.state import Entrant, Terms, Tournament


def check_terms(terms: Terms) -> None:
    check_range("buy_in", terms.buy_in, 0)
    check_range("added", terms.added, 0)
    check_range("seats", terms.seats, MIN_PLAYERS, state.MAX_ENTRANTS)
    check_range("minutes", terms.minutes, state.MIN_MINUTES, state.MAX_MINUTES)
    check_range("late_levels", terms.late_levels, int(terms.re_entry), state.MAX_LATE_LEVELS)
    check_range("stack", terms.starting_stack, state.MIN_STACK, state.MAX_STACK)
    check_range("level_minutes", terms.level_minutes or 1, 1, state.MAX_LEVEL_MINUTES)
    if not 0 <= terms.bounty <= terms.buy_in:
        raise Refusal(TournamentReason.BOUNTY_TOO_LARGE, bounty=terms.bounty, amount=terms.buy_in)
    if terms.winner_takes_all and len(terms.payouts) > 1:
        raise Refusal(TournamentReason.TWO_PAYOUTS)


def create(progress: Progress, request: Create) -> Progress:
    tournament = progress.tournament
    check_terms(tournament.terms)
    progress = progress.changing(entrants=tuple(map(Entrant, request.entrants)))
    return progress.paying(Transfer(MINT, pool_of(tournament.id), tournament.terms.added, Purpose.ADDED))


def enter(progress: Progress, request: Enter) -> Progress:
    tournament, player = progress.tournament, request.player
    earlier, buy_in = tournament.find(player.id), tournament.terms.buy_in
    if refusal := why_not_enter(tournament, player.id):
        raise refusal
    if request.wallet < buy_in:
        raise Refusal(TableReason.WALLET_SHORT, wallet=request.wallet, amount=buy_in, least=buy_in)
    stack = tournament.terms.starting_stack if tournament.stage is Stage.RUNNING else 0
    if earlier:
        again = Entrant(player, earlier.entries + 1, stack, earlier.moves, bounties=earlier.bounties)
        progress = progress.with_entrants(again)
    else:
        progress = progress.changing(entrants=(*tournament.entrants, Entrant(player, stack=stack)))
    return progress.paying(Transfer(wallet_of(player.id), pool_of(tournament.id), buy_in, Purpose.ENTRY))


def why_not_enter(tournament: Tournament, player_id: int) -> Refusal | None:
    earlier, terms = tournament.find(player_id), tournament.terms
    if earlier and earlier.out is None:
        return Refusal(TournamentReason.ALREADY_ENTERED)
    if earlier and (earlier.quit or not terms.re_entry or earlier.entries >= state.MAX_ENTRIES_EACH):
        why = "quit" if earlier.quit else "used" if terms.re_entry else "none"
        return Refusal(TournamentReason.NO_RE_ENTRY, why=why, most=state.MAX_ENTRIES_EACH - 1)
    if player_id in tournament.barred:
        return Refusal(TournamentReason.KICKED_A_PLAYER)
    if not earlier and not tournament.free_seats:
        return Refusal(EventReason.FULL, seats=terms.seats, stage=tournament.stage.value)
    return None if tournament.entries_open else Refusal(TournamentReason.ENTRIES_CLOSED)


def who_may_re_enter(tournament: Tournament) -> list[Entrant]:
    return [each for each in tournament.entrants if not why_not_enter(tournament, each.player.id)]


def withdraw(progress: Progress, player_id: int) -> Progress:
    tournament = progress.tournament
    if not tournament.is_in(player_id):
        raise Refusal(TournamentReason.NOT_ENTERED)
    if tournament.stage is not Stage.REGISTERING:
        raise Refusal(TournamentReason.ALREADY_STARTED)
    others = tuple(each for each in tournament.entrants if each.player.id != player_id)
    refund = Transfer(pool_of(tournament.id), wallet_of(player_id), tournament.terms.buy_in, Purpose.REFUND)
    replaced = tuple(each for each in tournament.replaced if each.player_id != player_id)
    return progress.changing(entrants=others, replaced=replaced).paying(refund)


def quit_(progress: Progress, request: Quit) -> Progress:
    """They get their place once their hand is over."""
    tournament, player_id = progress.tournament, request.player_id
    entrant = tournament.find(player_id)
    if entrant is None or entrant.out is not None:
        raise Refusal(TournamentReason.TARGET_NOT_ENTERED if request.kicked else TournamentReason.NOT_ENTERED)
    if tournament.stage is Stage.REGISTERING:
        return withdraw(progress, player_id)
    if request.by and request.by not in tournament.barred:
        progress = progress.changing(barred=(*tournament.barred, request.by))
    if table := progress.table_of(player_id):
        progress = progress.asking(table.id, Leave(player_id, request.kicked))
    return progress.with_entrants(replace(entrant, quit=True))


def rename(progress: Progress, player_id: int, name: str) -> Progress:
    if (entrant := progress.tournament.find(player_id)) is None:
        raise Refusal(TournamentReason.NOT_ENTERED)
    for table in progress.tables.values():
        if any(visit.player.id == player_id for visit in table.recap.visits):
            progress = progress.asking(table.id, Rename(player_id, name))
    return progress.with_entrants(replace(entrant, player=replace(entrant.player, name=name)))


def start(progress: Progress) -> Progress:
    tournament = progress.tournament
    entrants, terms = tournament.entrants, tournament.terms
    if tournament.stage is not Stage.REGISTERING:
        raise Refusal(TournamentReason.ALREADY_STARTED)
    if len(entrants) < MIN_PLAYERS:
        raise Refusal(TournamentReason.TOO_FEW)
    return progress.changing(
        stage=Stage.RUNNING,
        fixed_plan=terms.plan_for(len(entrants)),
        entrants=tuple(replace(each, stack=terms.starting_stack) for each in entrants),
    )
