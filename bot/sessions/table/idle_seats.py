"""The clocks on seats that are not being played while others wait for one."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.poker.refusal import Refusal
from bot.sessions.background import Background, Job
from bot.sessions.clock import Timer
from bot.table.requests import GiveUpSeat, Request
from bot.table.views import TableView


class IdleSeats:
    def __init__(self, background: Background, submit: Callable[[Request], Awaitable[object]]) -> None:
        self._background = background
        self._deadlines: dict[int, float] = {}  # by player
        self._timers: dict[int, Timer] = {}
        self._due: set[int] = set()
        self._freeing = Job(background, partial(self._free, submit))

    def follow(self, view: TableView | None) -> None:
        """Times the seats that are at risk in this view.

        None stops every clock, since nobody can answer a warning without the gateway.
        """
        clock, allowed = self._background.clock, self._background.delays.idle_seat
        at_risk = view.seats_at_risk if view else ()
        # Only playing a hand clears a deadline, or `/ante` and `/sitout` would keep a seat for ever.
        played = {player.id for player in view.players} - set(at_risk) if view and view.running else set()
        kept = (
            {seat.player.id for seat in view.seats} - played
            if view and view.waiting and not view.pause
            else ()
        )
        self._deadlines = {player_id: at for player_id, at in self._deadlines.items() if player_id in kept}
        self._due &= set(at_risk)
        for player_id in self._timers.keys() - set(at_risk):
            self._timers.pop(player_id).cancel()
        for player_id in set(at_risk) - self._timers.keys():
            left = self._deadlines.setdefault(player_id, clock.now() + allowed) - clock.now()
            self._timers[player_id] = clock.call_later(max(left, 0), partial(self._expire, player_id))

    def stop(self) -> None:
        self.follow(None)
        self._freeing.stop()

    def _expire(self, player_id: int) -> None:
        self._due.add(player_id)
        self._freeing.trigger()

    async def _free(self, submit: Callable[[Request], Awaitable[object]]) -> None:
        for player_id in sorted(self._due):
            with suppress(Refusal):
                await submit(GiveUpSeat(player_id))
