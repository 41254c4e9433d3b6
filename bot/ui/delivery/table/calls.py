"""Keeping a call's one message up to date, and sending its pings."""

from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.call.state import Call
from bot.sessions.background import Background, Job
from bot.sessions.calls import subscribers
from bot.sessions.calls.session import CallSession
from bot.storage import players, settings
from bot.storage.players import Member
from bot.ui.delivery.discord_transport import DiscordTransport
from bot.ui.delivery.fallbacks import announce, edit_or_post_again
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, nonce_for, post_once
from bot.ui.screens.message import Screen
from bot.ui.screens.table.calls import asking_ping, call_screen, meeting_ping, terms_line
from bot.ui.screens.table.panel import words_at
from bot.ui.text.words import Words

# Each look at a member costs a request, so few are made, and a "no" is remembered for a while.
MOST_LOOKED_AT = 200
_SECONDS_SHUT_OUT = 600


class CallPresenter:
    def __init__(self, transport: DiscordTransport, background: Background, session: CallSession) -> None:
        self._transport, self._session, self._clock = transport, session, background.clock
        self._place, self._db = session.call.place, session.registry.db
        self._shown: Screen | None = None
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
        if call.is_over:
            return await self._session.delete(if_over=True)
        if call.to_ping:
            user_ids = [user_id for each in call.to_ping if (user_id := members[each].user_id)]
            nonce = nonce_for("met", call.id, call.to_ping, max(each.pinged_at or 0 for each in call.entries))
            ping = meeting_ping(words, call, names, terms, user_ids)
            await announce(self._transport, self._place.channel_id, ping, nonce, Priority.TABLE)
            await self._session.note(
                lambda now: replace(now, to_ping=tuple(sorted(set(now.to_ping) - set(call.to_ping))))
            )
        if call.asking:
            self._asking.trigger()
        return None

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
        words, terms = await self._wording()
        members = await self._members(asking.entry.player_id, *asking.player_ids)
        user_ids = [user_id for each in asking.player_ids if (user_id := members[each].user_id)]
        ping = asking_ping(words, asking.entry, members[asking.entry.player_id].name, terms, user_ids)
        nonce = nonce_for("asking", session.call.id, asking.counted_at)
        sent = await announce(self._transport, self._place.channel_id, ping, nonce, Priority.TABLE)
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
