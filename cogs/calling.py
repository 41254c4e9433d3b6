"""Getting a game: calling for players, inviting a friend, and asking to be called."""

from contextlib import suppress

from bot.client import StudBot
from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.limits import Activity
from bot.sessions.table import invitations
from bot.sessions.table.invitations import CallReason
from bot.storage import players
from bot.table.views import TableView
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, nonce_for, post_once
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import in_private_thread, require_speaking
from bot.ui.interactions.reply import Reply
from bot.ui.screens.message import PlainMessage, Remark, screen
from bot.ui.screens.table import invitations as calls
from bot.ui.screens.table.panel import channel_words
from cogs.base import Cog, check_table


class Calling(Cog):
    async def cog_load(self) -> None:
        self.bot.router.handlers |= {
            Verb.CALL_PLAYERS: self.tapped(self._call),
            Verb.INVITE: self._invite,
            Verb.CALLS: self._choose_pings,
        }

    async def _caller(self, reply: Reply, table_id: str) -> tuple[TableView, int]:
        session, player_id = await self.player(reply)
        check_table(session, table_id)
        invitations.check_may_call(session.view, player_id)
        require_speaking(reply)
        return session.view, player_id

    async def _call(self, reply: Reply, named: list[str]) -> Remark:
        view, player_id = await self._caller(reply, named[0])
        if in_private_thread(reply):  # to which a mention would let them all in
            raise Refusal(CallReason.CALL_IN_PRIVATE)
        with self.limited(reply, Activity.CALL):
            called = await invitations.note_a_call(self.registry, reply.guild_id)
        user_ids = [each.user_id for each in called if each.user_id]
        try:
            await self._post(reply, calls.call_message(channel_words(view), view, player_id, user_ids))
        except Refusal:
            await invitations.undo_a_call(self.registry, called)
            raise
        return Remark(
            reply.words("players-called", count=len(user_ids), hours=invitations.HOURS_BETWEEN_CALLS),
            receipt=True,
        )

    async def _invite(self, reply: Reply, named: list[str]) -> None:
        view, player_id = await self._caller(reply, named[0])
        if not reply.picked:
            await reply.send(calls.whom_to_invite(reply.words, view))
            return
        user_id, limits = reply.picked_person.user_id, self.registry.limits
        friend = await players.find(self.db.lookups, reply.guild_id, user_id)
        if friend and (friend.banned or view.find(friend.player_id)):
            raise Refusal(CallReason.FRIEND_IS_BANNED if friend.banned else CallReason.FRIEND_IS_HERE)
        if when := limits.next_time(Activity.INVITED, user_id):
            raise Refusal(CallReason.INVITED_LATELY, when=when)
        if when := limits.next_time(Activity.INVITE, reply.interaction.user.id):
            raise Refusal(CallReason.INVITED_ENOUGH, most=Activity.INVITE.most, when=when)
        with self.limited(reply, Activity.INVITE), limits.doing(Activity.INVITED, user_id):
            await self._post(reply, calls.invitation(channel_words(view), view, player_id, user_id))
        await reply.show(screen(reply.words("invited", mention=f"<@{user_id}>")))

    async def _post(self, reply: Reply, ping: PlainMessage) -> None:
        nonce = nonce_for("ping", reply.interaction.id)
        try:
            await post_once(self.bot.transport, reply.channel_id, ping, nonce, Priority.TABLE)
        except DeliveryError as failure:
            if failure.cause is not Cause.NO_ANSWER:
                raise Refusal(CallReason.PING_FAILED) from None
            with suppress(DeliveryError):  # the nonce keeps it from being posted twice
                await post_once(self.bot.transport, reply.channel_id, ping, nonce, Priority.TABLE)

    async def _choose_pings(self, reply: Reply, named: list[str]) -> None:
        on = named[0] == "1"
        await members.set_preferences(self.registry, reply.discord_user, wants_calls=on)
        await reply.show(calls.pings_chosen(reply.words, on=on))


async def setup(bot: StudBot) -> None:
    await bot.add_cog(Calling(bot))
