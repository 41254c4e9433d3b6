"""Starting a table with computers: here, or in a new thread if this channel is taken."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.client import StudBot
from bot.opponents.levels import Level
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.events import tournaments
from bot.sessions.limits import Activity
from bot.sessions.table import invitations, joining
from bot.table.place import Place
from bot.table.reasons import TableReason
from bot.table.requests import SetLessons
from bot.table.settings import Lineup
from bot.ui.delivery.transport import DeliveryError, Priority, nonce_for, post_once
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import in_private_thread, require_table_permissions, why_no_threads
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import choices, slash
from bot.ui.screens.message import Remark
from bot.ui.screens.table.invitations import practice_is_ready
from bot.ui.text.markup import clip, lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog

_USUAL_OPPONENTS = 3
_THREAD_NAME_LENGTH = 100


class Practice(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.PRACTICE: self.tapped(self._practice_tapped),
            Verb.PLAY_AGAIN: self.tapped(self._play_again),
            Verb.LESSONS: self._lessons_tapped,
        }

    @slash("practice")
    @app_commands.choices(game=choices("game", Lineup), level=choices("choice-level", Level))
    async def practice(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        opponents: Range[int, 1, 7] = _USUAL_OPPONENTS,
        level: str = Level.MEDIUM.value,
        tournament: bool = False,
    ) -> None:
        lineup = Lineup(game) if game else None
        await self.typed(
            interaction,
            lambda reply: self._practice(reply, lineup, opponents, Level(level), tournament=tournament),
        )

    async def _practice_tapped(self, reply: Reply, _named: list[str]) -> Remark:
        await self.require_a_channel_for_play(reply)
        for session in invitations.practising(
            self.registry, reply.guild_id, await self.player_id(reply) or 0
        ):
            if session.view.place.parent_id == reply.channel_id and self.registry.find(reply.channel_id):
                return await self._started(reply, session.view.place)
        return await self._practice(reply, None, _USUAL_OPPONENTS, Level.EASY, tournament=False)

    async def _play_again(self, reply: Reply, named: list[str]) -> Remark:
        return await self._practice(reply, Lineup(named[0]), int(named[1]), Level(named[2]), tournament=True)

    async def _practice(
        self, reply: Reply, lineup: Lineup | None, opponents: int, level: Level, *, tournament: bool
    ) -> Remark:
        async def start(place: Place) -> None:
            reply.player_id = await (tournaments if tournament else joining).start_practice(
                self.registry,
                place,
                reply.discord_user,
                new_id=reply.interaction.id,
                lineup=lineup,
                opponents=opponents,
                level=level,
            )

        here = self.registry.find(reply.channel_id)
        if here and here.view.lone_person and here.view.lone_person.id == await self.player_id(reply):
            raise Refusal(TableReason.AT_THIS_TABLE)
        if here:
            return await self._started(reply, await self._in_a_new_thread(reply, start))
        await require_table_permissions(reply)
        await start(reply.place)
        return await self._started(reply, reply.place)

    async def _in_a_new_thread(self, reply: Reply, start: Callable[[Place], Awaitable[None]]) -> Place:
        if not reply.place.parent_id and (why := why_no_threads(reply)):
            raise Refusal(DiscordReason.NO_THREAD_FOR_PRACTICE, why=why)
        words, transport, root_id = await self.public_words(reply), self.bot.transport, reply.place.root_id
        name = clip(words("practice-thread", name=reply.discord_user.name), _THREAD_NAME_LENGTH)
        thread = replace(reply.place, channel_id=0, parent_id=root_id, channel_name=name)
        await joining.admit_to_practice(self.registry, thread, reply.discord_user)
        try:
            with self.limited(reply, Activity.NEW_THREAD):
                thread_id = await transport.open_thread(root_id, name, private=in_private_thread(reply))
        except DeliveryError:
            raise Refusal(DiscordReason.NO_THREAD_FOR_PRACTICE, why=reply.words("threads-refused")) from None
        try:
            await start(thread := replace(thread, channel_id=thread_id))
        except Refusal:
            with suppress(DeliveryError):
                await transport.archive_thread(thread_id)
            raise
        with suppress(DeliveryError):
            ready = practice_is_ready(words, reply.interaction.user.id)
            await post_once(transport, thread_id, ready, nonce_for("practice", thread_id), Priority.PROMPT)
        return thread

    async def _started(self, reply: Reply, place: Place) -> Remark:
        words, waiting_in = (
            reply.words,
            await invitations.step_away(self.registry, reply.guild_id, reply.player_id or 0),
        )
        if place.channel_id != reply.channel_id:
            started = words("practice-in-thread", channel=f"<#{place.channel_id}>")
        else:  # a beginner's seat needs the room for its tips
            seat = self.registry.at(place.channel_id).view.find(reply.player_id or 0)
            started = "" if seat and seat.learning else words("practice-started")
        kept = (words("practice-meanwhile", channel=f"<#{each}>") for each in waiting_in)
        return Remark(lines(started, *kept), receipt=True)

    async def _lessons_tapped(self, reply: Reply, named: list[str]) -> None:
        on = named[0] == "1"
        choose = partial(self._choose_lessons, reply, on=on)
        if on:
            await reply.send((await choose()).text)
        else:
            await self.bot.seat_answers.answer(reply, choose)

    async def _choose_lessons(self, reply: Reply, *, on: bool) -> Remark:
        member = await members.set_preferences(self.registry, reply.discord_user, wants_lessons=on)
        for session in list(invitations.practising(self.registry, reply.guild_id, member.player_id)):
            with suppress(Refusal):
                await session.submit(SetLessons(member.player_id, on))
        return Remark(reply.words("lessons-on" if on else "lessons-off"), receipt=True)


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Practice(bot))
