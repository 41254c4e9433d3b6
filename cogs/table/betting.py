"""Acting in a hand. Commands, buttons and the amount box all end in the same request."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.poker.actions import ALL_IN, CALL, CHECK, FOLD, Action, Intent
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.table.accounts import MAX_CHIPS
from bot.table.decisions import Decision
from bot.table.requests import Act, UseTimeBank
from bot.table.seats import TIME_BANK_SECONDS
from bot.ui.controls.table import AmountForm, AskAmount, ConfirmAction, TakeAction, UseTime
from bot.ui.interactions.reply import Reply, discord_user_of
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import Chips, slash, words_for
from bot.ui.screens.message import Remark
from bot.ui.screens.table import answers
from bot.ui.screens.table.action_buttons import amount_form, confirmation_for, wager_choices, which_amount
from bot.ui.text import amounts
from cogs.base import Cog


class Betting(Cog):
    async def _suggest(self, interaction: discord.Interaction, typed: str | int) -> list[Choice[int]]:
        asker = discord_user_of(interaction.guild_id or 0, interaction.user)
        try:
            session, player_id = await members.player_at(self.registry, interaction.channel_id or 0, asker)
            options = session.options(player_id)
        except Refusal:
            return []
        wagers = wager_choices(words_for(interaction), options, amounts.totals_in(str(typed)))
        return [Choice(name=label, value=total) for total, label in wagers.items() if total <= MAX_CHIPS]

    @slash("call", defer=False)
    async def call(self, reply: Reply) -> None:
        await self._typed(reply, CALL)

    @slash("check", defer=False)
    async def check(self, reply: Reply) -> None:
        await self._typed(reply, CHECK)

    @slash("raise", defer=False)
    @app_commands.autocomplete(to=_suggest)
    async def raise_(self, reply: Reply, to: Chips | None = None) -> None:
        await self._typed(reply, Action(Intent.RAISE, to))

    @slash("bet", defer=False)
    @app_commands.autocomplete(amount=_suggest)
    async def bet(self, reply: Reply, amount: Chips | None = None) -> None:
        await self._typed(reply, Action(Intent.RAISE, amount))

    @slash("allin", defer=False)
    async def allin(self, reply: Reply) -> None:
        await self._typed(reply, ALL_IN)

    @slash("fold", defer=False)
    async def fold(self, reply: Reply) -> None:
        await self._typed(reply, FOLD)

    async def _typed(self, reply: Reply, action: Action) -> None:
        """A command counts only if Discord accepts its defer, and for the decision that it found."""
        session, now = self.registry.find(reply.channel_id), self.registry.clock.now()
        decision = session.view.decision if session else None

        async def act() -> Remark:
            session, player_id = await self.player(reply)
            view = await session.submit(Act(player_id, action, now, decision, typed=True))
            return answers.acted(reply.words, view, player_id)

        with self.bot.seat_answers.holding_turn(reply):
            if await reply.accepted():
                await self.bot.seat_answers.answer(reply, act)
            elif session and (on_turn := session.view.on_turn) and on_turn.id == await self.player_id(reply):
                session.restart_turn()

    @handles
    async def _tapped(self, reply: Reply, tap: TakeAction | ConfirmAction) -> Remark:
        return await self._act(reply, tap.decision, tap.action, sure=isinstance(tap, ConfirmAction))

    async def _act(self, reply: Reply, decision: Decision, action: Action, *, sure: bool = False) -> Remark:
        session, player_id = await self.player(reply)
        options, big_bet = session.options(player_id, decision), session.view.rules.structure.big_bet
        if not sure and (asked := confirmation_for(reply.words, decision, options, action, big_bet=big_bet)):
            return asked
        view = await session.submit(Act(player_id, action, self.registry.clock.now(), decision))
        return answers.acted(reply.words, view, player_id)

    @handles
    async def _use_time_bank(self, reply: Reply, tap: UseTime) -> Remark:
        session, player_id = await self.player(reply)
        await session.submit(UseTimeBank(player_id, tap.decision))
        return Remark(reply.words("you-use-time-bank", seconds=TIME_BANK_SECONDS))

    @handles
    async def _ask_amount(self, reply: Reply, tap: AskAmount) -> None:
        try:
            session, player_id = await self.player(reply)
            form = amount_form(reply.words, tap.decision, session.options(player_id, tap.decision))
            await reply.open_form(form, as_last_sent=True)
        except Refusal as refusal:
            await self.bot.seat_answers.refuse(reply, refusal)

    @handles
    async def _amount_given(self, reply: Reply, form: AmountForm) -> Remark:
        session, player_id = await self.player(reply)
        options = session.options(player_id, form.decision)
        meant = amounts.readings(form.amount, options)
        legal = [action for action in meant if action.to in options.totals]
        if len(meant) > 1 and legal:
            return which_amount(reply.words, form.decision, options, legal)
        return await self._act(reply, form.decision, meant[0])
