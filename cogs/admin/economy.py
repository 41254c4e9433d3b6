"""An admin's changes to wallets, and to how members get chips."""

import discord
from discord import app_commands

from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.admin import administration
from bot.sessions.wallets import Adjustment
from bot.storage import players
from bot.storage.players import DiscordUser
from bot.storage.settings import WHOLE_SERVER
from bot.table.place import Place
from bot.table.settings import given
from bot.ui.interactions.questions import Answer, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import ChipsOrZero, Reason, choices, slash
from bot.ui.screens.admin.settings import economy_line, economy_warnings
from bot.ui.text.markup import lines, safe_name
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action


class Economy(Cog):
    @slash("dealer chips")
    @app_commands.choices(action=choices("choice-action", Adjustment))
    async def chips(
        self,
        reply: Reply,
        action: str,
        amount: ChipsOrZero,
        reason: Reason,
        member: discord.User | None = None,
    ) -> Answer:
        how, words = Adjustment(action), reply.words
        wallets.check_adjustment(how, amount)
        targets = [await self.person(reply, member)] if member else await self._everyone_at_the_table(reply)

        async def adjust(answer: Reply, *, trial: bool = False) -> str:
            done = admin_action(answer, "dealer chips", reason, action=how, amount=amount)
            changes = await wallets.adjust(
                self.registry, done, targets, how, amount, key=reply.interaction.id, trial=trial
            )
            key = "wallet-would-be" if trial else "done-chips"
            return lines(
                *(
                    words(key, name=safe_name(words, it.name), before=it.before, wallet=it.after)
                    for it in changes
                )
            )

        if how is Adjustment.GIVE:
            return await adjust(reply)
        question = lines(words(f"ask-{how}", amount=amount), await adjust(reply, trial=True))
        return are_you_sure(question, words(f"button-do-{how}", amount=amount), adjust)

    async def _everyone_at_the_table(self, reply: Reply) -> list[DiscordUser]:
        session = self.registry.find(reply.channel_id)
        if session is None or not session.view.seats:
            raise Refusal(DiscordReason.WHOSE_CHIPS)
        seated = [seat.player.id for seat in session.view.seats + session.view.waiting]
        members = (await players.by_id(self.lookups, reply.guild_id, seated)).values()
        return [DiscordUser(each.guild_id, each.user_id, each.name) for each in members if each.user_id]

    @slash("dealer economy")
    async def economy(
        self,
        reply: Reply,
        starting_grant: ChipsOrZero | None = None,
        top_up: ChipsOrZero | None = None,
        return_with_stack: bool | None = None,
    ) -> str:
        chosen = given(
            {"starting_grant": starting_grant, "top_up": top_up, "return_with_stack": return_with_stack}
        )
        if not chosen:
            raise Refusal(DiscordReason.NOTHING_CHOSEN)
        done = admin_action(reply, "dealer economy", None, **chosen)
        policy = await administration.set_policy(self.registry, done, **chosen)
        saved = await self.saved_settings(reply)
        places = (reply.place, Place(reply.guild_id, WHOLE_SERVER), *saved.scopes)
        dearest = max(map(saved.at, places), key=lambda each: each.buy_in.least)
        return lines(economy_line(reply.words, policy), *economy_warnings(reply.words, policy, dearest))
