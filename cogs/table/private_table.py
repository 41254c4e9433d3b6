"""Taking a cash game from a member's private thread to one that the bot makes."""

from functools import partial

from bot.event.ids import derived_id
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.sessions.table import joining
from bot.table.place import Place
from bot.table.settings import Lineup
from bot.ui.delivery.transport import Cause
from bot.ui.interactions.questions import Question
from bot.ui.interactions.reply import Reply
from bot.ui.screens.message import PlainMessage
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog
from cogs.table import threads


def _why_no_thread(cause: Cause) -> Refusal:
    later = Refusal(DiscordReason.NO_THREAD, why="later")
    return later if cause.is_temporary else Refusal(DiscordReason.NO_PRIVATE_THREAD)


def _table_id(reply: Reply, thread: Place) -> int:
    """An id that says which member's thread a table is for, so that its people meet there after a restart."""
    return derived_id(reply.channel_id, "private", thread.channel_id)


class PrivateTables:
    def __init__(self, cog: Cog) -> None:
        self._cog, self._registry = cog, cog.registry

    def offer(self, reply: Reply, buy_in: int | None, lineup: Lineup | None) -> Question:
        label = "button-join-private-table" if self._open_for(reply) else "button-open-private-table"
        sit_down = partial(self._sit_down, buy_in, lineup)
        return Question(reply.words("ask-private-table"), {reply.words(label): sit_down})

    def _open_for(self, reply: Reply) -> Place | None:
        views = (each.view for each in self._registry.sessions(reply.guild_id))
        return next(
            (each.place for each in views if each.id == _table_id(reply, each.place) and not each.closed),
            None,
        )

    async def _sit_down(self, buy_in: int | None, lineup: Lineup | None, reply: Reply) -> str:
        words, user = await self._cog.public_words(reply), reply.discord_user
        join = partial(joining.join, self._registry, buy_in=buy_in, lineup=lineup)
        if thread := self._open_for(reply):
            await join(thread, user, new_id=None)
        else:
            planned = threads.thread_beside(reply.place, words("private-table-thread"))
            await joining.check_channel(self._registry, planned)
            with self._cog.limited(reply, Activity.NEW_THREAD):
                async with threads.opened(reply, planned, _why_no_thread) as thread:
                    await join(thread, user, new_id=_table_id(reply, thread))
        ready = PlainMessage(lines(f"<@{user.user_id}>", words("private-table-ready")), pings=(user.user_id,))
        await threads.ping(reply, thread.channel_id, ready)
        return reply.words("private-table-seated", channel=f"<#{thread.channel_id}>")
