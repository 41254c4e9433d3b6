"""Getting a game: calling for players, inviting a friend, and asking to be called."""

from contextlib import suppress

from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.limits import Activity
from bot.sessions.table import invitations
from bot.sessions.table.invitations import CallReason
from bot.table.views import TableView
from bot.ui.controls.table import CallForPlayers, ChoosePings, Invite
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, nonce_for, post_once
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.message import PlainMessage, Remark, Screen, screen
from bot.ui.screens.table.invitations import call_message, invitation, pings_chosen, whom_to_invite
from bot.ui.screens.table.panel import channel_words
from cogs.base import Cog


class Invitations(Cog):
    async def _caller(self, reply: Reply, table_id: int) -> tuple[TableView, int]:
        session, player_id = await self.player(reply, table_id)
        invitations.check_may_call(session.view, player_id)
        return session.view, player_id

    @handles
    async def _call(self, reply: Reply, tap: CallForPlayers) -> Remark:
        view, player_id = await self._caller(reply, tap.table_id)
        if reply.place.private:  # to which a mention would let them all in
            raise Refusal(CallReason.CALL_IN_PRIVATE)
        with self.limited(reply, Activity.CALL):
            called = await invitations.note_a_call(self.registry, reply.guild_id)
        user_ids = [each.user_id for each in called if each.user_id]
        try:
            await self._post(reply, call_message(channel_words(view), view, player_id, user_ids))
        except Refusal:
            await invitations.undo_a_call(self.registry, called)
            raise
        hours = invitations.HOURS_BETWEEN_CALLS
        return Remark(reply.words("players-called", count=len(user_ids), hours=hours), receipt=True)

    @handles
    async def _invite(self, reply: Reply, tap: Invite) -> Screen | None:
        view, player_id = await self._caller(reply, tap.table_id)
        if not tap.picked:
            return whom_to_invite(reply.words, view)
        user_id = reply.picked_person.user_id
        async with invitations.inviting(self.registry, view, reply.interaction.user.id, user_id):
            await self._post(reply, invitation(channel_words(view), view, player_id, user_id))
        await reply.show(screen(reply.words("invited", mention=f"<@{user_id}>")))
        return None

    async def _post(self, reply: Reply, ping: PlainMessage) -> None:
        nonce = nonce_for("ping", reply.interaction.id)
        try:
            await post_once(reply.transport, reply.channel_id, ping, nonce, Priority.TABLE)
        except DeliveryError as failure:
            if failure.cause is not Cause.NO_ANSWER:
                raise Refusal(CallReason.PING_FAILED) from None
            with suppress(DeliveryError):  # the nonce keeps it from being posted twice
                await post_once(reply.transport, reply.channel_id, ping, nonce, Priority.TABLE)

    @handles
    async def _choose_pings(self, reply: Reply, tap: ChoosePings) -> Screen:
        await members.set_preferences(self.registry, reply.discord_user, wants_calls=tap.on)
        return pings_chosen(reply.words, on=tap.on)
