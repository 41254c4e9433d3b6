"""The seat's other uses: my cards, the table, choosing ahead, a hint, showing a winner and skipping."""

from bot.opponents.hints import hint
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.table.reasons import TableReason
from bot.table.requests import Queue, ShowCards, Skip
from bot.ui.controls.control import Ack
from bot.ui.controls.table import AskHint, More, MyCards, QueueAction, ShowHand, SkipResult
from bot.ui.interactions.permissions import require_table_permissions
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.screens.message import Remark
from bot.ui.screens.table.hints import hint_text
from bot.ui.screens.table.seat_buttons import more_buttons
from cogs.base import Cog


class Cards(Cog):
    @slash("table", ack=Ack.SEAT)
    async def move_table(self, reply: Reply) -> Remark:
        presenter = self.bot.presenters.of(self.table(reply).view)
        await require_table_permissions(reply)
        presenter.panel.claim_move()
        presenter.move_to_bottom()
        return Remark(self.posting_problem(reply) or reply.words("table-moved"), receipt=True)

    @slash("cards", ack=Ack.SEAT)
    async def cards(self, reply: Reply) -> Remark:
        return await self._my_cards(reply, MyCards())

    @handles
    async def _my_cards(self, reply: Reply, _: MyCards) -> Remark:
        session, player_id = await self.player(reply)
        if not session.view.find(player_id):
            raise Refusal(TableReason.NOT_SEATED)
        if session.view.running and not session.private_view(player_id):
            raise Refusal(TableReason.NOT_IN_HAND)
        return Remark()

    @handles
    async def _more(self, reply: Reply, _: More) -> Remark:
        session, player_id = await self.player(reply)
        seat = session.view.find(player_id)
        if seat is None:
            raise Refusal(TableReason.NOT_SEATED)
        return Remark(buttons=more_buttons(reply.words, session.view, seat, session.private_view(player_id)))

    @handles
    async def _queue(self, reply: Reply, tap: QueueAction) -> Remark:
        session, player_id = await self.player(reply, tap.table_id)
        await session.submit(Queue(player_id, tap.plan, tap.hand, tap.street, tap.cost))
        return Remark()

    @handles
    async def _hint(self, reply: Reply, _: AskHint) -> Remark:
        session, player_id = await self.player(reply)
        if not session.view.format.traits.practice:
            raise Refusal(TableReason.HINT_AT_PRACTICE)
        options, view = session.options(player_id), session.private_view(player_id)
        if view is None:
            raise Refusal(TableReason.NOT_IN_HAND)
        with self.limited(reply, Activity.HINT):
            advice = await self.workers.when_spare(hint, view.own, session.practice_notes.now)
        session.options(player_id, view.table.decision)  # refuses if the turn has passed meanwhile
        return Remark(hint_text(reply.words, advice, options))

    @handles
    async def _show(self, reply: Reply, tap: ShowHand) -> Remark:
        session, player_id = await self.player(reply, tap.table_id)
        await session.submit(ShowCards(player_id, tap.hand))
        return Remark(reply.words("you-show"))

    @handles
    async def _skip(self, reply: Reply, tap: SkipResult) -> Remark:
        session, player_id = await self.player(reply, tap.table_id)
        await session.submit(Skip(player_id, tap.hand))
        return Remark()
