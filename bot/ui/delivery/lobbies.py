"""Keeps a channel up to date with one event: its lobby, its threads, its pings and its listing."""

from collections.abc import Iterable
from contextlib import suppress

from bot.sessions.background import Background, Job
from bot.sessions.clock import Timer
from bot.sessions.feed import EventFeed, EventView
from bot.storage import deliveries, players
from bot.storage.database import Database
from bot.storage.deliveries import LobbyDelivery
from bot.tournament.views import TournamentView
from bot.ui.delivery.transport import Cause, DeliveryError, Listing, Priority, Transport, nonce_for, post_once
from bot.ui.screens.announcements import Announcement, Announcer
from bot.ui.screens.event_lobby import event_lobby, event_name
from bot.ui.screens.message import Screen, without_pictures
from bot.ui.screens.panel import words_at
from bot.ui.text.markup import clip
from bot.ui.text.words import Words

_THREAD_NAME_LENGTH = 100
_NEEDS_NEW_MESSAGE = (Cause.MESSAGE_GONE, Cause.MESSAGE_FROZEN, Cause.NO_ANSWER)


class LobbyPresenter:
    def __init__(
        self,
        feed: EventFeed,
        record: LobbyDelivery,
        transport: Transport,
        db: Database,
        background: Background,
    ) -> None:
        self._feed, self._record = feed, record
        self._transport, self._db, self._background = transport, db, background
        self._opening = Job(background, self._open_threads)
        self._announcing = Job(background, self._announce)
        self._drawing = Job(background, self._draw)
        self._tidying = Job(background, self._tidy)
        self._later: Timer | None = None
        self._shown: Screen | None = None
        self._shown_tables = 0
        self._unsaved_thread: tuple[int, str] | None = None
        self._threads_refused = False

    @property
    def _words(self) -> Words:
        event = self._feed.view.event
        return words_at(event.place, event.settings)

    def update(self) -> None:
        view = self._feed.view
        if view.threads_wanted:
            self._opening.trigger()
        self._announcing.trigger()
        # Any hand changes the leaders, and a lobby must not use up its channel's share of edits.
        if view.is_running and view.tables and len(view.tables) == self._shown_tables:
            clock, delays = self._background.clock, self._background.delays
            self._later = self._later or clock.call_later(delays.lobby, self._draw_now)
        else:
            self._draw_now()

    def _draw_now(self) -> None:
        if self._later:
            self._later.cancel()
        self._later = None
        self._drawing.trigger()

    def stop(self) -> None:
        for job in (self._opening, self._announcing, self._drawing, self._tidying):
            job.stop()
        if self._later:
            self._later.cancel()

    async def _save(self) -> None:
        await self._db.transaction(
            lambda db: deliveries.save_lobby(db, self._feed.view.event.id, self._record)
        )

    async def _open_threads(self) -> None:
        while (view := self._feed.view).threads_wanted:
            if self._unsaved_thread is None:
                table = self._words("table-number", number=view.next_table_number)
                name = clip(f"{table} · {event_name(self._words, view)}", _THREAD_NAME_LENGTH)
                self._unsaved_thread = await self._open_thread(view, name), name
                self._record.threads.append(self._unsaved_thread[0])
            await self._feed.add_thread(*self._unsaved_thread)
            self._unsaved_thread = None

    async def _open_thread(self, view: EventView, name: str) -> int:
        try:
            thread_id = await self._transport.open_thread(view.event.place.channel_id, name)
        except DeliveryError as failure:
            self._threads_refused = not failure.cause.is_temporary
            self._drawing.trigger()
            raise
        self._threads_refused = False
        return thread_id

    async def _announce(self) -> None:
        view, record = self._feed.view, self._record
        event = view.event
        sent_to = {player_id: table.channel_id for table in view.tables for player_id in table.player_ids}
        owed = sent_to != record.told_table or (event.reminded and not record.reminded) or view.is_over
        if event.terms.practice or record.told_over or not owed:
            return
        members = await players.by_id(self._db.lookups, event.place.guild_id, view.player_ids)
        announcer = Announcer(
            self._words, view, {key: each.user_id for key, each in members.items() if each.user_id}
        )
        if event.reminded and not record.reminded:
            await self._send(() if view.is_running or view.is_over else announcer.reminders())
            record.reminded = True
        if isinstance(view, TournamentView):
            await self._send(announcer.exits(view.tournament, record))
        await self._send(announcer.seats(record))
        if view.is_over:
            await self._send(announcer.ending())
            record.told_over = True
            self._drawing.trigger()
        await self._save()

    async def _send(self, announcements: Iterable[Announcement]) -> None:
        """In the lobby's channel if their own is lost. Where that refuses too, the lobby still says it."""
        event, told = self._feed.view.event, self._record.told_table
        for each in list(announcements):
            for channel_id in dict.fromkeys((each.channel_id, event.place.channel_id)):
                nonce = nonce_for(event.id, channel_id, each.message.text)
                try:
                    await post_once(self._transport, channel_id, each.message, nonce, Priority.PROMPT)
                    break
                except DeliveryError as failure:
                    if failure.cause.is_temporary:
                        raise
            merged = {**told, **each.tables}
            told = self._record.told_table = {key: table for key, table in merged.items() if table}

    async def _draw(self) -> None:
        view = self._feed.view
        if view.event.terms.practice and not view.is_over:
            return
        if view.is_over and not (self._record.told_over or view.event.terms.practice):
            return  # so that the result comes last
        drawn = event_lobby(self._words, view, threads_refused=self._threads_refused)
        try:
            await self._show_somehow(view, drawn)
        except DeliveryError as failure:
            if failure.cause is Cause.CHANNEL_GONE and not view.is_over:
                self._feed.unreachable()
            elif failure.cause.is_temporary or not view.is_over:
                raise
        self._shown, self._shown_tables = drawn, len(view.tables)
        await self._keep_listing(view)
        if view.is_over:
            # Not at once, since the last panel cannot be edited in an archived thread.
            self._later = self._background.clock.call_later(
                self._background.delays.lobby, self._tidying.trigger
            )

    async def _show_somehow(self, view: EventView, drawn: Screen) -> None:
        try:
            await self._show(view, drawn)
        except DeliveryError as failure:
            if not (drawn.picture and failure.cause.may_be_the_upload):
                raise
            await self._show(view, without_pictures(drawn))

    async def _show(self, view: EventView, drawn: Screen) -> None:
        """A result goes to the bottom of the chat, since by then the lobby is far up."""
        record, channel_id = self._record, view.event.place.channel_id
        old_id, moves = record.message_id, bool(drawn.picture) and not record.final
        if old_id and not moves:
            try:
                if drawn != self._shown:
                    await self._transport.edit(channel_id, old_id, drawn, Priority.SPECTATORS)
                return
            except DeliveryError as failure:
                if failure.cause not in _NEEDS_NEW_MESSAGE:
                    raise
        nonce = nonce_for("lobby", view.event.id, old_id, view.is_over)
        record.message_id = await post_once(self._transport, channel_id, drawn, nonce, Priority.TABLE)
        record.final = view.is_over
        await self._save()
        if old_id:
            with suppress(DeliveryError):
                await self._transport.delete(channel_id, old_id)

    async def _keep_listing(self, view: EventView) -> None:
        """Tried once, since a request that timed out may have listed it all the same."""
        event, record = view.event, self._record
        place, schedule = event.place, event.terms.schedule
        if record.listed or not (schedule and event.terms.listed) or view.is_running or view.is_over:
            return
        record.listed = True
        await self._save()
        link = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}"
        ends_at = schedule.starts_at + 60 * event.terms.minutes
        listing = Listing(
            event_name(self._words, view), self._words("listing-how"), link, schedule.starts_at, ends_at
        )
        with suppress(DeliveryError):
            record.listing_id = await self._transport.list_event(place.guild_id, listing)
            await self._save()

    async def _tidy(self) -> None:
        view, record = self._feed.view, self._record
        for thread_id in set(record.threads) - {table.channel_id for table in view.tables}:
            with suppress(DeliveryError):
                await self._transport.archive_thread(thread_id)
        if record.listing_id and not view.tables:
            with suppress(DeliveryError):
                await self._transport.unlist_event(view.event.place.guild_id, record.listing_id)
        self._feed.end_seen()
