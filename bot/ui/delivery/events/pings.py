"""Sends the pings that an event owes, and tells its host when it could not be held."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import astuple

from bot.cash_night.state import Night
from bot.cash_night.view import NightView
from bot.event.stages import Conclusion
from bot.sessions.background import Job
from bot.sessions.feed import EventView
from bot.storage import players
from bot.storage.deliveries import PlayPing
from bot.storage.records import attendance
from bot.table.price import Price
from bot.tournament.views import TournamentView
from bot.ui.delivery.events.output import EventOutput
from bot.ui.delivery.fallbacks import post_to_edit_later, suppress_lasting
from bot.ui.delivery.transport import Priority, nonce_for
from bot.ui.screens.events.announcements import Announcement, Announcer, places_due
from bot.ui.screens.events.series import paused_message
from bot.ui.screens.message import PlainMessage


def _higher_stakes(view: EventView) -> str:
    """A night's stakes and buy-ins, to compare with those last told. Empty unless someone must be told."""
    if not (isinstance(view, NightView) and view.event.asked_again):
        return ""
    chosen = view.event.settings
    return " ".join(map(str, (*astuple(Price.of(chosen)), chosen.buy_in.least, chosen.buy_in.usual)))


def _is_outdated(ping: PlayPing, night: Night) -> bool:
    return not night.is_open or ping.closes_at not in (None, night.closes_at)


