"""What the cogs have in common."""

import discord
from discord.ext import commands

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions import joining
from bot.sessions.session import Session
from bot.storage.admin_log import AdminAction
from bot.storage.players import DiscordUser
from bot.table.reasons import TableReason
from bot.table.settings import given
from bot.ui.delivery.presenter import Presenter
from bot.ui.interactions.reply import Reply, discord_user_of
from bot.ui.text.markup import one_line
from bot.ui.text.refusals import DiscordReason


class Cog(commands.Cog):
    def __init__(self, bot: StudBot) -> None:
        self.bot = bot
        self.registry = bot.registry
        self.db = bot.registry.services.db

    async def player(self, reply: Reply) -> tuple[Session, int]:
        """This channel's table, and the player id of whoever is asking."""
        session, player_id = await joining.player_at(self.registry, reply.channel_id, reply.discord_user)
        self.offer_tokens(reply, session, player_id)
        return session, player_id

    async def player_id(self, reply: Reply) -> int | None:
        member = await joining.identify(self.registry, reply.discord_user)
        return member.player_id if member else None

    def presenter(self, session: Session) -> Presenter:
        return self.bot.presenters.of(session.view)

    def posting_problem(self, reply: Reply, session: Session) -> str:
        return reply.words("cannot-post") if self.presenter(session).is_locked_out else ""

    def offer_tokens(self, reply: Reply, session: Session, player_id: int | None) -> None:
        """Let the table's presenter send and edit messages with this interaction's token."""
        presenter, clicked = self.presenter(session), reply.interaction.message
        presenter.allow_pictures(reply.can_attach)
        if player_id is not None:
            presenter.dms.offer_token(player_id, reply.ephemeral_sender())
        if clicked:
            presenter.panel.offer_token(clicked.id, reply.panel_editor())


def check_table(session: Session, table_id: str) -> None:
    """A button works only at the table that posted it."""
    if int(table_id) != session.view.id:
        raise Refusal(TableReason.STALE)


def person(reply: Reply, user: discord.User | discord.Member) -> DiscordUser:
    if user.bot:
        raise Refusal(DiscordReason.NOT_A_PERSON)
    return discord_user_of(reply.guild_id, user)


def admin_action(reply: Reply, command: str, reason: str | None = None, **options: object) -> AdminAction:
    details = " ".join(f"{name}:{value}" for name, value in given(options).items())
    return AdminAction(reply.discord_user, command, details, one_line(reason or ""))
