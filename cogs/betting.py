"""Acting in a hand. Commands, buttons and the amount box all end in the same request."""

import discord
from discord.app_commands import Choice

from bot.client import StudBot
from bot.poker.actions import ALL_IN, CALL, CHECK, FOLD, Action, Intent
from bot.poker.refusal import Refusal
from bot.sessions import joining
from bot.sessions.session import Session
from bot.table.accounts import MAX_CHIPS
from bot.table.decisions import Decision
from bot.table.requests import Act
from bot.ui.delivery.components import amount_modal, typed_in
from bot.ui.interactions.custom_ids import Verb, action_in, decision_in, for_decision
from bot.ui.interactions.reply import Reply, discord_user_of
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import Chips, slash
from bot.ui.screens import answers
from bot.ui.screens.action_buttons import confirmation_for, wager_choices, which_amount
from bot.ui.text import amounts
from bot.ui.text.words import Words, language_of
from cogs.base import Cog


class Betting(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.ACT: lambda reply, named: self._tapped(reply, decision_in(named), action_in(named)),
            Verb.ACT_SURELY: lambda reply, named: self._tapped(
                reply, decision_in(named), action_in(named), sure=True
            ),
            Verb.ASK_AMOUNT: self._ask_amount,
            Verb.AMOUNT: self._amount_given,
        }

    @slash("call")
    async def call(self, interaction: discord.Interaction) -> None:
        await self._typed(interaction, CALL)

    @slash("check")
    async def check(self, interaction: discord.Interaction) -> None:
        await self._typed(interaction, CHECK)

    @slash("raise")
    async def raise_(self, interaction: discord.Interaction, to: Chips | None = None) -> None:
        await self._typed(interaction, Action(Intent.RAISE, to))

    @slash("bet")
    async def bet(self, interaction: discord.Interaction, amount: Chips | None = None) -> None:
        await self._typed(interaction, Action(Intent.RAISE, amount))

    @slash("allin")
    async def allin(self, interaction: discord.Interaction) -> None:
        await self._typed(interaction, ALL_IN)

    @slash("fold")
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
            session, player_id = await joining.player_at(
                self.registry, interaction.channel_id or 0, discord_user
            )
            options = session.options(player_id)
        except Refusal:
            return []
        wagers = wager_choices(words, options, amounts.numbers_in(str(typed)))
        return [Choice(name=label, value=total) for total, label in wagers.items() if total <= MAX_CHIPS]

    async def _act(
        self, session: Session, words: Words, player_id: int, action: Action, decision: Decision | None
    ) -> str:
        view = await session.submit(Act(player_id, action, self.registry.services.clock.now(), decision))
        return answers.acted(words, view, player_id)

    async def _typed(self, interaction: discord.Interaction, action: Action) -> None:
        reply = reply_to(interaction)
        session, player_id = await self.player(reply)
        await reply.send(await self._act(session, reply.words, player_id, action, None))

    async def _tapped(self, reply: Reply, decision: Decision, action: Action, *, sure: bool = False) -> None:
        session, player_id = await self.player(reply)
        options, big_bet = session.options(player_id, decision), session.view.rules.structure.big_bet
        if not sure and (
            question := confirmation_for(reply.words, decision, options, action, big_bet=big_bet)
        ):
            await reply.show(question)
            return
        receipt = await self._act(session, reply.words, player_id, action, decision)
        # After a click on the panel, the panel itself is the answer.
        if reply.on_private_screen:
            await reply.show(answers.in_place_of_cards(reply.words, receipt))

    async def _ask_amount(self, reply: Reply, named: list[str]) -> None:
        # Opening a modal does not defer the click, so its token cannot edit the panel.
        session, player_id = await joining.player_at(self.registry, reply.channel_id, reply.discord_user)
        words, decision = reply.words, decision_in(named)
        options = session.options(player_id, decision)
        form = amount_modal(
            for_decision(Verb.AMOUNT, decision),
            title=words("form-title", move=options.wager),
            label=words("form-label", least=options.totals[0], most=options.totals[-1]),
            example=words("form-example"),
        )
        await reply.open_modal(form)

    async def _amount_given(self, reply: Reply, named: list[str]) -> None:
        session, player_id = await self.player(reply)
        decision = decision_in(named)
        options = session.options(player_id, decision)
        meant = amounts.readings(typed_in(reply.interaction.data), options)
        if len(meant) > 1:
            await reply.show(which_amount(reply.words, decision, options, meant))
        else:
            await self._tapped(reply, decision, meant[0])


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Betting(bot))