class EventPings:
    def __init__(self, out: EventOutput, after_the_end: Callable[[], None]) -> None:
        self._out, self._after_the_end = out, after_the_end
        self._announcing = Job(out.background, self._announce)
        self._waited: set[int] = set()  # for a table

    def update(self) -> None:
        view = self._out.feed.view
        if isinstance(view, TournamentView) and view.tables_missing:
            self._waited |= {key for key, _ in view.tournament.stacks if view.channel_of(key) is None}
        self._announcing.trigger()

    def stop(self) -> None:
        self._announcing.stop()

    def _is_owed(self, view: EventView) -> bool:
        record, terms = self._out.record, view.event.terms
        sent_to = {player_id: table.channel_id for table in view.tables for player_id in table.player_ids}
        starts_at = terms.schedule.starts_at if terms.schedule else None
        return (
            view.is_over
            or (isinstance(view, NightView) and self._may_owe_a_night(view.event))
            or _higher_stakes(view) != record.told_stakes
            or not sent_to.items() <= record.told_table.items()
            or (isinstance(view, TournamentView) and sent_to != record.told_table)
            or (isinstance(view, TournamentView) and bool(places_due(view.tournament, record)))
            or (view.event.reminded, starts_at) != (record.reminded, record.told_time)
            or (record.message_id is not None and terms.role_id != record.told_role)
        )

    def _may_owe_a_night(self, night: Night) -> bool:
        record = self._out.record
        if any(_is_outdated(each, night) for each in record.play_pings):
            return True
        closing = night.warned and not record.told_closing
        return night.is_open and (not record.told_start or closing or bool(night.alone_ids))

    async def _announce(self) -> None:
        out, view, record = self._out, self._out.feed.view, self._out.record
        event = view.event
        if event.terms.practice or record.told_over or not self._is_owed(view):
            return
        is_open = isinstance(event, Night) and event.is_open
        hands = (
            await attendance.hands_at_night(out.db.lookups, event.place.guild_id, event.id) if is_open else {}
        )
        pinged = (key for each in record.play_pings for key in each.player_ids)
        members = await players.by_id(
            out.db.lookups, event.place.guild_id, {*view.player_ids, *hands, *pinged, event.host_id}
        )
        user_ids = {
            key: each.user_id
            for key, each in members.items()
            if each.user_id and not (each.banned and is_open)
        }
        announcer = Announcer(out.words, view, user_ids)
        await self._before_the_start(announcer)
        if isinstance(view, TournamentView):
            await self._send(announcer.exits(view.tournament, record))
            await self._send(announcer.final_places(view.tournament, record))
            await self._send(announcer.seats(record, self._waited))
            self._waited -= set(record.told_table)
            record.told_start = record.told_start or bool(view.tables)
        else:
            if is_open:
                await self._during_a_night(announcer, view.event, hands)
            await self._correct_old_pings(announcer, view.event)
        if view.is_over:
            await self._send(announcer.ending())
            if view.conclusion is Conclusion.NO_TABLE and event.host_id in user_ids:
                with suppress_lasting():
                    dm_id = await out.transport.open_dm(user_ids[event.host_id], Priority.TABLE)
                    await self._post(dm_id, announcer.for_its_host())
            if event.series_after.is_paused:
                host = (
                    None
                    if event.host_id in members and members[event.host_id].banned
                    else user_ids.get(event.host_id)
                )
                await self._post(event.place.channel_id, paused_message(out.words, view, host))
            record.told_over = True
            self._after_the_end()
        await out.save()

    async def _during_a_night(self, announcer: Announcer, night: Night, hands: Mapping[int, int]) -> None:
        """Sends a night's three pings, each at most once to anyone. `hands` has all who have sat down."""
        record, known = self._out.record, announcer.user_ids
        if not record.told_start:
            await self._send(announcer.night_start(night))
            record.told_start = True
        # After its planned length, those who have not played are more likely asleep than on their way.
        if self._out.background.clock.now() > night.terms.schedule.starts_at + 60 * night.terms.minutes:
            record.told_closing = True
            return
        if night.alone_ids:
            gone = [key for key, count in hands.items() if not count and key not in night.alone_ids]
            missed = [each for each in gone if each in known and each not in record.told_company]
            await self._send(announcer.company(night, missed))
            record.told_company += missed
        if night.warned and not record.told_closing:
            absent = [each for each in night.player_ids if each in known and not hands.get(each)]
            await self._send(
                announcer.closing(night, [each for each in absent if each not in night.alone_ids])
            )
            record.told_closing = True

    async def _correct_old_pings(self, announcer: Announcer, night: Night) -> None:
        out = self._out
        for ping in [each for each in out.record.play_pings if _is_outdated(each, night)]:
            if message := announcer.in_place_of(night, ping):
                with suppress_lasting():
                    await out.transport.edit(
                        night.place.channel_id, ping.message_id, message, Priority.SPECTATORS
                    )
            ping.closes_at = None
            if not night.is_open:
                out.record.play_pings.remove(ping)

    async def _before_the_start(self, announcer: Announcer) -> None:
        view, record = announcer.view, self._out.record
        terms, coming = view.event.terms, not (view.is_running or view.is_over)
        if record.message_id and terms.role_id != record.told_role:
            await self._send(announcer.invitation() if coming else ())
            record.told_role = terms.role_id
        starts_at = terms.schedule.starts_at if terms.schedule else None
        if coming and record.told_time not in (None, starts_at):
            await self._send(announcer.new_time())
        record.told_time = starts_at
        if isinstance(view, NightView) and _higher_stakes(view) != record.told_stakes:
            await self._send(announcer.higher_stakes(view.event))
            record.told_stakes = _higher_stakes(view)
        if coming and view.event.reminded and not record.reminded:
            await self._send(announcer.reminders())
        record.reminded = view.event.reminded

    async def _send(self, announcements: Iterable[Announcement]) -> None:
        """Posts each announcement, in the lobby's channel if its own is lost."""
        record, home = self._out.record, self._out.feed.view.event.place.channel_id
        for each in list(announcements):
            for channel_id in dict.fromkeys((each.channel_id, home)):
                if each.message is None:
                    break
                if message_id := await self._post(channel_id, each.message):
                    if each.play_ping:
                        record.play_pings.append(each.play_ping.model_copy(update={"message_id": message_id}))
                    break
                if channel_id == home:
                    await self._out.feed.set_channel_lost(True)
            merged = {**record.told_table, **each.tables}
            record.told_table = {key: table for key, table in merged.items() if table}
            owed = {**dict.fromkeys(record.owed_a_place, True), **each.owed_a_place}
            record.owed_a_place = [key for key, still in owed.items() if still]

    async def _post(self, channel_id: int, message: PlainMessage) -> int | None:
        view = self._out.feed.view
        # Discord drops a repeated nonce, and someone who re-enters can go out again to the same words.
        entries = view.tournament.entries if isinstance(view, TournamentView) and view.is_running else 0
        nonce = nonce_for(view.event.id, channel_id, message.text, entries)
        return await post_to_edit_later(self._out.transport, channel_id, message, nonce, Priority.PROMPT)
