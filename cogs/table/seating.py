"""Sitting down and getting up."""

from dataclasses import replace
from math import inf

from discord import app_commands

from bot.poker.refusal import Refusal
from bot.sessions.calls import subscribers
from bot.sessions.events.night_session import NightSession, open_night_at
from bot.sessions.table import joining, rebuys
from bot.storage import ledger
from bot.table.formats import Format
from bot.table.price import Price
from bot.table.reasons import TableReason
from bot.table.requests import Leave, PickGame, Rebuy, SetMoving, SetPlaying, SetTwist
from bot.table.settings import Lineup
from bot.tournament.reasons import TournamentReason
from bot.ui.controls.calls import PlayFromCall
from bot.ui.controls.control import Ack
from bot.ui.controls.table import (
    AcceptStakes,
    BuyAmount,
    BuyMore,
    ChooseGame,
    ChooseTwist,
    DealMeIn,
    JoinCashTable,
    JoinTable,
    LeaveTable,
    MoveSeat,
    PlayCash,
    PlayNow,
    SitOut,
)
from bot.ui.interactions.permissions import is_a_members_thread, require_a_place_for_real_chips
from bot.ui.interactions.questions import Question
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Response, handles
from bot.ui.interactions.slash import Chips, slash
from bot.ui.screens.events.event_or_cash import event_or_cash, real_or_practice
from bot.ui.screens.message import Remark, Screen
from bot.ui.screens.table import answers
from bot.ui.screens.table.calls import nobody_to_play, with_pings_offered
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog
from cogs.events.cash_night import sit_down
from cogs.events.tournament import ask_to_quit, register
from cogs.game_option import lineup_meant, suggest_games
from cogs.table.private_table import PrivateTables

_EVENT_IS_NEAR = 3600  # seconds before its start, from which Play may mean it


