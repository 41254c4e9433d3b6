"""The members who play by themselves, so that one visitor has company. They type and tap like anyone else."""

import random
import time
from collections.abc import Awaitable, Sequence
from contextlib import suppress

import simcord
from simcord.backend.errors import SetupError
from simcord.builders import ChannelHandle

from bot.client import StudBot
from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker.actions import Intent
from bot.sessions.event_session import EventSession
from bot.sessions.session import Session
from bot.table.turns import REPEAT_SECONDS
from bot.tournament.views import TournamentView
from bot.ui.interactions.custom_ids import Verb, custom_id

AT_A_CASH_TABLE = 3


class Regulars:
    def __init__(self, bot: StudBot, members: Sequence[simcord.MemberActor]) -> None:
        self._bot, self._guild = bot, members[0].guild
        self.members = {member.name: member for member in members}
        self.keep_company = True  # whether they join tables and events; they always finish what they began
        self.pause = REPEAT_SECONDS  # between two moves at a table
        self._rng = random.Random()
        self._moved_at: dict[int, float] = {}  # by channel

    async def play(self) -> None:
        """At most one move at each table and in each lobby, so that the page is never kept waiting long."""
        registry = self._bot.registry
        for session in registry.sessions():
            channel = self._channel(session.view.place.channel_id)
            if channel and not session.view.closed and self._is_due(channel):
                await self._make(channel, self._at_table(session, channel))
        for event in registry.events_in(self._guild.id):
            if (channel := self._channel(event.place.channel_id)) and self.keep_company:
                await self._make(channel, self._in_lobby(event, channel))

    def _channel(self, channel_id: int) -> ChannelHandle | None:
        everywhere = (each for parent in self._guild.channels.values() for each in (parent, *parent.threads))
        return next((each for each in everywhere if each.id == channel_id), None)

    def _is_due(self, channel: ChannelHandle) -> bool:
        return time.time() - self._moved_at.get(channel.id, 0) >= self.pause

    async def _make(self, channel: ChannelHandle, move: Awaitable[object] | None) -> None:
        if move:
            await move
            self._moved_at[channel.id] = time.time()

    def _at_table(self, session: Session, channel: ChannelHandle) -> Awaitable[object] | None:
        view = session.view
        if view.format.traits.practice:
            return None
        seats = [seat for seat in (*view.seats, *view.waiting) if not seat.leaving]
        ours = [seat for seat in seats if seat.player.name in self.members]
        if not view.tournament and len(ours) == len(seats):
            # One may wait at a new table for a visitor. They do not play on among themselves.
            return self.members[ours[0].player.name].slash(channel, "leave") if ours and view.hand else None
        on_turn = view.on_turn
        if on_turn and on_turn.name in self.members and not view.pause:
            return self._act(session, on_turn.id, self.members[on_turn.name], channel)
        for seat in ours:
            if not seat.playing and (seat.stack or not view.tournament):
                return self.members[seat.player.name].slash(channel, "ante" if seat.stack else "leave")
        if self.keep_company and not (view.tournament or view.ending) and len(ours) < AT_A_CASH_TABLE:
            return self._one_not_among([seat.player.name for seat in view.seats]).slash(channel, "join")
        return None

    def _one_not_among(self, names: Sequence[str]) -> simcord.MemberActor:
        """At random, so that one whose wallet is empty does not hold up the rest."""
        return self._rng.choice([member for name, member in self.members.items() if name not in names])

    def _act(
        self, session: Session, player_id: int, member: simcord.MemberActor, channel: ChannelHandle
    ) -> Awaitable[object] | None:
        if (private := session.private_view(player_id)) is None:
            return None
        action = decide(private.own, Level.MEDIUM, self._rng).action
        if action.intent is Intent.RAISE:
            return member.slash(channel, "raise", to=action.to)
        return member.slash(channel, "fold" if action.intent is Intent.FOLD else "call")

    def _in_lobby(self, event: EventSession, channel: ChannelHandle) -> Awaitable[object] | None:
        view = event.view
        if view.is_running or view.is_over:
            return None
        if isinstance(view, TournamentView):
            verb, names = Verb.REGISTER, [each.player.name for each in view.tournament.entrants]
            # The last place is kept for a visitor.
            room = view.tournament.terms.seats - all(name in self.members for name in names)
        else:
            verb, names = Verb.SIGN_UP, [player.name for player in view.event.players]
            room = len(self.members)
        if len(names) >= room or self.members.keys() <= set(names):
            return None
        return self._tap(self._one_not_among(names), channel, custom_id(verb, view.event.id))

    async def _tap(self, member: simcord.MemberActor, channel: ChannelHandle, button: str) -> None:
        for message in reversed(channel.history(viewer=member)):
            with suppress(SetupError):  # which says that this message has no such button
                await member.click(message, custom_id=button)
                return
