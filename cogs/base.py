"""What the cogs have in common."""

import discord
from discord.ext import commands

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions import joining
from bot.sessions.session import Session
from bot.storage.admin_log import Deed
from bot.storage.players import Visitor
from bot.table.reasons import Denied
from bot.table.settings import given
from bot.ui.delivery.presenter import Presenter
from bot.ui.interactions.reply import Reply, visitor_of
from bot.ui.text.markup import one_line
from bot.ui.text.refusals import Unable


class Cog(commands.Cog):
    def __init__(self, bot: StudBot) -> None:
        self.bot = bot
        self.room = bot.room
        self.db = bot.room.services.db

    async def player(self, reply: Reply) -> tuple[Session, int]:
        """This channel's table, and the player id of whoever is asking."""
        session, player_id = await joining.player_at(self.room, reply.channel_id, reply.visitor)
        lend_tokens(reply, session, player_id)
        return session, player_id

    async def player_id(self, reply: Reply) -> int | None:
        member = await joining.identify(self.room, reply.visitor)
        return member.player_id if member else None


def presenter_of(session: Session) -> Presenter:
    if not isinstance(session.audience, Presenter):
        raise TypeError("this table is not shown on Discord")
    return session.audience


def check_table(session: Session, table_id: str) -> None:
    """A button works only at the table that posted it."""
    if int(table_id) != session.view.id:
        raise Refusal(Denied.STALE)


def posting_trouble(reply: Reply, session: Session) -> str:
    return reply.words("cannot-post") if presenter_of(session).is_locked_out else ""


def lend_tokens(reply: Reply, session: Session, player_id: int | None) -> None:
    """Let the table's presenter speak through this interaction."""
    presenter, clicked = presenter_of(session), reply.interaction.message
    presenter.allow_pictures(reply.can_attach)
    if player_id is not None:
        presenter.hole_cards.lend(player_id, reply.whisperer())
    if clicked:
        presenter.panel.lend(clicked.id, reply.panel_editor())


def person(reply: Reply, user: discord.User | discord.Member) -> Visitor:
    if user.bot:
        raise Refusal(Unable.NOT_A_PERSON)
    return visitor_of(reply.guild_id, user)


def deed(reply: Reply, command: str, reason: str | None = None, **options: object) -> Deed:
    details = " ".join(f"{name}:{value}" for name, value in given(options).items())
    return Deed(reply.visitor, command, details, one_line(reason or ""))
