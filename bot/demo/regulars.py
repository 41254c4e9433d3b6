"""The members who play by themselves, so that one visitor has company. They type and tap like anyone else."""

import random
from collections.abc import Awaitable, Sequence
from functools import partial

import simcord
from simcord.builders import ChannelHandle

from bot.client import StudBot
from bot.demo.buttons import Button, tap
from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker.actions import Intent
from bot.sessions.events.event_session import EventSession
from bot.sessions.events.night_session import NightSession
from bot.sessions.table.session import TableSession
from bot.table.seats import Seat
from bot.table.turns import REPEAT_SECONDS
from bot.table.views import TableView
from bot.tournament.views import TournamentView

AT_A_CASH_TABLE = 3

Move = Awaitable[object] | None


def _staying(view: TableView) -> list[Seat]:
    return [seat for seat in (*view.seats, *view.waiting) if not seat.leaving]


class Regulars:
    def __init__(self, members: Sequence[simcord.MemberActor], rng: random.Random) -> None:
        self._guild, self._rng = members[0].guild, rng
        self.members = {member.name: member for member in members}
        # How many play. With None they all enter events, and a few of them sit at each cash table.
        # They always finish a tournament that they began.
        self.count: int | None = None
        self.pause = REPEAT_SECONDS  # between two moves at a table
        self._moved_at: dict[int, float] = {}  # by channel
        self._waited_at: set[int] = set()  # nights

    @property
    def playing(self) -> list[str]:
        return list(self.members)[: self.count]

    async def play(self, bot: StudBot) -> None:
        """A tap or two at each table and in each lobby, so that the page is never kept waiting long."""
        registry = bot.registry
        for session in registry.sessions():
            channel = self._channel(session.view.place.channel_id)
            if channel and not session.view.format.traits.practice:
                await self._at_table(session, bot, channel)
        for event in registry.events_in(self._guild.id):
            channel = self._channel(event.place.channel_id)
            if channel and (move := self._in_lobby(event, channel)):
                await move

    async def _at_table(self, session: TableSession, bot: StudBot, channel: ChannelHandle) -> None:
        """Turns and seats are seen to in the same round, so that neither holds up the other."""
        clock = bot.registry.clock
        if clock.now() - self._moved_at.get(channel.id, 0) < self.pause:
            return
        for choose in (partial(self._see_to_seats, bot), self._take_turn):
            if not session.view.closed and (move := choose(session, channel)):
                await move
                self._moved_at[channel.id] = clock.now()

    def _channel(self, channel_id: int) -> ChannelHandle | None:
        everywhere = (each for parent in self._guild.channels.values() for each in (parent, *parent.threads))
        return next((each for each in everywhere if each.id == channel_id), None)

    def _ours(self, view: TableView) -> list[Seat]:
        return [seat for seat in _staying(view) if seat.player.name in self.members]

    def _has_a_visitor(self, view: TableView) -> bool:
        return len(self._ours(view)) < len(_staying(view))

    def _see_to_seats(self, bot: StudBot, session: TableSession, channel: ChannelHandle) -> Move:
        view = session.view
        if view.tournament:
            return self._vote(view, channel) or self._ante(view, channel)
        # A night's tables count as one, or those without a visitor would stand empty.
        views = (each.view for each in bot.registry.sessions() if not each.view.closed)
        together = [each for each in views if each.night_id == view.night_id] if view.night_id else [view]
        if not any(map(self._has_a_visitor, together)):
            # One may wait at a new table for a visitor. They do not play on among themselves.
            names = [seat.player.name for seat in self._ours(view)]
            return self._leave([name for name in names if view.hand or name not in self.playing], channel)
        return self._move(view, channel) or self._come_or_go(view, channel) or self._ante(view, channel)

    def _take_turn(self, session: TableSession, channel: ChannelHandle) -> Move:
        view = session.view
        player = view.chooser or view.on_turn
        if player is None or player.name not in self.members or view.pause:
            return None
        if view.chooser:
            return self._tap(player.name, channel, Button.PICK_GAME.format(view.id))
        if (private := session.private_view(player.id)) is None:
            return None
        member, action = self.members[player.name], decide(private.own, Level.MEDIUM, self._rng).action
        if action.intent is Intent.RAISE:
            return member.slash(channel, "raise", to=action.to)
        return member.slash(channel, "fold" if action.intent is Intent.FOLD else "call")

    def _vote(self, view: TableView, channel: ChannelHandle) -> Move:
        """They agree to any deal, which leaves the choice with the visitor."""
        if not (view.tournament and (vote := view.tournament.vote)):
            return None
        for seat in self._ours(view):
            if seat.player.id in dict(vote.shares) and seat.player.id not in vote.agreed:
                agree = Button.AGREE.format(view.tournament.id, vote.number)
                return self._tap(seat.player.name, channel, agree)
        return None

    def _move(self, view: TableView, channel: ChannelHandle) -> Move:
        for seat in self._ours(view):
            if view.offers_a_move and not seat.moving:
                return self._tap(seat.player.name, channel, Button.MOVE.format(view.id))
        return None

    def _come_or_go(self, view: TableView, channel: ChannelHandle) -> Move:
        ours = [seat.player.name for seat in self._ours(view)]
        if extra := [name for name in ours if name not in self.playing]:
            return self._leave(extra, channel)
        if view.night_id or view.ending:
            return None
        if self.count is None and len(ours) > AT_A_CASH_TABLE:
            return self._leave(ours[AT_A_CASH_TABLE:], channel)
        wanted = AT_A_CASH_TABLE if self.count is None else self.count
        name = self._one_not_among([seat.player.name for seat in (*view.seats, *view.waiting)])
        return self.members[name].slash(channel, "join") if name and len(ours) < wanted else None

    def _leave(self, names: Sequence[str], channel: ChannelHandle) -> Move:
        return self.members[names[0]].slash(channel, "leave") if names else None

    def _ante(self, view: TableView, channel: ChannelHandle) -> Move:
        for seat in self._ours(view):
            if seat.stack and seat.player.id in view.asked_again and seat in view.seats:
                return self._accept_stakes(seat.player.name, view, channel)
            if seat in view.seats and not seat.playing and (seat.stack or not view.tournament):
                return self.members[seat.player.name].slash(channel, "ante" if seat.stack else "leave")
        return None

    async def _accept_stakes(self, name: str, view: TableView, channel: ChannelHandle) -> None:
        """The button is tapped first, since a seat greys it out for a moment when it appears."""
        accept = Button.ACCEPT_STAKES.format(view.id, view.settings.structure)
        if not await tap(self.members[name], channel, accept, self._rng):
            await self.members[name].slash(channel, "ante")

    def _one_not_among(self, names: Sequence[str]) -> str | None:
        """At random, so that one whose wallet is empty does not hold up the rest."""
        others = [name for name in self.playing if name not in names]
        return self._rng.choice(others) if others else None

    def _in_lobby(self, event: EventSession, channel: ChannelHandle) -> Move:
        view = event.view
        if isinstance(event, NightSession) and event.view.event.is_open:
            return self._come_to_a_night(event, channel)
        if view.is_running or view.is_over:
            return None
        if isinstance(view, TournamentView):
            enter, leave = Button.REGISTER, Button.WITHDRAW
            names = [each.player.name for each in view.tournament.entrants]
            # The last place is kept for a visitor.
            has_room = len(names) < view.tournament.terms.seats - all(name in self.members for name in names)
        else:
            enter, leave = Button.SIGN_UP, Button.SIGN_OFF
            names, has_room = [player.name for player in view.event.players], True
        if extra := [name for name in names if name in self.members and name not in self.playing]:
            return self._tap(extra[0], channel, leave.format(view.event.id))
        if has_room and (name := self._one_not_among(names)):
            return self._tap(name, channel, enter.format(view.event.id))
        return None

    def _come_to_a_night(self, night: NightSession, channel: ChannelHandle) -> Move:
        """They come once a visitor has, but for one, who is there at the start."""
        views = night.tables.views()
        name = self._one_not_among(
            [seat.player.name for view in views for seat in (*view.seats, *view.waiting)]
        )
        is_first = not (views or night.view.event.played or night.id in self._waited_at)
        if not (name and (is_first or any(map(self._has_a_visitor, views)))):
            return None
        self._waited_at.add(night.id)
        return self._tap(name, channel, Button.PLAY_AT_NIGHT.format(night.id))

    def _tap(self, name: str, channel: ChannelHandle, button: str) -> Move:
        return tap(self.members[name], channel, button, self._rng)
