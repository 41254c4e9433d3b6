"""Taking a cash game from a member's private thread to one that the bot makes."""

from contextlib import suppress
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.sessions.table import joining
from bot.table.place import Place
from bot.table.settings import Lineup
from bot.ui.delivery.transport import DeliveryError, Priority, nonce_for, post_once
from bot.ui.interactions.confirmations import Question
from bot.ui.interactions.reply import Reply
from bot.ui.screens.message import PlainMessage
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog


class PrivateTables:
    def __init__(self, cog: Cog) -> None:
        self._cog, self._registry = cog, cog.registry
        self._opened: dict[int, Place] = {}  # by the member's thread, so that its people meet at one table

    def offer(self, reply: Reply, buy_in: int | None, lineup: Lineup | None) -> Question:
        async def sit_down(answer: Reply) -> str:
            thread = await self._sit_down(answer, buy_in, lineup)
            await self._let_in(answer, thread)
            return answer.words("private-table-seated", channel=f"<#{thread.channel_id}>")

        label = "button-join-private-table" if self._open_for(reply) else "button-open-private-table"
        return Question(reply.words("ask-private-table"), {reply.words(label): sit_down})

    def _open_for(self, reply: Reply) -> Place | None:
        self._opened = {
            key: each for key, each in self._opened.items() if self._registry.find(each.channel_id)
        }
        return self._opened.get(reply.channel_id)

    async def _sit_down(self, reply: Reply, buy_in: int | None, lineup: Lineup | None) -> Place:
        known = self._open_for(reply)
        thread, new_id = known or await self._new_thread(reply), reply.interaction.id
        try:
            await joining.join(
                self._registry, thread, reply.discord_user, new_id=new_id, buy_in=buy_in, lineup=lineup
            )
        except Refusal:
            if not known:
                with suppress(DeliveryError):
                    await reply.transport.archive_thread(thread.channel_id)
            raise
        self._opened[reply.channel_id] = thread
        return thread

    async def _new_thread(self, reply: Reply) -> Place:
        name = (await self._cog.public_words(reply))("private-table-thread")
        thread = replace(reply.place, channel_id=0, channel_name=name)
        await joining.check_channel(self._registry, thread)
        try:
            with self._cog.limited(reply, Activity.NEW_THREAD):
                thread_id = await reply.transport.open_thread(thread.root_id, name, private=True)
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise Refusal(DiscordReason.NO_THREAD, why="later") from None
            raise Refusal(DiscordReason.NO_PRIVATE_THREAD) from None
        return replace(thread, channel_id=thread_id)

    async def _let_in(self, reply: Reply, thread: Place) -> None:
        """A mention is what adds someone to a private thread."""
        words, user_id = await self._cog.public_words(reply), reply.interaction.user.id
        message = PlainMessage(lines(f"<@{user_id}>", words("private-table-ready")), pings=(user_id,))
        nonce = nonce_for("private", reply.interaction.id)
        with suppress(DeliveryError):
            await post_once(reply.transport, thread.channel_id, message, nonce, Priority.PROMPT)
