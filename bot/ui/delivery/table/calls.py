"""Keeping a call's one message up to date, and sending its pings."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from cachetools import TTLCache

from bot.call.state import MOST_LIVE_PINGS, Call, Ping, PingKind
from bot.sessions.background import Background, Job
from bot.sessions.calls import subscribers
from bot.sessions.calls.session import CallSession
from bot.storage import players, settings
from bot.storage.players import Member
from bot.ui.delivery.discord_transport import DiscordTransport
from bot.ui.delivery.fallbacks import edit_or_post_again, post_to_edit_later, suppress_lasting
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, nonce_for, post_once
from bot.ui.screens.message import PlainMessage, Screen
from bot.ui.screens.table.calls import call_screen, past_ping, ping_message, terms_line
from bot.ui.screens.table.panel import words_at
from bot.ui.text.words import Words

T = TypeVar("T")

# Each look at a member costs a request, so few are made, and a "no" is remembered for a while.
MOST_LOOKED_AT = 200
_SECONDS_SHUT_OUT = 600


class CallPresenter:
    def __init__(self, transport: DiscordTransport, background: Background, session: CallSession) -> None:
        self._transport, self._session, self._clock = transport, session, background.clock
        self._place, self._db = session.call.place, session.registry.db
        self._shown: Screen | None = None
        self._pings_shown: dict[int, PlainMessage] = {}  # by message
        self._shut_out: TTLCache[int, None] = TTLCache(MOST_LOOKED_AT, _SECONDS_SHUT_OUT, self._clock.now)
        self._showing = Job(background, self._show)
        self._asking = Job(background, self._ask)  # apart, since it is slow and an answer should not wait

    def update(self) -> None:
        self._showing.trigger()

    def redraw(self) -> None:
        self._shown = None
        self._showing.trigger()

    def stop(self) -> None:
        self._showing.stop()
        self._asking.stop()

    async def _wording(self) -> tuple[Words, str]:
        """The channel's language, and the line with its game and stakes."""
        session, place = self._session, self._place
        chosen = (await settings.load(self._db.lookups, place.guild_id)).at(place)
        words, events = words_at(place, chosen), session.registry.events_in(place.guild_id)
        # A cash night that has begun chooses the game of any table that opens there.
        is_decided = any(each.place.root_id == place.root_id and each.view.is_running for each in events)
        return words, "" if is_decided and not session.table else terms_line(words, session.table, chosen)

    async def _members(self, *player_ids: int) -> dict[int, Member]:
        return await players.by_id(self._db.lookups, self._place.guild_id, {0, *player_ids})

    async def _show(self) -> None:
        call = self._session.call
        words, terms = await self._wording()
        members = await self._members(*call.player_ids, *call.met, *call.at_table)
        names = {player_id: member.name for player_id, member in members.items()}
        try:
            await self._write(call, call_screen(words, call, names, terms))
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
            if failure.cause is Cause.CHANNEL_GONE:
                return await self._session.delete()
        if call.to_ping:
            await self._send(
                Ping(PingKind.MET, call.to_ping), max(each.pinged_at or 0 for each in call.entries)
            )
            await self._session.note(lambda now: replace(now, to_ping=_without(now.to_ping, call.to_ping)))
        if call.to_tell:
            await self._send(
                Ping(PingKind.TOO_FEW, call.to_tell), max(each.told_at or 0 for each in call.entries)
            )
            await self._session.note(lambda now: replace(now, to_tell=_without(now.to_tell, call.to_tell)))
        if call.asking:
            self._asking.trigger()
        await self._keep_pings_true()
        return await self._session.delete(if_over=True) if call.is_over else None

    async def _worded(self, ping: Ping) -> tuple[PlainMessage | None, PlainMessage]:
        """A ping as it is true now, if it is, and what stays of it afterwards."""
        call, (words, terms) = self._session.call, await self._wording()
        members = await self._members(*call.player_ids, *call.at_table, *ping.player_ids)
        names = {player_id: member.name for player_id, member in members.items()}
        user_ids = [
            user_id for each in ping.player_ids if each in members and (user_id := members[each].user_id)
        ]
        return ping_message(words, call, ping, names, terms, user_ids), past_ping(words, ping, user_ids)

    async def _send(self, ping: Ping, due_at: int) -> bool:
        """Posts a ping. False if it is no longer true, or the channel refuses it."""
        message, _ = await self._worded(ping)
        nonce, channel_id = nonce_for(self._session.call.id, ping, due_at), self._place.channel_id
        new_id = message and await post_to_edit_later(
            self._transport, channel_id, message, nonce, Priority.TABLE
        )
        if not (message and new_id):
            return False
        self._pings_shown[new_id], sent = message, replace(ping, message_id=new_id)
        await self._session.note(
            lambda now: replace(now, live_pings=(*_without(now.live_pings, (sent,)), sent))
        )
        return True

    async def _keep_pings_true(self) -> None:
        live, ended = self._session.call.live_pings, list[Ping]()
        for ping in live:
            message, past = await self._worded(ping)
            if message is None or ping not in live[-MOST_LIVE_PINGS:]:
                message = past
                ended.append(ping)
            if message != self._pings_shown.get(ping.message_id):
                with suppress_lasting():
                    await self._transport.edit(
                        self._place.channel_id, ping.message_id, message, Priority.SPECTATORS
                    )
                self._pings_shown[ping.message_id] = message
        await self._session.note(lambda now: replace(now, live_pings=_without(now.live_pings, ended)))
        for ping in ended:
            del self._pings_shown[ping.message_id]

    async def _write(self, call: Call, message: Screen) -> None:
        channel_id = self._place.channel_id

        async def post(cause: Cause | None = None) -> None:
            if not call.is_over:
                nonce = nonce_for("call", call.id, call.message_id)
                new_id = await post_once(self._transport, channel_id, message, nonce, Priority.TABLE)
                now = int(self._clock.now())
                await self._session.note(
                    lambda each: replace(each, message_id=new_id, posted_at=now, post_again=False)
                )
            if call.message_id and cause is not Cause.MESSAGE_GONE:
                with suppress(DeliveryError):  # its buttons still lead to the call
                    await self._transport.delete(channel_id, call.message_id)

        if call.message_id is None or call.post_again:
            await post()
        elif message != self._shown:
            edit = self._transport.edit(channel_id, call.message_id, message, Priority.SPECTATORS)
            await edit_or_post_again(edit, post)
        self._shown = message

    async def _ask(self) -> None:
        session = self._session
        if session.call.asking and not session.call.asking.player_ids:
            await subscribers.count_pings(session, await self._reachable())
        if (asking := session.call.asking) is None or not asking.player_ids:
            return
        entry = asking.entry
        ping = Ping(
            PingKind.ASKING, asking.player_ids, entry.player_id, None if entry.begun else entry.starts_at
        )
        sent = await self._send(ping, asking.counted_at)
        await subscribers.finish_asking(session, asking, sent=sent)

    async def _reachable(self) -> list[int]:
        """Those whom the call may ping, and who could answer it."""
        found: list[int] = []
        for member in await subscribers.candidates(self._session, MOST_LOOKED_AT):
            if len(found) == subscribers.MOST_CALLED:
                break
            if member.player_id in self._shut_out:
                continue
            if await self._transport.can_play_in(self._place, member.user_id or 0):
                found.append(member.player_id)
            else:
                self._shut_out[member.player_id] = None
        return found


def _without(items: tuple[T, ...], gone: Collection[T]) -> tuple[T, ...]:
    return tuple(each for each in items if each not in gone)
