"""Sitting down and getting up."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands

from bot.client import StudBot
from bot.event.requests import Quit
from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.sessions.events import tournaments
from bot.sessions.table import joining, rebuys
from bot.storage import ledger
from bot.table.price import Price
from bot.table.reasons import TableReason
from bot.table.requests import Leave, PickGame, Rebuy, SetMoving, SetPlaying
from bot.table.settings import Lineup
from bot.tournament.reasons import TournamentReason
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.interactions.permissions import is_a_members_thread, may_speak, require_a_place_for_real_chips
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Handler, reply_to
from bot.ui.interactions.slash import Chips, choices, slash
from bot.ui.screens.events.event_or_cash import event_or_cash
from bot.ui.screens.message import Remark, Screen
from bot.ui.screens.table import answers
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, check_table
from cogs.private_table import PrivateTables


class Seating(Cog):
    async def cog_load(self) -> None:
        self._private_tables = PrivateTables(self)
        self.bot.router.handlers |= {
            Verb.JOIN: self._at_its_own_table(self._join),
            Verb.ANTE: self.tapped(self._ante_tapped),
            Verb.SIT_OUT: self._at_its_own_table(partial(self._set_playing, playing=False)),
            Verb.PICK_GAME: self.tapped(self._pick_game),
            Verb.REBUY: self.tapped(self._rebuy_tapped),
            Verb.CASH_TABLE: self.tapped(self._cash_table_tapped),
            Verb.PLAY: self._play_tapped,
            Verb.MOVE_SEAT: self.tapped(self._move_tapped),
            Verb.LEAVE: self._at_its_own_table(self._leave),
        }

    def _at_its_own_table(self, work: Callable[[Reply], Awaitable[Remark]]) -> Handler:
        async def clicked(reply: Reply, named: list[str]) -> Remark:
            check_table(self.registry.at(reply.channel_id), named[0])
            return await work(reply)

        return self.tapped(clicked)

    @slash("join")
    @app_commands.choices(game=choices("game", Lineup))
    async def join(
        self, interaction: discord.Interaction, buy_in: Chips | None = None, game: str | None = None
    ) -> None:
        reply, lineup = reply_to(interaction), Lineup(game) if game else None
        if choice := await self._event_or_cash(reply, buy_in, game):
            await reply.send(choice)
        elif not self.registry.find(reply.channel_id) and await is_a_members_thread(reply):
            await self.bot.confirmations.send(reply, self._private_tables.offer(reply, buy_in, lineup))
        else:
            await self.typed(interaction, partial(self._join, buy_in=buy_in, lineup=lineup, may_open=True))

    async def _event_or_cash(
        self, reply: Reply, buy_in: int | None = None, game: str | None = None
    ) -> Screen | None:
        here, player_id = self.registry.find(reply.channel_id), await self.player_id(reply) or 0
        events = [
            each.view
            for each in self.registry.events_in(reply.guild_id)
            if each.place.channel_id == reply.channel_id
        ]
        cash = custom_id(Verb.CASH_TABLE, buy_in or 0, game or "")
        return event_or_cash(reply.words, events, here.view if here else None, player_id, cash)

    async def _play_tapped(self, reply: Reply, named: list[str]) -> None:
        """The welcome's button, which is `/join` and `/ante` in one."""
        if may_speak(reply) and (choice := await self._event_or_cash(reply)):
            await reply.send(choice)
        else:
            await self.tapped(self._play)(reply, named)

    async def _play(self, reply: Reply, _named: list[str]) -> Remark:
        await self.require_a_channel_for_play(reply)
        here, player_id = self.registry.find(reply.channel_id), await self.player_id(reply) or 0
        if here and here.view.find(player_id):
            if here.view.format.traits.practice:
                raise Refusal(DiscordReason.PRACTISING_HERE)
            return await self._set_playing(reply, playing=True)
        if here and here.view.tournament:  # whose price the button does not name
            raise Refusal(DiscordReason.NO_CASH_TABLE_HERE)
        joined = await self._join(reply, may_open=True)
        await self._set_playing(reply, playing=True)
        return joined

    async def _cash_table_tapped(self, reply: Reply, named: list[str]) -> Remark:
        if (here := self.registry.find(reply.channel_id)) and here.view.tournament:
            raise Refusal(TableReason.STALE)
        return await self._join(
            reply, int(named[0]) or None, Lineup(named[1]) if named[1] else None, may_open=True
        )

    @slash("ante")
    async def ante(self, interaction: discord.Interaction) -> None:
        await self.typed(interaction, partial(self._set_playing, playing=True))

    @slash("sitout")
    async def sitout(self, interaction: discord.Interaction) -> None:
        await self.typed(interaction, partial(self._set_playing, playing=False))

    @slash("rebuy")
    async def rebuy(self, interaction: discord.Interaction, amount: Chips | None = None) -> None:
        await self.typed(interaction, partial(self._rebuy, amount=amount))

    @slash("leave")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.typed(interaction, self._leave)

    async def _join(
        self, reply: Reply, buy_in: int | None = None, lineup: Lineup | None = None, *, may_open: bool = False
    ) -> Remark:
        if (here := self.registry.find(reply.channel_id)) is None:
            await require_a_place_for_real_chips(reply)
        elif info := here.view.tournament:
            event = tournaments.with_id(self.registry, reply.guild_id, info.id)
            if buy_in not in (None, price := event.tournament.terms.buy_in):
                raise Refusal(TournamentReason.ONE_BUY_IN, amount=price)
            reply.player_id, wallet = await tournaments.enter(self.registry, event, reply.discord_user)
            return Remark(answers.registered(reply.words, event.view, reply.player_id, wallet), receipt=True)
        session, player_id = await joining.join(
            self.registry,
            reply.place,
            reply.discord_user,
            new_id=reply.interaction.id if may_open and not (here and reply.place.private) else None,
            buy_in=buy_in,
            lineup=lineup,
            opened_from=reply.opened_from,
        )
        reply.player_id = player_id
        held = await ledger.balances(self.db.lookups, reply.guild_id, player_id)
        return Remark(answers.joined(reply.words, session.view, player_id, lineup, held.wallet), receipt=True)

    async def _ante_tapped(self, reply: Reply, named: list[str]) -> Remark:
        check_table(self.registry.at(reply.channel_id), named[0])
        return await self._set_playing(
            reply, playing=True, seen=Price.named(named[1:]) if named[1:] else None
        )

    async def _set_playing(self, reply: Reply, *, playing: bool, seen: Price | None = None) -> Remark:
        session, player_id = await self.player(reply)
        view = await session.submit(SetPlaying(player_id, playing, seen))
        receipt = answers.anted(reply.words, view, player_id) if playing else reply.words("sat-out")
        receipt = reply.words("you-are-back") if playing and view.tournament else receipt
        return Remark(lines(receipt, self.posting_problem(reply, session)))

    async def _pick_game(self, reply: Reply, named: list[str]) -> Remark:
        session, player_id = await self.player(reply)
        check_table(session, named[0])
        await session.submit(PickGame(player_id, Game(reply.picked[0]), int(named[1])))
        return Remark()

    async def _move_tapped(self, reply: Reply, named: list[str]) -> Remark:
        session, player_id = await self.player(reply)
        check_table(session, named[0])
        await session.submit(SetMoving(player_id, named[1] == "1"))
        return Remark()

    async def _rebuy_tapped(self, reply: Reply, named: list[str]) -> Remark:
        check_table(self.registry.at(reply.channel_id), named[0])
        return await self._rebuy(reply, None, if_stack=int(named[1]) if named[1:] else 0)

    async def _rebuy(self, reply: Reply, amount: int | None, if_stack: int | None = None) -> Remark:
        session, player_id = await self.player(reply)
        bought = await rebuys.rebuy(self.registry, session, Rebuy(player_id, amount, if_stack=if_stack))
        return Remark(answers.rebought(reply.words, session.view, player_id, bought), receipt=True)

    async def _leave(self, reply: Reply) -> Remark:
        session, player_id = await self.player(reply)
        before = session.view
        if before.tournament and not before.format.traits.practice:
            event = tournaments.with_id(self.registry, reply.guild_id, before.tournament.id)
            return answers.ask_to_quit(reply.words, event.foresee(Quit(player_id)), player_id)
        return Remark(answers.left(reply.words, before, await session.submit(Leave(player_id)), player_id))


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Seating(bot))