class Seating(Cog):
    async def cog_load(self) -> None:
        self._private_tables = PrivateTables(self)

    @slash("join", ack=Ack.SEAT)
    @app_commands.autocomplete(game=suggest_games)
    async def join(self, reply: Reply, buy_in: Chips | None = None, game: str | None = None) -> Response:
        lineup = await lineup_meant(reply.interaction, game)
        if choice := await self._event_or_cash(reply, JoinCashTable(buy_in or 0, lineup)):
            return choice
        if night := await self._night_meant(reply):
            return await sit_down(self, reply, night, buy_in=buy_in)
        here = self.registry.find(reply.channel_id)
        if here and here.view.format.traits.practice and not reply.place.parent_id:
            player_id = await self.player_id(reply) or 0
            return real_or_practice(reply.words, here.view, player_id, JoinCashTable(buy_in or 0, lineup))
        if not here and await is_a_members_thread(reply):
            return self._private_tables.offer(reply, buy_in, lineup)
        return await self._join(reply, buy_in, lineup, may_open=True)

    async def _night_meant(self, reply: Reply) -> NightSession | None:
        """The cash night that is open in this channel, unless the asker has a real seat here already."""
        view = here.view if (here := self.registry.find(reply.channel_id)) else None
        if view and view.format.traits.real_chips and view.find(await self.player_id(reply) or 0):
            return None
        return open_night_at(self.registry, reply.place, view)

    async def _event_or_cash(
        self, reply: Reply, at_the_table: JoinCashTable | PlayCash, within: float = inf
    ) -> Screen | None:
        """The question about events here that start `within` so many seconds, or have no set time."""
        here, player_id = self.registry.find(reply.channel_id), await self.player_id(reply) or 0
        in_server = self.registry.events_in(reply.guild_id)
        events = [each.view for each in in_server if each.place.channel_id == reply.channel_id]
        latest = self.registry.clock.now() + within
        events = [each for each in events if not (at := each.event.terms.schedule) or at.starts_at <= latest]
        return event_or_cash(reply.words, events, here.view if here else None, player_id, at_the_table)

    @handles
    async def _play(self, reply: Reply, tap: PlayNow | PlayCash) -> Remark | Screen | str:
        await self.require_a_channel_for_play(reply)
        if isinstance(tap, PlayNow) and (
            choice := await self._event_or_cash(reply, PlayCash(), _EVENT_IS_NEAR)
        ):
            return choice
        return await self._sit_and_deal_in(reply)

    @handles
    async def _play_from_call(self, reply: Reply, _: PlayFromCall) -> Remark | Screen | str:
        await self.require_a_channel_for_play(reply)
        self.bot.calls.check_not_just_entered(reply.place, await self.player_id(reply) or 0)
        session, here = self.bot.calls.find(reply.place), self.registry.find(reply.channel_id)
        if not ((session and session.call.met) or (here and here.view.format is Format.CASH)):
            return nobody_to_play(reply.words)
        return await self._sit_and_deal_in(reply)

    async def _sit_and_deal_in(self, reply: Reply) -> Remark | str:
        if night := await self._night_meant(reply):
            return await sit_down(self, reply, night, deal_in=True)
        here, player_id = self.registry.find(reply.channel_id), await self.player_id(reply) or 0
        if here and not here.view.format.traits.practice:
            if here.view.find(player_id):
                return await self._set_playing(reply, playing=True)
            if here.view.tournament:  # whose price the button does not name
                raise Refusal(DiscordReason.NO_CASH_TABLE_HERE)
        joined = await self._join(reply, may_open=True, real=True)
        await self._set_playing(reply, playing=True)
        return joined

    @handles
    async def _join_tapped(self, reply: Reply, tap: JoinTable) -> Remark:
        self.table(reply, tap.table_id)
        return await self._join(reply)

    @handles
    async def _join_cash_table(self, reply: Reply, tap: JoinCashTable) -> Remark | str:
        if night := await self._night_meant(reply):
            return await sit_down(self, reply, night, buy_in=tap.buy_in or None)
        if (here := self.registry.find(reply.channel_id)) and here.view.format is Format.TOURNAMENT:
            raise Refusal(TableReason.STALE)
        return await self._join(reply, tap.buy_in or None, tap.lineup, may_open=True, real=True)

    async def _join(
        self,
        reply: Reply,
        buy_in: int | None = None,
        lineup: Lineup | None = None,
        *,
        may_open: bool = False,
        real: bool = False,
    ) -> Remark:
        here = self.registry.find(reply.channel_id)
        if here is None or (real and here.view.format.traits.practice):
            here = None
            await require_a_place_for_real_chips(reply)
        elif info := here.view.tournament:
            event = self.tournament(reply, info.id)
            if buy_in not in (None, price := event.tournament.terms.buy_in):
                raise Refusal(TournamentReason.ONE_BUY_IN, amount=price)
            return Remark(await register(self, reply, event), receipt=True)
        session, reply.player_id = await joining.join(
            self.registry,
            reply.place,
            reply.discord_user,
            new_id=reply.interaction.id if may_open and not (here and reply.place.private) else None,
            buy_in=buy_in,
            lineup=lineup,
            opened_from=reply.opened_from,
            real=real,
        )
        wallet = (await ledger.balances(self.lookups, reply.guild_id, reply.player_id)).wallet
        return Remark(
            answers.joined(reply.words, session.view, reply.player_id, lineup, wallet), receipt=True
        )

    @slash("ante", ack=Ack.SEAT)
    async def ante(self, reply: Reply) -> Remark:
        return await self._set_playing(reply, playing=True)

    @slash("sitout", ack=Ack.SEAT)
    async def sitout(self, reply: Reply) -> Remark:
        return await self._set_playing(reply, playing=False)

    @handles
    async def _in_or_out(self, reply: Reply, tap: DealMeIn | AcceptStakes | SitOut) -> Remark:
        self.table(reply, tap.table_id)
        seen = tap.price if isinstance(tap, AcceptStakes) else None
        return await self._set_playing(reply, playing=not isinstance(tap, SitOut), seen=seen)

    async def _set_playing(self, reply: Reply, *, playing: bool, seen: Price | None = None) -> Remark:
        session, player_id = await self.player(reply)
        try:
            view = await session.submit(SetPlaying(player_id, playing, seen))
        except Refusal as refusal:
            if refusal.reason is not TableReason.STAKES_ROSE:
                raise
            return answers.higher_stakes(reply.words, session.view)
        receipt = answers.anted(reply.words, view, player_id) if playing else reply.words("sat-out")
        receipt = reply.words("you-are-back") if playing and view.tournament else receipt
        stakes = answers.coming_stakes(reply.words, view, accepted=seen is not None) if playing else ""
        return Remark(lines(receipt, stakes, self.posting_problem(reply)))

    @handles
    async def _choose_game(self, reply: Reply, menu: ChooseGame) -> Remark:
        session, player_id = await self.player(reply, menu.table_id)
        await session.submit(PickGame(player_id, menu.picked[0], menu.hand_before, menu.twist))
        return Remark()

    @handles
    async def _choose_twist(self, reply: Reply, menu: ChooseTwist) -> Remark:
        (session, player_id), (twist,) = await self.player(reply, menu.table_id), menu.picked
        await session.submit(SetTwist(player_id, None if twist == "none" else twist, menu.hand_before))
        return Remark()

    @handles
    async def _move(self, reply: Reply, tap: MoveSeat) -> Remark:
        session, player_id = await self.player(reply, tap.table_id)
        await session.submit(SetMoving(player_id, tap.moving))
        return Remark()

    @slash("rebuy", ack=Ack.SEAT)
    async def rebuy(self, reply: Reply, amount: Chips | None = None) -> Remark:
        return await self._rebuy(reply, amount)

    @handles
    async def _buy_more(self, reply: Reply, tap: BuyMore) -> Remark:
        self.table(reply, tap.table_id)
        return await self._rebuy(reply, None, if_stack=tap.stack or 0)

    @handles
    async def _buy_amount(self, reply: Reply, tap: BuyAmount) -> Remark:
        self.table(reply, tap.table_id)
        try:
            return await self._rebuy(reply, tap.amount, if_stack=tap.stack)
        except Refusal as refusal:
            if refusal.reason is not TableReason.WALLET_SHORT or refusal.fields["step"] != "less":
                raise
            return answers.ask_smaller_rebuy(reply.words, replace(tap, amount=int(refusal.fields["wallet"])))

    async def _rebuy(self, reply: Reply, amount: int | None, if_stack: int | None = None) -> Remark:
        session, player_id = await self.player(reply)
        bought = await rebuys.rebuy(self.registry, session, Rebuy(player_id, amount, if_stack=if_stack))
        return Remark(answers.rebought(reply.words, session.view, player_id, bought), receipt=True)

    @slash("leave", ack=Ack.SEAT)
    async def leave(self, reply: Reply) -> Remark | Question:
        return await self._leave(reply)

    @handles
    async def _leave_tapped(self, reply: Reply, tap: LeaveTable) -> Remark | Question:
        self.table(reply, tap.table_id)
        return await self._leave(reply)

    async def _leave(self, reply: Reply) -> Remark | Question:
        session, player_id = await self.player(reply)
        before = session.view
        if before.tournament and not before.format.traits.practice:
            return await ask_to_quit(reply.words, self.tournament(reply, before.tournament.id), player_id)
        left = answers.left(reply.words, before, await session.submit(Leave(player_id)), player_id)
        if await subscribers.take_offer_after_a_game(
            self.registry.db, before, reply.interaction.user.id, player_id
        ):
            return with_pings_offered(reply.words, left)
        return Remark(left)
