"""Everyone's seats. They belong to a channel, so that an answer replaces the last one even with no table."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, nullcontext
from weakref import WeakValueDictionary

from bot.sessions.background import Background
from bot.sessions.clock import Clock
from bot.ui.delivery.table.seat_writer import SeatSource, SeatWriter
from bot.ui.screens.message import PlainMessage, Screen

# Seats show others' actions only while the bot writes fewer seats than this in all.
QUIET_WRITES_A_SECOND = 18
_BURST = 4 * QUIET_WRITES_A_SECOND
_SECONDS_TO_GREY = 1.5  # a seat that cannot be written must not hold a ping back for longer


class _Allowance:
    def __init__(self, clock: Clock, overloaded: Callable[[], bool]) -> None:
        self._clock, self.overloaded = clock, overloaded
        self._left, self._counted_at = float(_BURST), clock.now()

    def spend(self, *, needed: bool) -> bool:
        now = self._clock.now()
        earned = max(now - self._counted_at, 0) * QUIET_WRITES_A_SECOND
        self._left, self._counted_at = min(self._left + earned, _BURST), now
        if not needed and (self._left < 1 or self.overloaded()):
            return False
        self._left = max(self._left - 1, -_BURST)
        return True


class ChannelSeats:
    def __init__(self, background: Background, allowance: _Allowance) -> None:
        self.source: SeatSource | None = None  # the latest table here
        self._background, self._allowance = background, allowance
        self.overloaded = allowance.overloaded
        self._writers: dict[int, SeatWriter] = {}  # by user

    def of(self, user_id: int) -> SeatWriter:
        if user_id not in self._writers:
            self._writers[user_id] = SeatWriter(self, self._background)
        return self._writers[user_id]

    def is_live(self, player_id: int) -> bool:
        return any(each.player_id == player_id and each.is_live for each in self._writers.values())

    def still_from(self, user_id: int) -> float | None:
        """When this user's seat will have stopped moving the panel. None without a live seat."""
        writer = self._writers.get(user_id)
        return writer.still_from if writer and writer.is_live else None

    def update(self, *, everyone: bool = True) -> None:
        """Brings the seats up to date. The seat that the table waits for goes first, or alone."""
        view = self.source.table.view if self.source else None
        awaited = (view.on_turn or view.chooser) if view else None
        first = [each for each in self._writers.values() if awaited and each.player_id == awaited.id]
        for writer in dict.fromkeys((*first, *self._writers.values())) if everyone else first:
            writer.update()

    @asynccontextmanager
    async def moving(self) -> AsyncIterator[None]:
        """Makes it safe to post or delete a message under the seats, which moves all their buttons."""
        live = [each for each in self._writers.values() if each.is_live and self._background.delays.steady]
        greyed = [asyncio.Event() for _ in live]
        with ExitStack() as stack:
            for writer, event in zip(live, greyed, strict=True):
                stack.enter_context(writer.moving(event))
                stack.callback(self._background.clock.call_later(_SECONDS_TO_GREY, event.set).cancel)
            for event in greyed:
                await event.wait()
            yield

    def may_write(self, *, needed: bool) -> bool:
        return self._allowance.spend(needed=needed)

    def forget(self, writer: SeatWriter) -> None:
        self._writers = {user_id: each for user_id, each in self._writers.items() if each is not writer}
        self.let_go()

    def let_go(self) -> None:
        """Lets go of a closed table that no seat shows any more, so that both can be freed."""
        if self.source and self.source.table.view.closed and not self._writers:
            self.source = None

    def report_fault(self) -> None:
        if self.source:
            self.source.table.failed()


class Seats:
    def __init__(self, background: Background, overloaded: Callable[[], bool]) -> None:
        self._background, self._allowance = background, _Allowance(background.clock, overloaded)
        # A channel is kept alive by its table's presenter, and by its seats until their tokens expire.
        self._channels: WeakValueDictionary[int, ChannelSeats] = WeakValueDictionary()

    def around_post(
        self, channel_id: int, message: Screen | PlainMessage
    ) -> AbstractAsyncContextManager[None]:
        """What a post is made within. A new panel needs nothing, since the seats follow it down."""
        channel = self._channels.get(channel_id)
        if channel is None or (
            isinstance(message, Screen) and channel.source and not channel.source.panel_id
        ):
            return nullcontext()
        return channel.moving()

    def in_channel(self, channel_id: int) -> ChannelSeats:
        if (channel := self._channels.get(channel_id)) is None:
            channel = self._channels[channel_id] = ChannelSeats(self._background, self._allowance)
        return channel
