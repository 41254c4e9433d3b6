import asyncio
import heapq
from bisect import bisect_left
from itertools import count

from bot.ui.delivery.overload import Overload
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.delivery.transport import Priority


class HandClock:
    def __init__(self):
        self.time, self._timers, self._order = 0.0, [], count()

    def now(self):
        return self.time

    def call_later(self, seconds, callback):
        heapq.heappush(self._timers, (self.time + seconds, next(self._order), callback))

    async def times_of(self, turns):
        times = {}
        for acquire in turns:
            acquire.add_done_callback(lambda done: times.setdefault(done, self.time))
        await asyncio.sleep(0)
        while self._timers:
            self.time, _, callback = heapq.heappop(self._timers)
            callback()
            await asyncio.sleep(0)
        return [times[acquire] for acquire in turns]


async def test_no_second_holds_fifty_requests_even_after_a_long_rest():
    clock = HandClock()
    rate_limiter = RateLimiter(clock)
    clock.time += 1000
    times = await clock.times_of([rate_limiter.acquire(Priority.PROMPT) for _ in range(400)])
    assert 45 <= max(bisect_left(times, at + 1) - index for index, at in enumerate(times)) < 50


async def test_processes_with_a_share_each_stay_under_fifty_together():
    times = []
    for share in (0.5, 0.25, 0.25):
        clock = HandClock()
        rate_limiter = RateLimiter(clock, share=share)
        times += await clock.times_of([rate_limiter.acquire(Priority.PROMPT) for _ in range(100)])
    times.sort()
    assert 45 <= max(bisect_left(times, at + 1) - index for index, at in enumerate(times)) < 50


async def test_a_more_urgent_request_overtakes_those_that_came_before_it():
    clock = HandClock()
    rate_limiter = RateLimiter(clock)
    rate_limiter.back_off(1)
    order = (Priority.TIDYING, Priority.SPECTATORS, Priority.TABLE, Priority.HOLE_CARDS, Priority.PROMPT)
    tidying, spectators, table, cards, prompt = await clock.times_of(list(map(rate_limiter.acquire, order)))
    assert 1 <= prompt < cards < table < spectators < tidying


async def test_a_place_that_is_given_up_costs_nothing():
    clock = HandClock()
    rate_limiter = RateLimiter(clock)
    rate_limiter.back_off(1)
    for _ in range(400):
        rate_limiter.acquire(Priority.PROMPT).cancel()
    assert (await clock.times_of([rate_limiter.acquire(Priority.PROMPT)]))[0] < 1.1


async def test_a_simulated_discord_is_never_kept_waiting(club):
    """simcord's clock stands still between commands, so a wait for the budget would never end."""
    players = club.people[:8]
    await club.seat(players)
    assert club.view().running
    assert all(club.dms(player) for player in players)


async def test_an_overload_is_paid_for_by_the_lowest_priorities():
    clock = HandClock()
    rate_limiter = RateLimiter(clock, overloaded=lambda: True)
    times = await clock.times_of(
        [rate_limiter.acquire(each) for each in [Priority.SPECTATORS, Priority.TABLE] * 20]
    )
    assert max(times[1::2]) < 0.5
    assert max(times[::2]) > 2


def test_timers_that_keep_firing_late_are_an_overload_and_one_stall_is_not():
    clock = HandClock()
    overload = Overload(clock)
    overload.watch()

    def after(*delays):
        for late in delays:
            due, _, check = heapq.heappop(clock._timers)
            clock.time = due + late
            check()
        return overload()

    assert (after(0, 5), after(0.1, 0.1, 0.1), after(0, 0, 0, 0)) == (False, True, False)


def test_a_core_that_is_nearly_used_up_is_an_overload_before_any_timer_is_late():
    clock, used = HandClock(), [0.0]
    overload = Overload(clock, lambda: used[0])
    overload.watch()

    def after_three_seconds_at(share):
        for _ in range(12):
            due, _, check = heapq.heappop(clock._timers)
            used[0] += share * (due - clock.time)
            clock.time = due
            check()
        return overload()

    assert [after_three_seconds_at(share) for share in (0.5, 0.8, 0.3)] == [False, True, False]
