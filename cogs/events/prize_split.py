"""Proposing at the final table to split the prizes, and voting on it."""

from bot.poker.refusal import Refusal
from bot.tournament.proposals import why_no_proposal
from bot.tournament.reasons import TournamentReason
from bot.tournament.requests import AnswerProposal, Propose
from bot.ui.controls.events import ProposeSplit, VoteOnSplit
from bot.ui.interactions.questions import Question
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.events.prize_split import ask_to_propose, made, proposed
from bot.ui.screens.message import Remark
from cogs.base import Cog


class PrizeSplit(Cog):
    @handles
    async def _ask(self, reply: Reply, tap: ProposeSplit) -> Question:
        session, player_id = self.tournament(reply, tap.event_id), await self.player_id(reply) or 0
        tournament, words = session.tournament, reply.words
        if not tournament.is_in(player_id):
            raise Refusal(TournamentReason.NOT_IN_THE_PROPOSAL)
        if refusal := why_no_proposal(tournament):
            raise refusal

        async def propose(_: Reply) -> str:
            return proposed(words, (await session.submit(Propose(player_id, tournament.stacks))).tournament)

        return Question(ask_to_propose(words, tournament), {words("button-do-propose"): propose})

    @handles
    async def _vote(self, reply: Reply, tap: VoteOnSplit) -> Remark:
        session, player_id = self.tournament(reply, tap.event_id), await self.player_id(reply) or 0
        after = (await session.submit(AnswerProposal(player_id, tap.proposal, tap.agrees))).tournament
        return Remark(made(reply.words, after, player_id), receipt=True) if after.conclusion else Remark()
