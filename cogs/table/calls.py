"""Calling for players, answering a call, and asking to hear of later ones."""

from functools import partial

from bot.call.state import HOUR, HOURS_AHEAD, HOURS_OFFERED, PLAYERS_OFFERED, Call, CallReason
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.calls import subscribers
from bot.sessions.limits import Activity
from bot.storage import players
from bot.ui.controls.calls import (
    AskCallTime,
    CallHours,
    CallSize,
    CallTime,
    EnterCall,
    LeaveCall,
    NotNow,
    SettleFor,
)
from bot.ui.controls.table import CallForPlayers, ChoosePings
from bot.ui.interactions.permissions import require_table_permissions
from bot.ui.interactions.questions import Answer, Question
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.events.start_times import start_question
from bot.ui.screens.message import Form, Screen
from bot.ui.screens.table.calls import (
    left_screen,
    own_screen,
    pings_chosen,
    pings_line,
    time_form,
    time_note,
    what_went,
)
from bot.ui.text import times
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog


class Calls(Cog):
    @handles
    async def _call(self, reply: Reply, _: CallForPlayers) -> Screen:
        return await self._enter(reply, into_sight=True)

    @handles
    async def _answer(self, reply: Reply, tap: EnterCall) -> Screen:
        return await self._enter(reply, tap.starts_at)

    async def _enter(
        self, reply: Reply, starts_at: int | None = None, note: str = "", *, into_sight: bool = False
    ) -> Screen:
        here = self.registry.find(reply.channel_id)
        if here and here.view.tournament and not here.view.format.traits.practice:
            raise Refusal(DiscordReason.NO_CASH_TABLE_HERE)
        await require_table_permissions(reply)
        with self.limited(reply, Activity.CALL):
            call, member = await self.bot.calls.enter(
                reply.place,
                reply.discord_user,
                new_id=reply.interaction.id,
                starts_at=starts_at,
                into_sight=into_sight,
            )
        offer = await subscribers.take_offer(self.registry.db, reply.guild_id, reply.interaction.user.id)
        return await self._own(reply, call, member.player_id, note, offer=offer)

    async def _own(
        self, reply: Reply, call: Call, player_id: int, note: str = "", *, news: str = "", offer: bool = False
    ) -> Screen:
        named = {player_id, *call.player_ids, *call.met, *call.at_table}
        names = await players.names(self.lookups, reply.guild_id, named)
        return own_screen(reply.words, call, player_id, names, news=news, note=note, offer=offer)

    @handles
    async def _leave(self, reply: Reply, tap: LeaveCall | NotNow) -> Screen:
        player_id = await self.player_id(reply) or 0
        self.bot.calls.check_not_just_entered(reply.place, player_id)
        call, gone = await self.bot.calls.leave(reply.place, player_id, keep_later=isinstance(tap, NotNow))
        if call and call.entries_of(player_id):
            return await self._own(reply, call, player_id, news=what_went(reply.words, gone))
        return left_screen(reply.words, gone)

    @handles
    async def _settle(self, reply: Reply, tap: SettleFor) -> Screen:
        player_id = await self.player_id(reply) or 0
        return await self._own(
            reply, await self.bot.calls.settle_for(reply.place, player_id, tap.players), player_id
        )

    @handles
    async def _choose(self, reply: Reply, menu: CallHours | CallSize) -> Screen:
        is_hours, player_id = isinstance(menu, CallHours), await self.player_id(reply) or 0
        if not menu.picked or menu.picked[0] not in (HOURS_OFFERED if is_hours else PLAYERS_OFFERED):
            raise Refusal(DiscordReason.UNKNOWN_BUTTON)
        chosen = {"hours" if is_hours else "players": menu.picked[0]}
        return await self._own(
            reply, await self.bot.calls.choose(reply.place, player_id, **chosen), player_id
        )

    @handles
    async def _ask_time(self, reply: Reply, _: AskCallTime) -> Form:
        return time_form(reply.words, (await self.policy(reply)).timezone)

    @handles
    async def _later(self, reply: Reply, form: CallTime) -> Answer:
        zone, now = (await self.policy(reply)).timezone, self.registry.clock.now()
        try:
            with self.limited(reply, Activity.SCHEDULING):
                reading = times.read_start(form.when, zone, now)
        except Refusal as refusal:
            if refusal.reason is DiscordReason.TIME_TOO_FAR:  # whose limit is an event's
                raise Refusal(CallReason.CALL_TOO_FAR, hours=HOURS_AHEAD, **refusal.fields) from None
            raise

        async def enter_at(start: times.Start, answer: Reply) -> Screen:
            return await self._enter(answer, start.at, time_note(answer.words, start), into_sight=True)

        in_reach = tuple(each for each in reading.starts if each.at <= now + HOURS_AHEAD * HOUR)
        if reading.doubt is None or not in_reach:
            return await enter_at(reading.starts[0], reply)
        answers = {
            times.moment_label(reply.words, each.at, each.zone): partial(enter_at, each) for each in in_reach
        }
        return Question(
            start_question(reply.words, form.when, times.Reading(in_reach, reading.doubt)), answers
        )

    @handles
    async def _choose_pings(self, reply: Reply, tap: ChoosePings) -> Screen | None:
        member = await members.set_preferences(
            self.registry, reply.discord_user, wants_calls=tap.on, offered_calls=True
        )
        if tap.shown_on == "call" and (session := self.bot.calls.find(reply.place)):
            return await self._own(
                reply, session.call, member.player_id, news=pings_line(reply.words, on=tap.on)
            )
        if tap.shown_on == "seat":
            await reply.send(pings_chosen(reply.words, on=tap.on))
            return None
        return pings_chosen(reply.words, on=tap.on)
