"""The seat's other uses: my cards, the table, choosing ahead, a hint, showing a winner and skipping."""

import discord

from bot.client import StudBot
from bot.opponents.hints import hint
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.table.decisions import Plan
from bot.table.reasons import TableReason
from bot.table.requests import Queue, ShowCards, Skip
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import require_table_permissions
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import slash
from bot.ui.screens.message import Remark
from bot.ui.screens.table.hints import hint_text
from bot.ui.screens.table.seat_buttons import more_buttons
from cogs.base import Cog, check_table


class Cards(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.CARDS: self.tapped(lambda reply, _: self._my_cards(reply)),
            Verb.MORE: self.tapped(self._more),
            Verb.QUEUE: self.tapped(self._queue),
            Verb.HINT: self.tapped(self._hint),
            Verb.SHOW: self.tapped(self._show, anew=False),
            Verb.SKIP: self.tapped(self._skip, anew=False),
        }

    @slash("cards")
    async def cards(self, interaction: discord.Interaction) -> None:
        await self.typed(interaction, self._my_cards)

    @slash("table")
    async def table(self, interaction: discord.Interaction) -> None:
        await self.typed(interaction, self._move_table)

    async def _move_table(self, reply: Reply) -> Remark:
        session = self.registry.at(reply.channel_id)
        await require_table_permissions(reply)
        self.presenter(session).panel.claim_move()
        self.presenter(session).move_to_bottom()
        return Remark(self.posting_problem(reply, session) or reply.words("table-moved"), receipt=True)

    async def _my_cards(self, reply: Reply) -> Remark:
        session, player_id = await self.player(reply)
        if not session.view.find(player_id):
            raise Refusal(TableReason.NOT_SEATED)
        if session.view.running and not session.private_view(player_id):
            raise Refusal(TableReason.NOT_IN_HAND)
        return Remark()

    async def _more(self, reply: Reply, _named: list[str]) -> Remark:
        session, player_id = await self.player(reply)
        seat = session.view.find(player_id)
        if seat is None:
            raise Refusal(TableReason.NOT_SEATED)
        return Remark(buttons=more_buttons(reply.words, session.view, seat, session.private_view(player_id)))

    async def _queue(self, reply: Reply, named: list[str]) -> Remark:
        table_id, hand, street, cost, plan = named
        session, player_id = await self.player(reply)
        check_table(session, table_id)
        with session.holding_turn():
            await session.submit(
                Queue(player_id, Plan(plan) if plan else None, int(hand), int(street), int(cost))
            )
        return Remark()

    async def _hint(self, reply: Reply, _named: list[str]) -> Remark:
        session, player_id = await self.player(reply)
        if not session.view.format.traits.practice:
            raise Refusal(TableReason.HINT_AT_PRACTICE)
        options, view = session.options(player_id), session.private_view(player_id)
        if view is None:
            raise Refusal(TableReason.NOT_IN_HAND)
        with self.limited(reply, Activity.HINT):
            advice = await self.workers.when_spare(hint, view.own, session.practice_notes.now)
        session.options(player_id, view.table.decision)
        return Remark(hint_text(reply.words, advice, options))

    async def _show(self, reply: Reply, named: list[str]) -> Remark:
        session, player_id = await self.player(reply)
        check_table(session, named[0])
        await session.submit(ShowCards(player_id, int(named[1])))
        return Remark(reply.words("you-show"))

    async def _skip(self, reply: Reply, named: list[str]) -> Remark:
        session, player_id = await self.player(reply)
        check_table(session, named[0])
        await session.submit(Skip(player_id, int(named[1])))
        return Remark()


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Cards(bot))
