"""Every open call for players, by channel, and who may enter one."""

from collections.abc import Callable
from dataclasses import replace

from bot.call import step
from bot.call.state import Call, CallReason, Entry, Situation
from bot.poker.refusal import Refusal
from bot.sessions.background import for_each
from bot.sessions.calls.session import CallSession, CallSubscriber
from bot.sessions.protocols import Members
from bot.sessions.services import Services
from bot.sessions.table import joining
from bot.storage import calls
from bot.storage.players import DiscordUser, Member
from bot.table.place import Place

CALLS_FOR_A_SERVER = 10
_SLOW_DOUBLE_TAP = 2  # times as long as a seat guards against one


class OpenCalls:
    def __init__(
        self, registry: Members, services: Services, subscribe: Callable[[CallSession], CallSubscriber]
    ) -> None:
        self._registry, self._services, self._subscribe = registry, services, subscribe
        self._by_guild: dict[int, dict[int, CallSession]] = {}
        self._started = False

    async def load(self) -> None:
        for call in await calls.load(self._registry.db.lookups):
            if self._services.shards.owns(call.place.guild_id):
                self._keep(call)

    def start(self) -> None:
        """Lets the calls run, once Discord has said which channels there are."""
        self._started = True
        for guild_id in list(self._by_guild):
            self.check_soon(guild_id)

    def stop(self) -> None:
        for guild_id in list(self._by_guild):
            for session in self.sessions(guild_id):
                session.stop()

    def sessions(self, guild_id: int) -> list[CallSession]:
        known = self._by_guild.pop(guild_id, {})
        if live := {key: each for key, each in known.items() if not each.deleted}:
            self._by_guild[guild_id] = live
        return list(live.values())

    def find(self, place: Place) -> CallSession | None:
        session = self._by_guild.get(place.guild_id, {}).get(place.channel_id)
        return session if session and not session.deleted else None

    def check_soon(self, guild_id: int) -> None:
        """Tells a server's calls that one of its tables or members has changed."""
        for session in self.sessions(guild_id) if self._started else ():
            session.checking.trigger()

    async def abandon(self, guild_id: int, channel_id: int) -> None:
        """Drops the calls of a deleted channel and its threads."""
        lost = (
            each
            for each in self.sessions(guild_id)
            if channel_id in (each.call.place.channel_id, each.call.place.parent_id)
        )
        await for_each(lost, CallSession.delete)

    async def enter(
        self,
        place: Place,
        discord_user: DiscordUser,
        *,
        new_id: int,
        starts_at: int | None = None,
        into_sight: bool = False,
    ) -> tuple[Call, Member]:
        """Adds a member to the channel's call. A channel without one gets one, with the id `new_id`."""
        if place.private:  # to which a mention would let them all in
            raise Refusal(CallReason.CALL_IN_PRIVATE)
        # The record holds no names, since a thread's title may have a forgotten player's.
        new = Call(new_id, replace(place, server_name="", channel_name=""))

        def entered(call: Call, situation: Situation) -> Call:
            if call.is_over:  # its message, which may not say so yet, gives way to the new one
                call = replace(new, message_id=call.message_id, post_again=True, live_pings=call.live_pings)
            call = step.enter(call, member.player_id, situation, starts_at)
            return step.bring_into_sight(call, situation.now) if into_sight else call

        async with self._registry.guild_lock(place.guild_id):
            await joining.check_channel(self._registry, place, for_cash=True)
            others = [each for each in self.sessions(place.guild_id) if not each.call.is_over]
            if self.find(place) not in others and len(others) >= CALLS_FOR_A_SERVER:
                raise Refusal(CallReason.TOO_MANY_CALLS, most=CALLS_FOR_A_SERVER)
            member = await joining.admit(self._registry, discord_user, with_grant=False)
            while True:
                session = self.find(place) or self._keep(new)
                call = await session.submit(entered)
                if not session.deleted:  # as an ended one is, if its last edit went through meanwhile
                    session.entered_at[member.player_id] = self._registry.clock.now()
                    return call, member

    def check_not_just_entered(self, place: Place, player_id: int) -> None:
        """Refuses the second half of a double tap, which lands on the ping that the first has brought."""
        entered_at = session.entered_at.get(player_id) if (session := self.find(place)) else None
        guarded = _SLOW_DOUBLE_TAP * self._services.background.delays.steady
        if entered_at is not None and self._registry.clock.now() < entered_at + guarded:
            raise Refusal(CallReason.JUST_ENTERED)

    async def leave(
        self, place: Place, player_id: int, *, keep_later: bool = False
    ) -> tuple[Call | None, list[Entry]]:
        """Gives the call as it is afterwards, and the entries that have gone."""
        gone: list[Entry] = []

        def left(call: Call, situation: Situation) -> Call:
            gone[:] = [each for each in call.entries_of(player_id) if each.begun or not keep_later]
            return step.leave(call, player_id, situation, keep_later=keep_later)

        session = self.find(place)
        return await session.submit(left) if session else None, gone

    async def settle_for(self, place: Place, player_id: int, players: int) -> Call:
        if (session := self.find(place)) is None:
            raise Refusal(CallReason.NOT_IN_CALL)
        return await session.submit(lambda call, now: step.settle_for(call, player_id, now, players))

    async def choose(
        self, place: Place, player_id: int, *, hours: int | None = None, players: int | None = None
    ) -> Call:
        if (session := self.find(place)) is None:
            raise Refusal(CallReason.NOT_IN_CALL)
        return await session.submit(
            lambda call, situation: step.choose(call, player_id, situation, hours=hours, players=players)
        )

    def _keep(self, call: Call) -> CallSession:
        session = CallSession(self._registry, self._services.background, call, self._subscribe)
        self._by_guild.setdefault(call.place.guild_id, {})[call.place.channel_id] = session
        return session
