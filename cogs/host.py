"""`/host`: running this channel's table."""

import discord
from discord.ext import commands

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions import administration
from bot.sessions.session import Session
from bot.storage import guilds, players
from bot.storage.admin_log import AdminAction
from bot.table.reasons import TableReason
from bot.table.requests import Close, Leave, Request, SetPause, Void
from bot.table.status import Pause
from bot.ui.interactions.permissions import is_admin, is_host, would_gain
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import reply_to
from bot.ui.interactions.slash import Reason, slash, worded
from bot.ui.text.markup import safe_name
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action


class Host(Cog, commands.GroupCog, group_name="host", group_description=worded("command-host")):
    @slash("host pause")
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._set_pause(reply_to(interaction), "pause", Pause.HOST)

    @slash("host resume")
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._set_pause(reply_to(interaction), "resume", None)

    @slash("host kick")
    async def kick(
        self, interaction: discord.Interaction, player: discord.User, reason: Reason | None = None
    ) -> None:
        reply = reply_to(interaction)
        session, target = await self._table(reply), await self.person(reply, player)
        member = await players.find(self.db.lookups, target.guild_id, target.user_id)
        if member is None or not session.view.find(member.player_id):
            raise Refusal(TableReason.TARGET_NOT_SEATED)
        name = safe_name(reply.words, target.name)
        await self._ask(reply, session, "kick", Leave(member.player_id, kicked=True), reason, name=name)

    @slash("host close")
    async def close(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        await self._ask(reply, await self._table(reply), "close", Close(), None)

    @slash("host void")
    async def void(self, interaction: discord.Interaction, reason: Reason | None = None) -> None:
        reply = reply_to(interaction)
        session = await self._table(reply)
        if not session.view.running:
            raise Refusal(TableReason.NO_HAND)
        number = session.view.hand_number
        await self._ask(reply, session, "void", Void(number), reason, number=str(number))

    async def _table(self, reply: Reply) -> Session:
        if not is_host(reply, await guilds.policy(self.db.lookups, reply.guild_id)):
            raise Refusal(DiscordReason.NOT_A_HOST)
        return self.registry.at(reply.channel_id)

    async def _set_pause(self, reply: Reply, command: str, pause: Pause | None) -> None:
        session = await self._table(reply)
        await administration.host(session, _admin_action(reply, session, command, None), SetPause(pause))
        await reply.send(reply.words(f"done-{command}"))

    async def _ask(
        self,
        reply: Reply,
        session: Session,
        command: str,
        request: Request,
        reason: str | None,
        **fields: str,
    ) -> None:
        async def carry_out(answer: Reply) -> str:
            await self._table(answer)
            await self._check_impartial(answer, session, request)
            await administration.host(session, _admin_action(answer, session, command, reason), request)
            return answer.words(f"done-{command}", **fields)

        await self._check_impartial(reply, session, request)
        await self.bot.confirmations.ask(reply, reply.words(f"ask-{command}", **fields), carry_out)

    async def _check_impartial(self, reply: Reply, session: Session, request: Request) -> None:
        """Admins are exempt, since they can set any wallet anyway."""
        if not is_admin(reply) and would_gain(session.view, await self.player_id(reply), request):
            raise Refusal(DiscordReason.HOST_IN_THE_HAND)


def _admin_action(reply: Reply, session: Session, command: str, reason: str | None) -> AdminAction:
    view = session.view
    hand = view.hand_number if view.running and view.format.traits.keeps_history else None
    return admin_action(reply, f"host {command}", reason, channel=f"<#{view.place.channel_id}>", hand=hand)


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Host(bot))
