"""What the cogs have in common."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TypeVar

import discord
from discord.ext import commands

from bot.client import StudBot
from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.admin.hosting import Rights
from bot.sessions.events import tournaments
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.limits import Activity
from bot.sessions.studying import Student
from bot.sessions.table import joining
from bot.sessions.table.session import TableSession
from bot.storage import guilds, players, settings
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.guilds import Policy
from bot.storage.players import DiscordUser
from bot.storage.settings import GuildSettings
from bot.table.reasons import TableReason
from bot.table.settings import Lineup, Settings, given
from bot.table.views import TableView
from bot.tournament.reasons import TournamentReason
from bot.ui.interactions.permissions import is_admin, is_host, may_speak
from bot.ui.interactions.questions import Answer, Question, are_you_sure
from bot.ui.interactions.reply import Reply, discord_user_of
from bot.ui.interactions.slash import add_commands
from bot.ui.screens.admin.host_questions import higher_stakes_question
from bot.ui.screens.table.panel import words_at
from bot.ui.text.markup import one_line
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words

A = TypeVar("A", bound=Answer)
_NAMES_LOGGED = 6  # which are as long as a typed reason may be


class Cog(commands.Cog):
    """Its `@slash` methods are commands, and its `@handles` methods answer controls."""

    def __init__(self, bot: StudBot) -> None:
        self.bot, self.registry, self.workers = bot, bot.registry, bot.registry.services.workers
        self.require, self.player_id = bot.router.require, bot.seat_answers.player_id
        add_commands(bot.tree, self)
        bot.router.add_handlers(self)

    @property
    def lookups(self) -> Connection:
        return self.registry.db.lookups

    @property
    def reports(self) -> Connection:
        return self.registry.db.reports

    def table(self, reply: Reply, table_id: int | None = None) -> TableSession:
        """This channel's table. A button works only at the one that posted it."""
        session = self.registry.at(reply.channel_id)
        if table_id not in (None, session.view.id):
            raise Refusal(TableReason.STALE)
        return session

    async def player(self, reply: Reply, table_id: int | None = None) -> tuple[TableSession, int]:
        """This channel's table, and the player id of whoever is asking."""
        session, player_id = self.registry.find(reply.channel_id), await self.player_id(reply)
        if player_id and not (session and session.view.find(player_id)):
            for tournament in tournaments.all_at(self.registry, reply.place):
                if channel_id := tournament.view.channel_of(player_id):
                    raise Refusal(TournamentReason.TABLE_ELSEWHERE, channel=f"<#{channel_id}>")
        session = self.table(reply, table_id)
        if session.view.tournament and not session.view.find(player_id or 0):
            raise Refusal(TournamentReason.NOT_ENTERED)
        if player_id is None:
            raise Refusal(TableReason.NOT_SEATED)
        return session, player_id

    def tournament(self, reply: Reply, event_id: int) -> TournamentSession:
        return tournaments.with_id(self.registry, reply.guild_id, event_id)

    async def student(self, reply: Reply) -> Student:
        return Student(self.registry, self.workers, reply.guild_id, await self.player_id(reply) or 0)

    async def policy(self, reply: Reply) -> Policy:
        return await guilds.policy(self.lookups, reply.guild_id)

    async def saved_settings(self, reply: Reply) -> GuildSettings:
        return await settings.load(self.lookups, reply.guild_id)

    async def public_words(self, reply: Reply) -> Words:
        return words_at(reply.place, (await self.saved_settings(reply)).at(reply.place))

    async def all_names(self, reply: Reply) -> dict[int, str]:
        return await players.all_names(self.reports, reply.guild_id)

    async def season_number(self, reply: Reply, asked: int | None = None) -> int:
        current = await guilds.season(self.lookups, reply.guild_id)
        if asked is not None and not 1 <= asked <= current:
            raise Refusal(DiscordReason.NO_SUCH_SEASON, current=current)
        return asked or current

    async def rights(self, reply: Reply) -> Rights:
        policy = await self.policy(reply)
        return Rights(await self.player_id(reply) or 0, is_host(reply, policy), is_admin(reply))

    async def require_a_channel_for_play(self, reply: Reply) -> None:
        """A button can be tapped where no command can be typed, such as in a channel for announcements."""
        if not may_speak(reply):
            await joining.check_channel(self.registry, reply.place)  # whose refusal names a better one
            raise Refusal(DiscordReason.CANNOT_PLAY_HERE)

    async def person(self, reply: Reply, user: discord.User | discord.Member) -> DiscordUser:
        """Someone named in a command. If they have played here, it is under their name at the tables."""
        if user.bot:
            raise Refusal(DiscordReason.NOT_A_PERSON)
        named = discord_user_of(reply.guild_id, user)
        member = await members.identify(self.registry, named)
        return replace(named, name=member.name) if member else named

    def limited(self, reply: Reply, activity: Activity) -> AbstractContextManager[None]:
        return self.registry.limits.doing(activity, reply.interaction.user.id)

    def posting_problem(self, reply: Reply) -> str:
        session = self.registry.find(reply.channel_id)
        locked_out = session and self.bot.presenters.of(session.view).is_locked_out
        return reply.words("cannot-post") if locked_out else ""


def admin_action(reply: Reply, command: str, reason: str | None = None, **options: object) -> AdminAction:
    """A game's name is typed text, so it goes with the reason, which is escaped and loses forgotten names."""
    details = " ".join(f"{name}:{_without_names(value)}" for name, value in given(options).items())
    if reason is None:
        names = [game.given_name for value in options.values() for game in _named_games(value)]
        reason = ", ".join(names[:_NAMES_LOGGED] + ["…"] * (len(names) > _NAMES_LOGGED))
    return AdminAction(reply.discord_user, command, details, one_line(reason))


def _named_games(value: object) -> list[Game]:
    values = value if isinstance(value, tuple) else (value.game if isinstance(value, Lineup) else value,)
    return [each for each in values if isinstance(each, Game) and each.given_name]


def _without_names(value: object) -> str:
    """A named game is written as its parts. In a list such games are only counted, to keep an entry short."""
    named = _named_games(value)
    if isinstance(value, tuple):
        return ",".join(str(each) for each in value if each not in named) + (
            f"+{len(named)}" if named else ""
        )
    return str(Game.of(named[0].traits) if named else value)


async def asking_if_dearer(
    reply: Reply, tables: Sequence[tuple[TableView, Settings]], change: Callable[[Reply], Awaitable[A]]
) -> A | Question:
    """Makes a change of settings, after a question if it would sit anyone out at one of these tables."""
    if asked := higher_stakes_question(reply.words, tables):
        return are_you_sure(asked, reply.words("button-do-raise-stakes"), change)
    return await change(reply)
