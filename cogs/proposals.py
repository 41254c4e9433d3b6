"""Proposing a deal at the final table, and voting on it."""

from functools import partial

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions.events import tournaments
from bot.sessions.events.tournament_session import TournamentSession
from bot.tournament.proposals import why_no_proposal
from bot.tournament.reasons import TournamentReason
from bot.tournament.requests import AnswerProposal, Propose
from bot.tournament.state import Stacks
from bot.ui.interactions.confirmations import Question
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.reply import Reply
from bot.ui.screens.events.prize_split import ask_to_propose, made, proposed
from bot.ui.screens.message import Remark
from cogs.base import Cog


class Proposals(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {Verb.PROPOSE: self._ask, Verb.VOTE: self.tapped(self._vote, anew=False)}

    async def _ask(self, reply: Reply, named: list[str]) -> None:
        session = tournaments.with_id(self.registry, reply.guild_id, int(named[0]))
        tournament = session.tournament
        if not tournament.is_in(await self.player_id(reply) or 0):
            raise Refusal(TournamentReason.NOT_IN_THE_PROPOSAL)
        if refusal := why_no_proposal(tournament):
            raise refusal
        answers = {reply.words("button-do-propose"): partial(self._propose, session, tournament.stacks)}
        await self.bot.confirmations.send(reply, Question(ask_to_propose(reply.words, tournament), answers))

    async def _propose(self, session: TournamentSession, seen: Stacks, reply: Reply) -> str:
        after = (await session.submit(Propose(await self.player_id(reply) or 0, seen))).tournament
        return proposed(reply.words, after)

    async def _vote(self, reply: Reply, named: list[str]) -> Remark:
        session, player_id = (
            tournaments.with_id(self.registry, reply.guild_id, int(named[0])),
            await self.player_id(reply) or 0,
        )
        after = (await session.submit(AnswerProposal(player_id, int(named[1]), named[2] == "1"))).tournament
        if after.conclusion:
            return Remark(made(reply.words, after.entrant(player_id)), receipt=True)
        return Remark()


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Proposals(bot))
