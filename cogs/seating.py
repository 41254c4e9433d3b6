"""Sitting down and getting up."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.client import StudBot
from bot.opponents.levels import Level
from bot.sessions import joining
from bot.storage import ledger
from bot.table.requests import Leave, SetPlaying
from bot.table.settings import Lineup
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import require_table_permissions
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler, reply_to
from bot.ui.interactions.slash import Chips, choices, slash
from bot.ui.screens import answers
from bot.ui.text.markup import lines
from cogs.base import Cog, check_table


class Seating(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.JOIN: self._at_its_own_table(self._join),
            Verb.ANTE: self._at_its_own_table(partial(self._set_playing, playing=True)),
            Verb.SIT_OUT: self._at_its_own_table(partial(self._set_playing, playing=False)),
            Verb.REBUY: self._at_its_own_table(self._rebuy),
            Verb.LEAVE: self._at_its_own_table(self._leave),
        }

    def _at_its_own_table(self, handle: Callable[[Reply], Awaitable[None]]) -> Handler:
        async def clicked(reply: Reply, named: list[str]) -> None:
            check_table(self.registry.at(reply.channel_id), named[0])
            await handle(reply)

        return clicked

    @slash("join")
    @app_commands.choices(game=choices("game", Lineup))
    async def join(
        self, interaction: discord.Interaction, buy_in: Chips | None = None, game: str | None = None
    ) -> None:
        await self._join(reply_to(interaction), buy_in, Lineup(game) if game else None)

    @slash("practice")
    @app_commands.choices(game=choices("game", Lineup), level=choices("choice-level", Level))
    async def practice(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        opponents: Range[int, 1, 7] = 3,
        level: str = Level.MEDIUM.value,
    ) -> None:
        reply = reply_to(interaction)
        require_table_permissions(reply)
        session, player_id = await joining.start_practice(
            self.registry,
            reply.place,
            reply.discord_user,
            new_id=interaction.id,
            lineup=Lineup(game) if game else None,
            opponents=opponents,
            level=Level(level),
        )
        self.offer_tokens(reply, session, player_id)
        await reply.send(reply.words("practice-started", opponents=opponents))

    @slash("ante")
    async def ante(self, interaction: discord.Interaction) -> None:
        await self._set_playing(reply_to(interaction), playing=True)

    @slash("sitout")
    async def sitout(self, interaction: discord.Interaction) -> None:
        await self._set_playing(reply_to(interaction), playing=False)

    @slash("rebuy")
    async def rebuy(self, interaction: discord.Interaction, amount: Chips | None = None) -> None:
        await self._rebuy(reply_to(interaction), amount)

    @slash("leave")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._leave(reply_to(interaction))

    async def _join(self, reply: Reply, buy_in: int | None = None, lineup: Lineup | None = None) -> None:
        if not self.registry.find(reply.channel_id):
            require_table_permissions(reply)
        session, player_id = await joining.join(
            self.registry,
            reply.place,
            reply.discord_user,
            new_id=None if reply.interaction.message else reply.interaction.id,
            buy_in=buy_in,
            lineup=lineup,
        )
        self.offer_tokens(reply, session, player_id)
        held = await ledger.balances(self.db.lookups, reply.guild_id, player_id)
        await reply.send(answers.joined(reply.words, session.view, player_id, lineup, held.wallet))

    async def _set_playing(self, reply: Reply, *, playing: bool) -> None:
        session, player_id = await self.player(reply)
        view = await session.submit(SetPlaying(player_id, playing))
        receipt = (answers.anted if playing else answers.sat_out)(reply.words, view, player_id)
        await reply.send(lines(receipt, self.posting_problem(reply, session)))

    async def _rebuy(self, reply: Reply, amount: int | None = None) -> None:
        session, player_id = await self.player(reply)
        bought = await joining.rebuy(
            self.registry, session, player_id, amount, only_if_broke=bool(reply.interaction.message)
        )
        await reply.send(answers.rebought(reply.words, session.view, player_id, bought))

    async def _leave(self, reply: Reply) -> None:
        session, player_id = await self.player(reply)
        view = await session.submit(Leave(player_id))
        await reply.send(answers.left(reply.words, view, player_id))


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Seating(bot))
