"""Opens the threads that an event wants, and archives those that it has no table in."""

from collections.abc import Callable
from contextlib import suppress

from bot.sessions.background import Job
from bot.ui.delivery.events.output import EventOutput
from bot.ui.delivery.transport import DeliveryError
from bot.ui.screens.events.lobby import event_name
from bot.ui.text.markup import clip

_NAME_LENGTH = 100


class EventThreads:
    def __init__(self, out: EventOutput, on_refusal: Callable[[], None]) -> None:
        self._out, self._on_refusal = out, on_refusal
        self._opening = Job(out.background, self._open_wanted)
        self._archiving = Job(out.background, self.archive_idle)
        self._unsaved: tuple[int, str] | None = None
        self._idle: set[int] = set()
        self._archived: set[int] = set()
        self.refused = False

    def update(self) -> None:
        view, record = self._out.feed.view, self._out.record
        in_use = {table.channel_id for table in view.tables} - {view.event.place.channel_id}
        # The event saves a thread first, so a crash may have kept it out of the record.
        record.threads += {*in_use, *view.spare_threads}.difference(record.threads)
        self._archived -= in_use
        if view.threads_wanted:
            self._opening.trigger()
        idle, self._idle = self._idle, set(record.threads) - in_use
        if self._idle - idle and not view.is_over:
            # Later, since its last panel and pings would fail there, or open it again.
            self._archiving.trigger_in(self._out.background.delays.thread_lockout)

    def stop(self) -> None:
        self._opening.stop()
        self._archiving.stop()

    async def _open_wanted(self) -> None:
        out = self._out
        while self._unsaved or out.feed.view.threads_wanted:
            if self._unsaved is None:
                table = out.words("table-number", number=out.feed.view.next_table_number)
                name = clip(f"{table} · {event_name(out.words, out.feed.view)}", _NAME_LENGTH)
                self._unsaved = await self._open(name), name
                out.record.threads.append(self._unsaved[0])
            await out.feed.add_thread(*self._unsaved)
            self._unsaved = None
            await out.save()

    async def _open(self, name: str) -> int:
        try:
            thread_id = await self._out.transport.open_thread(
                self._out.feed.view.event.place.channel_id, name
            )
        except DeliveryError as failure:
            was_refused, self.refused = self.refused, not failure.cause.is_temporary
            if self.refused != was_refused:
                self._on_refusal()
            raise
        self.refused = False
        return thread_id

    async def archive_idle(self) -> None:
        """Archives the threads that have no table.

        A table that opens in one later brings it back with its first post.
        """
        for thread_id in list(self._out.record.threads):
            in_use = any(table.channel_id == thread_id for table in self._out.feed.view.tables)
            if not (in_use or thread_id in self._archived):
                self._archived.add(thread_id)
                with suppress(DeliveryError):
                    await self._out.transport.archive_thread(thread_id)
