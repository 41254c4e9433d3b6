"""Inviting a friend to a table, and turning invitations off."""

from contextlib import suppress

from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.table import invitations
from bot.sessions.table.invitations import InviteReason
from bot.ui.controls.calls import ChooseInvitations
from bot.ui.controls.table import Invite
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, nonce_for, post_once
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.message import PlainMessage, Screen, screen
from bot.ui.screens.table.invitations import invitation, invitations_chosen, whom_to_invite
from bot.ui.screens.table.panel import channel_words
from cogs.base import Cog


class Invitations(Cog):
    @handles
    async def _invite(self, reply: Reply, tap: Invite) -> Screen | None:
        session, player_id = await self.player(reply, tap.table_id)
        invitations.check_may_invite(view := session.view, player_id)
        if not tap.picked:
            return whom_to_invite(reply.words, view)
        user_id, friend_id = reply.interaction.user.id, reply.picked_person.user_id
        await invitations.check_invitation(self.registry, view, user_id, friend_id)
        with suppress(DeliveryError):  # if Discord does not say, a ping is the lesser harm
            if not await reply.transport.can_play_in(view.place, friend_id):
                raise Refusal(InviteReason.FRIEND_CANNOT_COME)
        async with invitations.inviting(self.registry, reply.guild_id, user_id, friend_id):
            await self._post(reply, invitation(channel_words(view), view, player_id, friend_id))
        await reply.show(screen(reply.words("invited", mention=f"<@{friend_id}>")))
        return None

    async def _post(self, reply: Reply, ping: PlainMessage) -> None:
        nonce = nonce_for("ping", reply.interaction.id)
        try:
            await post_once(reply.transport, reply.channel_id, ping, nonce, Priority.TABLE)
        except DeliveryError as failure:
            if failure.cause is not Cause.NO_ANSWER:
                raise Refusal(InviteReason.PING_FAILED) from None
            with suppress(DeliveryError):  # the nonce keeps it from being posted twice
                await post_once(reply.transport, reply.channel_id, ping, nonce, Priority.TABLE)

    @handles
    async def _choose(self, reply: Reply, tap: ChooseInvitations) -> Screen:
        await members.set_preferences(self.registry, reply.discord_user, wants_invitations=tap.on)
        return invitations_chosen(reply.words, on=tap.on)
