"""Going out, places and prizes, and the ways that a tournament ends."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from bot.event.stages import Conclusion, Stage
from bot.poker.refusal import Refusal
from bot.table.accounts import MINT, Purpose, Transfer, pool_of, wallet_of
from bot.table.pause_and_close import abandon
from bot.table.requests import Abandon, Unseat
from bot.table.state import Table
from bot.table.status import Ending, News
from bot.tournament.bounties import forfeit_bounty, pay_bounty, pay_knock_outs
from bot.tournament.chip_model import shares_by_chip_model
from bot.tournament.prizes import shared
from bot.tournament.progress import Progress
from bot.tournament.reasons import TournamentReason
from bot.tournament.state import Entrant


def count_chips(progress: Progress, tables: Sequence[Table]) -> Progress:
    """Copies these tables' stacks, who is absent, and whether they have finished a hand."""
    if not progress.tournament.played and any(table.recap.hands for table in tables):
        progress = progress.changing(played=True)
    seats = {seat.player.id: seat for table in tables for seat in table.seats}
    changed = [
        replace(
            each,
            stack=seat.stack,
            absent=not seat.playing,
            last_stack=0 if seat.stack else each.stack or each.last_stack,
        )
        for each in progress.tournament.entrants
        if (seat := seats.get(each.player.id)) and (seat.stack, seat.playing) != (each.stack, not each.absent)
    ]
    return progress.with_entrants(*changed)


def close_table(progress: Progress, table_id: int, ending: Ending) -> Progress:
    """Its hand is void, or paid if no decision was left in it."""
    progress = count_chips(progress, [abandon(progress.tables[table_id], ending).table])
    return progress.asking(table_id, Abandon(ending))


def give_places(progress: Progress) -> Progress:
    """Losers go before those who quit, so that someone who wins the last hand and leaves has still won."""
    broke = [each for each in progress.tournament.remaining if not each.stack]
    progress = _placed(progress, broke, lambda each: each.last_stack)
    quitters = [each for each in progress.tournament.remaining if each.quit]
    for entrant in sorted(quitters, key=lambda each: each.stack):
        table, tournament = progress.table_of(entrant.player.id), progress.tournament
        if len(tournament.remaining) > 1 and not (table and table.in_hand(entrant.player.id)):
            progress = progress.changing(chips_removed=tournament.chips_removed + entrant.stack)
            progress = _placed(progress, [replace(entrant, stack=0)], lambda _: 0)
            progress = forfeit_bounty(progress, entrant.player.id)
    return progress


def _placed(progress: Progress, entrants: Sequence[Entrant], merit: Callable[[Entrant], int]) -> Progress:
    """They take the lowest open places, in order of merit."""
    last = max((each.out or 0 for each in progress.tournament.entrants), default=0) if entrants else 0
    groups = enumerate(groupby(sorted(entrants, key=merit), merit), last + 1)
    return progress.with_entrants(*(replace(each, out=out) for out, (_, equals) in groups for each in equals))


def unseat_those_out(progress: Progress) -> Progress:
    gone = {each.player.id: each for each in progress.tournament.entrants if not each.stack}
    for table in progress.tables.values():
        for entrant in (gone[seat.player.id] for seat in table.seats if seat.player.id in gone):
            place = progress.tournament.place_of(entrant) or 0
            progress = progress.asking(table.id, Unseat(entrant.player.id, News.OUT, place))
    return progress


def pay_prizes(progress: Progress) -> Progress:
    """Only once entries have closed, since each changes the places and prizes, and a hand has finished."""
    tournament = progress.tournament
    due = [each for each in tournament.entrants if each.out and each.prize is None]
    if not due or tournament.entries_open or not tournament.played:
        return progress
    ranks, prizes = tournament.ranks(), tournament.prizes
    for place in {ranks[each.player.id] for each in due}:
        equals = [each for each in due if ranks[each.player.id] == place]
        amount = sum(prizes[place - 1 : place - 1 + len(equals)])
        progress = _paid(progress, equals, shared(amount, [1] * len(equals)))
    return progress


def _paid(progress: Progress, entrants: Sequence[Entrant], amounts: Sequence[int]) -> Progress:
    pool = pool_of(progress.tournament.id)
    paid = [replace(each, prize=amount) for each, amount in zip(entrants, amounts, strict=True)]
    transfers = (Transfer(pool, wallet_of(each.player.id), each.prize or 0, Purpose.PRIZE) for each in paid)
    return progress.with_entrants(*paid).paying(*transfers)


def finish(
    progress: Progress, how: Conclusion = Conclusion.BY_CHIPS, unplayed: Conclusion = Conclusion.UNPLAYED
) -> Progress:
    """Those still in keep their own bounties, and share the prizes that are left by the chip model."""
    if progress.tournament.stage is Stage.REGISTERING:
        raise Refusal(TournamentReason.NOT_STARTED)
    progress = _closed(progress)
    if not progress.tournament.played:
        return refund(progress, unplayed)
    progress = pay_prizes(give_places(pay_knock_outs(progress)))
    left = progress.tournament.remaining
    shares = shares_by_chip_model([each.stack for each in left], progress.tournament.prizes)
    progress = _paid(progress, left, shares)
    progress = _placed(progress, progress.tournament.remaining, lambda each: each.stack)
    for player_id in (each.player.id for each in left):
        progress = pay_bounty(progress, player_id, (player_id,))
    return progress.changing(conclusion=Conclusion.WON if len(left) == 1 else how)


def refund(progress: Progress, conclusion: Conclusion) -> Progress:
    tournament = progress.tournament
    if tournament.paid_out:
        raise Refusal(TournamentReason.PRIZE_PAID)
    pool, buy_in = pool_of(tournament.id), tournament.terms.buy_in
    refunds = (
        Transfer(pool, wallet_of(each.player.id), each.entries * buy_in, Purpose.REFUND)
        for each in tournament.entrants
    )
    added = Transfer(pool, MINT, tournament.terms.added, Purpose.REFUND)
    if tournament.channel_lost and conclusion in (Conclusion.TOO_FEW, Conclusion.TOO_LATE):
        conclusion = Conclusion.NO_TABLE  # they could not see its lobby
    ending = Ending.IDLE if conclusion is Conclusion.IDLE else Ending.TOURNAMENT_OVER
    return _closed(progress, ending).changing(conclusion=conclusion).paying(*refunds, added)


def _closed(progress: Progress, ending: Ending = Ending.TOURNAMENT_OVER) -> Progress:
    for table_id in progress.tables:
        progress = close_table(progress, table_id, ending)
    return progress.changing(stage=Stage.OVER, clock=replace(progress.tournament.clock, since=None))
