"""Acting in a hand. Commands, buttons and the amount box all end in the same request."""

from contextlib import nullcontext
from functools import partial

import discord
from discord.app_commands import Choice

from bot.client import StudBot
from bot.poker.actions import ALL_IN, CALL, CHECK, FOLD, Action, Intent
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.table.accounts import MAX_CHIPS
from bot.table.decisions import Decision
from bot.table.requests import Act, UseTimeBank
from bot.table.seats import TIME_BANK_SECONDS
from bot.ui.interactions.custom_ids import Verb, action_in, decision_in, for_decision
from bot.ui.interactions.reply import Reply, discord_user_of
from bot.ui.interactions.router import Handler, reply_to
from bot.ui.interactions.slash import Chips, slash
from bot.ui.screens.message import Box, Form, Remark
from bot.ui.screens.table import answers
from bot.ui.screens.table.action_buttons import confirmation_for, wager_choices, which_amount
from bot.ui.text import amounts
from bot.ui.text.words import Words, language_of
from cogs.base import Cog


class Betting(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.ACT: self._holding_turn(self.tapped(self._act_tapped, anew=False)),
            Verb.ACT_SURELY: self._holding_turn(self.tapped(partial(self._act_tapped, sure=True))),
            Verb.ASK_AMOUNT: self._ask_amount,
            Verb.AMOUNT: self._holding_turn(self.tapped(self._amount_given, anew=False)),
            Verb.TIME_BANK: self._holding_turn(self.tapped(self._use_time_bank)),
        }

    @slash("call", defer=False)
    async def call(self, interaction: discord.Interaction) -> None:
        await self._typed(interaction, CALL)

    @slash("check", defer=False)
    async def check(self, interaction: discord.Interaction) -> None:
        await self._typed(interaction, CHECK)

    @slash("raise", defer=False)
    async def raise_(self, interaction: discord.Interaction, to: Chips | None = None) -> None:
        await self._typed(interaction, Action(Intent.RAISE, to))

    @slash("bet", defer=False)
    async def bet(self, interaction: discord.Interaction, amount: Chips | None = None) -> None:
        await self._typed(interaction, Action(Intent.RAISE, amount))

    @slash("allin", defer=False)
    async def allin(self, interaction: discord.Interaction) -> None:
        await self._typed(interaction, ALL_IN)

    @slash("fold", defer=False)
    async def fold(self, interaction: discord.Interaction) -> None:
        await self._typed(interaction, FOLD)

    @raise_.autocomplete("to")
    @bet.autocomplete("amount")
    async def suggest(self, interaction: discord.Interaction, typed: str | int) -> list[Choice[int]]:
        words, discord_user = (
            Words(language_of(interaction.locale.value)),
            discord_user_of(interaction.guild_id or 0, interaction.user),
        )
        try:
            session, player_id = await members.player_at(
                self.registry, interaction.channel_id or 0, discord_user
            )
            options = session.options(player_id)
        except Refusal:
            return []
        wagers = wager_choices(words, options, amounts.totals_in(str(typed)))
        return [Choice(name=label, value=total) for total, label in wagers.items() if total <= MAX_CHIPS]

    def _holding_turn(self, handler: Handler) -> Handler:
        async def holding(reply: Reply, named: list[str]) -> None:
            session = self.registry.find(reply.channel_id)
            with session.holding_turn() if session else nullcontext():
                await handler(reply, named)

        return holding

    async def _typed(self, interaction: discord.Interaction, action: Action) -> None:
        """It counts only if Discord accepts its defer, and only for the decision that stood when it came."""
        reply = reply_to(interaction)
        session, now = self.registry.find(reply.channel_id), self.registry.services.clock.now()
        decision = session.view.decision if session else None

        async def act(reply: Reply) -> Remark:
            session, player_id = await self.player(reply)
            view = await session.submit(Act(player_id, action, now, decision, typed=True))
            return answers.acted(reply.words, view, player_id)

        with session.holding_turn() if session else nullcontext():
            if await reply.accepted():
                await self.typed(interaction, act)
            elif session and (on_turn := session.view.on_turn) and on_turn.id == await self.player_id(reply):
                session.restart_turn()

    async def _act_tapped(self, reply: Reply, named: list[str], *, sure: bool = False) -> Remark:
        return await self._act(reply, decision_in(named), action_in(named), sure=sure)

    async def _act(self, reply: Reply, decision: Decision, action: Action, *, sure: bool = False) -> Remark:
        session, player_id = await self.player(reply)
        options, big_bet = session.options(player_id, decision), session.view.rules.structure.big_bet
        if not sure and (
            question := confirmation_for(reply.words, decision, options, action, big_bet=big_bet)
        ):
            return question
        view = await session.submit(Act(player_id, action, self.registry.services.clock.now(), decision))
        return answers.acted(reply.words, view, player_id)

    async def _use_time_bank(self, reply: Reply, named: list[str]) -> Remark:
        session, player_id = await self.player(reply)
        await session.submit(UseTimeBank(player_id, decision_in(named)))
        return Remark(reply.words("you-use-time-bank", seconds=TIME_BANK_SECONDS))

    async def _ask_amount(self, reply: Reply, named: list[str]) -> None:
        words, decision = reply.words, decision_in(named)
        try:
            session, player_id = await self.player(reply)
            options = session.options(player_id, decision)
            label = words("form-label", least=options.totals[0], most=options.totals[-1])
            box, title = (
                Box("amount", label, words("form-example"), 30),
                words("form-title", move=options.wager),
            )
            await reply.open_form(Form(for_decision(Verb.AMOUNT, decision), title, (box,)), as_last_sent=True)
        except Refusal as refusal:
            await self.bot.seat_answers.refuse(reply, refusal)

    async def _amount_given(self, reply: Reply, named: list[str]) -> Remark:
        session, player_id = await self.player(reply)
        decision = decision_in(named)
        options = session.options(player_id, decision)
        meant = amounts.readings(reply.typed["amount"], options)
        legal = [action for action in meant if action.to in options.totals]
        if len(meant) > 1 and legal:
            return which_amount(reply.words, decision, options, legal)
        return await self._act(reply, decision, meant[0])


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Betting(bot))
