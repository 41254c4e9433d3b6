"""Proposing at the final table to share the prizes by the chip model, which takes everyone's yes."""

from dataclasses import replace

from bot.event.stages import Stage
from bot.poker.refusal import Refusal
from bot.poker.rules import MIN_PLAYERS
from bot.table.tournament_info import Vote
from bot.tournament.chip_model import shares_by_chip_model
from bot.tournament.progress import Progress
from bot.tournament.reasons import TournamentReason
from bot.tournament.requests import AnswerProposal, Circumstances, Propose
from bot.tournament.state import Proposal, Stacks, Tournament

SECONDS_TO_AGREE = 60
# Of play, unless someone goes out sooner. With the level clock stopped for a vote, stalling gains nothing.
SECONDS_BETWEEN_PROPOSALS = 600


def why_no_proposal(tournament: Tournament) -> Refusal | None:
    left, last = len(tournament.remaining), tournament.last_proposal
    at_final_table = tournament.stage is Stage.RUNNING and MIN_PLAYERS <= left <= tournament.terms.table_size
    obstacles = {
        "nothing": not tournament.pool,
        "early": not (at_final_table and tournament.played),
        "entries": tournament.entries_open,
        "open": tournament.proposal is not None,
    }
    if why := next((why for why, holds in obstacles.items() if holds), None):
        return Refusal(TournamentReason.NO_PROPOSAL_NOW, why=why)
    if last and last.players == left:
        seconds = last.made_at + SECONDS_BETWEEN_PROPOSALS - tournament.clock.played
        if seconds > 0:
            return Refusal(TournamentReason.PROPOSED_JUST_NOW, minutes=-(-seconds // 60))
    return None


def propose(progress: Progress, request: Propose) -> Progress:
    tournament, last = progress.tournament, progress.tournament.last_proposal
    if not tournament.is_in(request.player_id):
        raise Refusal(TournamentReason.NOT_ENTERED)
    if refusal := why_no_proposal(tournament):
        raise refusal
    proposal = Proposal(
        number=last.number + 1 if last else 1,
        made_by=request.player_id,
        made_at=tournament.clock.played,
        players=len(tournament.remaining),
        stacks=request.seen,
        agreed=(request.player_id,),
    )
    return progress.changing(last_proposal=proposal)


def answer(progress: Progress, request: AnswerProposal) -> Progress:
    tournament, proposal = progress.tournament, progress.tournament.proposal
    if proposal is None or proposal.number != request.number:
        raise Refusal(TournamentReason.PROPOSAL_CLOSED, why="over")
    if proposal.ends_at is None:
        raise Refusal(TournamentReason.PROPOSAL_CLOSED, why="paused" if progress.paused else "over")
    if not tournament.is_in(request.player_id):
        raise Refusal(TournamentReason.NOT_IN_THE_PROPOSAL)
    if not request.agrees:
        return progress.changing(last_proposal=replace(proposal, closed=True, refused_by=request.player_id))
    agreed = tuple(dict.fromkeys((*proposal.agreed, request.player_id)))
    return progress.changing(last_proposal=replace(proposal, agreed=agreed))


def follow_proposal(progress: Progress, world: Circumstances) -> Progress:
    """The vote opens between hands, and its minute starts afresh after an outage or a pause.

    A yes counts only for the stacks that it was given to.
    """
    tournament, proposal = progress.tournament, progress.tournament.proposal
    if proposal is None or not progress.between_hands:
        return progress
    if proposal.ends_at is None and proposal.stacks != tournament.stacks:
        proposal = replace(proposal, stacks=tournament.stacks, agreed=(), players=len(tournament.remaining))
    if progress.paused or not world.reachable:
        proposal = replace(proposal, ends_at=None)
    elif proposal.ends_at is None:
        proposal = replace(proposal, ends_at=world.now + SECONDS_TO_AGREE)
    elif world.now >= proposal.ends_at or proposal.stacks != tournament.stacks:
        proposal = replace(proposal, closed=True)
    return progress.changing(last_proposal=proposal)


def shares(tournament: Tournament) -> Stacks:
    """The prize that each who is still in would get by a prize split now, the largest first."""
    ids, stacks = zip(*tournament.stacks, strict=True)
    worth = zip(ids, shares_by_chip_model(stacks, tournament.prizes), strict=True)
    return tuple(sorted(worth, key=lambda each: -each[1]))


def open_vote(tournament: Tournament) -> Vote | None:
    proposal = tournament.proposal
    if proposal is None or proposal.ends_at is None:
        return None
    return Vote(
        proposal.number,
        shares(tournament),
        proposal.agreed,
        tournament.terms.bounty,
        tournament.share_taken_back,
    )


def is_agreed(tournament: Tournament) -> bool:
    proposal = tournament.proposal
    return bool(proposal and proposal.ends_at and len(proposal.agreed) == len(tournament.remaining))
