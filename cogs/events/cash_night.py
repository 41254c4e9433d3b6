"""Signing up for a cash night, sitting down at it, and calling one off."""

from bot.event.reasons import EventReason
from bot.event.requests import Cancel, Withdraw
from bot.poker.refusal import Refusal
from bot.sessions.admin import hosting
from bot.sessions.events.night_session import NightSession
from bot.storage import ledger
from bot.ui.controls.events import CallOff, PlayAtNight, SignOff, SignUpForNight
from bot.ui.interactions.permissions import require_table_permissions
from bot.ui.interactions.questions import Answer, Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.events.cash_night import signed_up, under_way, why_called_off
from bot.ui.screens.events.lobby import night_name
from bot.ui.screens.message import Remark
from bot.ui.screens.table import answers
from bot.ui.text.markup import bold, escape, lines
from cogs.base import Cog, admin_action


class CashNights(Cog):
    def _night(self, reply: Reply, event_id: int) -> NightSession:
        night = self.registry.events.get(event_id)
        if isinstance(night, NightSession) and night.place.guild_id == reply.guild_id:
            return night
        raise Refusal(EventReason.EVENT_OVER)

    @handles
    async def _sign_up(self, reply: Reply, tap: SignUpForNight) -> Answer:
        night = self._night(reply, tap.event_id)
        if night.view.event.is_open:
            return under_way(reply.words, night.view.event)
        wallet = await night.sign_up(reply.discord_user)
        return signed_up(reply.words, night.view.event, wallet, self.registry.clock.now())

    @handles
    async def _play(self, reply: Reply, tap: PlayAtNight) -> Remark | str:
        await self.require_a_channel_for_play(reply)
        return await sit_down(self, reply, self._night(reply, tap.event_id), deal_in=True)

    @handles
    async def _sign_off(self, reply: Reply, tap: SignOff) -> str:
        view = await self._night(reply, tap.event_id).submit(Withdraw(await self.player_id(reply) or 0))
        return reply.words("signed-off", name=bold(escape(night_name(reply.words, view.event))))

    @handles
    async def _call_off(self, reply: Reply, tap: CallOff) -> Question:
        night, words = self._night(reply, tap.event_id), reply.words
        name = bold(escape(night_name(words, night.view.event)))

        async def call_off(answer: Reply) -> str:
            done = admin_action(answer, "host night", channel=f"<#{night.place.channel_id}>", cancelled=True)
            await hosting.at_event(self.registry, night, await self.rights(answer), done, Cancel())
            return f"{name}: {why_called_off(words, night.view.event)}"

        question = words("ask-call-off", name=name, count=len(night.view.player_ids))
        series = words("ends-the-series") if night.view.event.terms.schedule.weekly else ""
        return are_you_sure(lines(question, series), words("button-do-call-off"), call_off)


async def sit_down(
    cog: Cog, reply: Reply, night: NightSession, *, buy_in: int | None = None, deal_in: bool = False
) -> Remark | str:
    """Seats the asker at a night. A seat can be shown only in its table's channel, so any other is linked."""
    if not night.view.tables:
        await require_table_permissions(reply)
    session, reply.player_id = await night.seat(
        reply.discord_user, new_id=reply.interaction.id, buy_in=buy_in, deal_in=deal_in
    )
    joined = reply.words("night-joined", name=bold(escape(night_name(reply.words, night.view.event))))
    if (channel_id := session.view.place.channel_id) != reply.channel_id:
        return lines(joined, reply.words("standings-your-table", channel=f"<#{channel_id}>"))
    wallet = (await ledger.balances(cog.lookups, reply.guild_id, reply.player_id)).wallet
    seat = answers.joined(reply.words, session.view, reply.player_id, None, wallet)
    return Remark(f"{joined} {seat}", receipt=True)
