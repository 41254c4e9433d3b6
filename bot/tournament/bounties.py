"""Bounties: the part of each buy-in that goes to whoever takes that player's last chips."""

from dataclasses import replace

from bot.poker.events import Awarded
from bot.table.accounts import Purpose, Transfer, pool_of, wallet_of
from bot.table.outcome import FinishedHand
from bot.tournament.prizes import shared
from bot.tournament.progress import Progress
from bot.tournament.state import MAX_ENTRANTS


def pay_knock_outs(progress: Progress) -> Progress:
    """For the hands that this step has finished."""
    if not progress.tournament.terms.bounty:
        return progress
    for hand in filter(None, (outcome.finished for outcome in progress.outcomes.values())):
        for seat, stack in enumerate(hand.record.finishing_stacks):
            if not stack:
                progress = pay_bounty(progress, hand.player_ids[seat], _beaten_by(hand, seat))
    return progress


def _beaten_by(hand: FinishedHand, seat: int) -> tuple[int, ...]:
    """The winners of the last pot that this seat was in. A split pot lists its high half first."""
    pots = [event for event in hand.record.events if isinstance(event, Awarded) and seat in event.claimants]
    shares = pots[-1].shares
    return tuple(hand.player_ids[each.seat] for each in shares if each.ranking == shares[0].ranking)


def pay_bounty(progress: Progress, player_id: int, winner_ids: tuple[int, ...]) -> Progress:
    """The bounty on one player, unless it is gone already."""
    tournament = progress.tournament
    hunted = tournament.entrant(player_id)
    if not tournament.terms.bounty or hunted.bounty_to is not None:
        return progress
    progress = progress.with_entrants(replace(hunted, bounty_to=winner_ids))
    amounts = shared(tournament.terms.bounty, [1] * len(winner_ids))
    for winner_id, amount in zip(winner_ids, amounts, strict=True):
        winner = progress.tournament.entrant(winner_id)
        progress = progress.with_entrants(replace(winner, bounties=winner.bounties + amount))
        progress = progress.paying(
            Transfer(pool_of(tournament.id), wallet_of(winner_id), amount, Purpose.BOUNTY)
        )
    return progress


def forfeit_bounty(progress: Progress, player_id: int) -> Progress:
    """That of someone who has quit, and has just been given their place, joins the prizes still open."""
    tournament = progress.tournament
    if not tournament.terms.bounty:
        return progress
    open_places = MAX_ENTRANTS if tournament.entries_open else len(tournament.remaining)
    progress = progress.with_entrants(replace(tournament.entrant(player_id), bounty_to=()))
    return progress.changing(forfeits=(*tournament.forfeits, open_places))
