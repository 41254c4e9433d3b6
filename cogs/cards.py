"""Looking at cards: my own, the table's, a hint, and showing a winner."""

import asyncio
import random

import discord

from bot.client import StudBot
from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker.refusal import Refusal
from bot.sessions.session import Session
from bot.table.decisions import Plan
from bot.table.reasons import TableReason
from bot.table.requests import Queue, ShowCards
from bot.table.views import PrivateView
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import require_table_permissions
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import slash
from bot.ui.screens.own_cards import hint_text, private_screen
from cogs.base import Cog, check_table


def _own_view(session: Session, player_id: int) -> PrivateView:
    if view := session.private_view(player_id):
        return view
    if not session.view.find(player_id):
        raise Refusal(TableReason.NOT_SEATED)
    raise Refusal(TableReason.NOT_IN_HAND if session.view.running else TableReason.NO_HAND)


class Cards(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.CARDS: lambda reply, _: self._my_cards(reply),
            Verb.QUEUE: self._queue,
            Verb.HINT: lambda reply, _: self._hint(reply),
            Verb.SHOW: self._show,
        }

    @slash("cards")
    async def cards(self, interaction: discord.Interaction) -> None:
        await self._my_cards(reply_to(interaction))

    @slash("table")
    async def table(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        session = self.registry.at(reply.channel_id)
        require_table_permissions(reply)
        self.offer_tokens(reply, session, None)
        self.presenter(session).panel.claim_move()
        # The answer first, so that the panel is the last thing in the chat.
        await reply.send(self.posting_problem(reply, session) or reply.words("table-moved"))
        self.presenter(session).move_to_bottom()

    async def _my_cards(self, reply: Reply) -> None:
        session, player_id = await self.player(reply)
        await reply.show(
            private_screen(reply.words, _own_view(session, player_id), pictures=reply.can_attach)
        )

    async def _queue(self, reply: Reply, named: list[str]) -> None:
        table_id, hand, street, cost, plan = named
        session, player_id = await self.player(reply)
        check_table(session, table_id)
        await session.submit(
            Queue(player_id, Plan(plan) if plan else None, int(hand), int(street), int(cost))
        )
        await self._my_cards(reply)

    async def _hint(self, reply: Reply) -> None:
        session, player_id = await self.player(reply)
        if not session.view.format.traits.offers_hints:
            raise Refusal(TableReason.HINT_AT_PRACTICE)
        options, view = session.options(player_id), _own_view(session, player_id)
        # Seeded by the moment, so that asking twice gives the same advice.
        advice = await asyncio.to_thread(
            decide, view.own, Level.HARD, random.Random(repr(view.table.decision))
        )
        hint = hint_text(reply.words, advice, options)
        await reply.show(private_screen(reply.words, view, pictures=reply.can_attach, remark=hint))

    async def _show(self, reply: Reply, named: list[str]) -> None:
        session, player_id = await self.player(reply)
        check_table(session, named[0])
        await session.submit(ShowCards(player_id, int(named[1])))


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Cards(bot))
