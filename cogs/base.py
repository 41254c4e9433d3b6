"""What the cogs have in common."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import replace

import discord
from discord.ext import commands

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.admin.hosting import Rights
from bot.sessions.events import tournaments
from bot.sessions.limits import Activity
from bot.sessions.studying import Student
from bot.sessions.table import joining
from bot.sessions.table.session import TableSession
from bot.storage import guilds, settings
from bot.storage.admin_log import AdminAction
from bot.storage.guilds import Policy
from bot.storage.players import DiscordUser
from bot.table.reasons import TableReason
from bot.table.settings import given
from bot.tournament.reasons import TournamentReason
from bot.ui.delivery.table.presenter import Presenter
from bot.ui.interactions.permissions import is_admin, is_host, may_speak
from bot.ui.interactions.reply import Reply, discord_user_of
from bot.ui.interactions.router import Handler, reply_to
from bot.ui.screens.message import Remark
from bot.ui.screens.table.panel import words_at
from bot.ui.text.markup import one_line
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words


class Cog(commands.Cog):
    def __init__(self, bot: StudBot) -> None:
        self.bot = bot
        self.registry = bot.registry
        self.workers = bot.registry.services.workers
        self.db = bot.registry.services.db

    async def player_id(self, reply: Reply) -> int | None:
        return await self.bot.seat_answers.player_id(reply)

    async def player(self, reply: Reply) -> tuple[TableSession, int]:
        """This channel's table, and the player id of whoever is asking."""
        session, player_id = self.registry.find(reply.channel_id), await self.player_id(reply)
        if player_id and not (session and session.view.find(player_id)):
            for tournament in tournaments.all_at(self.registry, reply.place):
                if channel_id := tournament.view.channel_of(player_id):
                    raise Refusal(TournamentReason.TABLE_ELSEWHERE, channel=f"<#{channel_id}>")
        session = self.registry.at(reply.channel_id)
        if session.view.tournament and not session.view.find(player_id or 0):
            raise Refusal(TournamentReason.NOT_ENTERED)
        if player_id is None:
            raise Refusal(TableReason.NOT_SEATED)
        return session, player_id

    async def student(self, reply: Reply) -> Student:
        return Student(self.registry, self.workers, reply.guild_id, await self.player_id(reply) or 0)

    async def policy(self, reply: Reply) -> Policy:
        return await guilds.policy(self.db.lookups, reply.guild_id)

    async def public_words(self, reply: Reply) -> Words:
        place = reply.place
        return words_at(place, (await settings.load(self.db.lookups, place.guild_id)).at(place))

    async def season_number(self, reply: Reply, asked: int | None = None) -> int:
        current = await guilds.season(self.db.lookups, reply.guild_id)
        if asked is not None and not 1 <= asked <= current:
            raise Refusal(DiscordReason.NO_SUCH_SEASON, current=current)
        return asked or current

    async def require_host(self, reply: Reply) -> None:
        Rights(is_host=is_host(reply, await self.policy(reply))).require_host()

    async def rights(self, reply: Reply) -> Rights:
        policy = await self.policy(reply)
        return Rights(await self.player_id(reply) or 0, is_host(reply, policy), is_admin(reply))

    async def require_a_channel_for_play(self, reply: Reply) -> None:
        """A button can be tapped where no command can be typed, such as in a channel for announcements."""
        if not may_speak(reply):
            await joining.check_channel(self.registry, reply.place)  # whose refusal names a better one
            raise Refusal(DiscordReason.CANNOT_PLAY_HERE)

    async def typed(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[Remark]]
    ) -> None:
        """A playing command, which is answered with the seat."""
        reply = reply_to(interaction)
        await self.bot.seat_answers.answer(reply, lambda: work(reply))

    def tapped(self, work: Callable[[Reply, list[str]], Awaitable[Remark]], *, anew: bool = True) -> Handler:
        """A playing button, likewise."""
        return lambda reply, named: self.bot.seat_answers.answer(reply, lambda: work(reply, named), anew=anew)

    async def person(self, reply: Reply, user: discord.User | discord.Member) -> DiscordUser:
        """Someone named in a command. If they have played here, it is under their name at the tables."""
        if user.bot:
            raise Refusal(DiscordReason.NOT_A_PERSON)
        named = discord_user_of(reply.guild_id, user)
        member = await members.identify(self.registry, named)
        return replace(named, name=member.name) if member else named

    def limited(self, reply: Reply, activity: Activity) -> AbstractContextManager[None]:
        return self.registry.limits.doing(activity, reply.interaction.user.id)

    def presenter(self, session: TableSession) -> Presenter:
        return self.bot.presenters.of(session.view)

    def posting_problem(self, reply: Reply, session: TableSession) -> str:
        return reply.words("cannot-post") if self.presenter(session).is_locked_out else ""


def check_table(session: TableSession, table_id: str) -> None:
    """A button works only at the table that posted it."""
    if int(table_id) != session.view.id:
        raise Refusal(TableReason.STALE)


def admin_action(reply: Reply, command: str, reason: str | None = None, **options: object) -> AdminAction:
    details = " ".join(f"{name}:{value}" for name, value in given(options).items())
    return AdminAction(reply.discord_user, command, details, one_line(reason or ""))
