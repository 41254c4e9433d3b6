"""Telling the tables that the database is away, and taking that back once it has returned."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar

from bot.sessions.background import Background, Job
from bot.table.views import TableView
from bot.ui.delivery.transport import DeliveryError, Priority, Transport, nonce_for, post_once
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.table.panel import words_at

SECONDS_BEFORE_TELLING = 3.0  # a restart of the database is often over sooner
# True while a notice is being posted, which alone may reach a channel in an outage.
is_posting_notice = ContextVar("is_posting_notice", default=False)


class OutageNotices:
    def __init__(
        self, transport: Transport, background: Background, tables: Callable[[], Iterable[TableView]]
    ) -> None:
        self._transport, self._clock, self._tables = transport, background.clock, tables
        self._since: int | None = None
        self._posted: dict[int, int] = {}  # by channel
        self._updating = Job(background, self._update)

    def begin(self) -> None:
        if self._since is None:
            self._since = int(self._clock.now())
            self._updating.trigger_in(SECONDS_BEFORE_TELLING)

    def end(self) -> None:
        self._since = None
        self._updating.trigger()

    async def _update(self) -> None:
        for view in list(self._tables()):
            if self._since is not None and view.place.channel_id not in self._posted:
                await self._post(view, self._since)
        while self._since is None and self._posted:
            with suppress(DeliveryError):
                await self._transport.delete(*self._posted.popitem())

    async def _post(self, view: TableView, since: int) -> None:
        channel_id, nonce = view.place.channel_id, nonce_for("outage", view.id, since)
        words = words_at(view.place, view.settings)
        notice = PlainMessage(words("database-away", since=f"<t:{since}:t>"), quiet=True)
        before = is_posting_notice.set(True)
        try:
            with suppress(DeliveryError):  # whoever taps is told in any case
                self._posted[channel_id] = await post_once(
                    self._transport, channel_id, notice, nonce, Priority.TABLE
                )
        finally:
            is_posting_notice.reset(before)
