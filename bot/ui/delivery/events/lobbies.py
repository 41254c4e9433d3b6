"""Keeps a channel up to date with one event: its lobby, and through its parts all else that it posts."""

from contextlib import suppress
from functools import partial

from bot.cash_night.view import NightView
from bot.sessions.background import Background, Job
from bot.sessions.clock import Timer
from bot.sessions.feed import EventFeed, EventView
from bot.storage.database import Database
from bot.storage.deliveries import LobbyDelivery
from bot.storage.records import results
from bot.ui.delivery.events.asking import SeriesAsking
from bot.ui.delivery.events.output import EventOutput
from bot.ui.delivery.events.pings import EventPings
from bot.ui.delivery.events.threads import EventThreads
from bot.ui.delivery.fallbacks import edit_or_post_again, with_or_without_upload
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, Transport, nonce_for, post_once
from bot.ui.screens.events.cash_night import night_lobby
from bot.ui.screens.events.lobby import tournament_lobby
from bot.ui.screens.message import Screen
from bot.ui.screens.records.results import results_screen

# A bot is not told that its message was deleted, or that a channel takes its posts again, so it must try.
_SECONDS_BETWEEN_LOOKS, _SECONDS_BETWEEN_EARLY_LOOKS, _EARLY_SECONDS = 60, 600, 3600


class LobbyPresenter:
    def __init__(
        self,
        feed: EventFeed,
        record: LobbyDelivery,
        transport: Transport,
        db: Database,
        background: Background,
    ) -> None:
        self._feed, self._record, self._transport, self._background = feed, record, transport, background
        self._out = EventOutput(feed, record, transport, db, background)
        self._drawing = Job(background, self._draw)
        self._tidying = Job(background, self._tidy)
        self._threads = EventThreads(self._out, self._drawing.trigger)
        self._pings = EventPings(self._out, self._drawing.trigger)
        self._asking = SeriesAsking(self._out)
        self._later: Timer | None = None
        self._next_look: Timer | None = None
        self._shown: Screen | None = None
        self._shown_tables = 0

    def update(self) -> None:
        view = self._feed.view
        self._threads.update()
        self._pings.update()
        self._asking.update()
        # Any hand changes the leaders, and a lobby must not use up its channel's share of edits.
        if view.is_running and view.tables and len(view.tables) == self._shown_tables:
            clock, delays = self._background.clock, self._background.delays
            self._later = self._later or clock.call_later(delays.lobby, self._draw_now)
        else:
            self._draw_now()

    def redraw(self) -> None:
        self._shown = None
        self.update()

    def _draw_now(self) -> None:
        if self._later:
            self._later.cancel()
        self._later = None
        self._drawing.trigger()

    def stop(self) -> None:
        for part in (self._threads, self._pings, self._asking, self._drawing, self._tidying):
            part.stop()
        for timer in filter(None, (self._later, self._next_look)):
            timer.cancel()

    async def _draw(self) -> None:
        view = self._feed.view
        if view.event.terms.practice and not view.is_over:
            return
        if view.is_over and not (self._record.told_over or view.event.terms.practice):
            return  # so that the result comes last
        recap = await self._recap(view)
        drawn = recap or self._lobby(view)
        is_result = view.is_over and bool(recap or drawn.picture or view.event.terms.practice)
        try:
            await with_or_without_upload(partial(self._show, view, is_result), drawn)
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
            if failure.cause is Cause.CHANNEL_GONE:
                self._feed.unreachable()
            else:
                await self._feed.set_channel_lost(True)
        else:
            self._shown = drawn
            await self._out.keep_listing()
        self._shown_tables = len(view.tables)
        self._look_again_later(view)
        if view.is_over:
            # Not at once, since the last panel cannot be edited in an archived thread.
            self._tidying.trigger_in(self._background.delays.lobby)

    def _lobby(self, view: EventView) -> Screen:
        if isinstance(view, NightView):
            return night_lobby(self._out.words, view)
        return tournament_lobby(self._out.words, view, threads_refused=self._threads.refused)

    async def _recap(self, view: EventView) -> Screen | None:
        """The results of a cash night that was played and is over, or else None."""
        if not (isinstance(view, NightView) and view.is_over):
            return None
        found = await results.of_event(self._out.db.reports, view.event.place.guild_id, view.event.id)
        return results_screen(self._out.words, found, may_repeat=True) if found else None

    def _look_again_later(self, view: EventView) -> None:
        clock, schedule = self._background.clock, view.event.terms.schedule
        if self._next_look:
            self._next_look.cancel()
        if not view.is_over and (view.event.channel_lost or not view.is_running):
            early = schedule and not view.is_running and schedule.starts_at - clock.now() > _EARLY_SECONDS
            seconds = _SECONDS_BETWEEN_EARLY_LOOKS if early else _SECONDS_BETWEEN_LOOKS
            self._next_look = clock.call_later(seconds, self.redraw)

    async def _show(self, view: EventView, is_result: bool, drawn: Screen) -> None:
        """Shows the lobby. A result goes to the bottom of the chat, since by then the lobby is far up."""
        record = self._record
        if record.message_id is None or (is_result and not record.final):
            await self._post(view, drawn)
        elif view.event.channel_lost and not view.is_over:
            # Only a post shows that the channel is back, since a bot that may not post may still edit.
            try:
                await self._post(view, drawn)
            except DeliveryError:
                with suppress(DeliveryError):
                    await self._edit(view, drawn, record.message_id)
                self._shown = drawn
                raise
        else:
            await edit_or_post_again(
                self._edit(view, drawn, record.message_id), lambda _: self._post(view, drawn)
            )

    async def _edit(self, view: EventView, drawn: Screen, message_id: int) -> None:
        if drawn != self._shown:
            await self._transport.edit(view.event.place.channel_id, message_id, drawn, Priority.SPECTATORS)

    async def _post(self, view: EventView, drawn: Screen) -> None:
        record, channel_id = self._record, view.event.place.channel_id
        old_id, nonce = record.message_id, nonce_for("lobby", view.event.id, record.message_id, view.is_over)
        record.message_id = await post_once(self._transport, channel_id, drawn, nonce, Priority.TABLE)
        record.final = view.is_over
        await self._out.save()
        if view.event.channel_lost:
            await self._feed.set_channel_lost(False)
        self._pings.update()
        self._asking.update()
        if old_id:
            with suppress(DeliveryError):
                await self._transport.delete(channel_id, old_id)

    async def _tidy(self) -> None:
        await self._threads.archive_idle()
        if not self._feed.view.tables:
            await self._out.unlist()
        self._feed.end_seen()
