"""A seeded week in a quiet server, on virtual time and through the real cogs: do calls end in a game?

Ten members in three time zones have asked for pings. Each looks in four times a day, for ten minutes, and
sees one ping in three at once while awake. They act only on what their screens show, and never name a later
time. A call is one tap on Call for players, and counts if its caller is dealt a hand within three hours.
"""

import argparse
import asyncio
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from pathlib import Path
from statistics import mean
from typing import Any
from unittest.mock import patch
from zoneinfo import ZoneInfo

import discord
import simcord

from bot.client import StudBot
from bot.sessions.clock import Delays

MINUTE, HOUR, DAY = 60, 3600, 86400
ZONES = ("Europe/Oslo",) * 4 + ("America/New_York",) * 3 + ("America/Los_Angeles",) * 3
AWAKE = range(8, 23)  # hours of the member's own clock
LOOKS_A_DAY, SEEN_AT_ONCE = 4, 1 / 3
STAY = 10 * MINUTE
WILLING = 3 * HOUR  # after a call, or after a ping that is read late
SATED = 3 * HOUR  # after a game, in which they want no other
# simcord waits in real time for any timer under five seconds.
_DELAYS = replace(Delays(), run_out=6, moment=12, first_retry=6, panel_grace=6, shortest_tick=6, steady=0)


@dataclass
class Person:
    actor: Any
    zone: ZoneInfo
    looks: list[float]
    rng: random.Random
    here_until: float = 0
    sated_until: float = 0
    has_asked: bool = False  # during this look
    unread: list[tuple[float, Any]] = field(default_factory=list)
    pinged_at: list[float] = field(default_factory=list)
    dealt_at: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Result:
    calls: int
    answered: int  # calls that ended in a hand for the caller
    games: int
    pings: list[int]  # for each person
    most_in_a_day: int


def _labels(message: Any) -> set[str]:
    def walk(parts: Any) -> Iterator[Any]:
        for part in parts:
            yield part
            yield from walk(getattr(part, "children", ()))

    parts = walk(getattr(message, "message", message).components)
    return {part.label or "" for part in parts if isinstance(part, discord.Button) and not part.disabled}


def _looks(rng: random.Random, zone: ZoneInfo, start: float, days: int) -> list[float]:
    first = datetime.fromtimestamp(start, zone).replace(hour=0, minute=0, second=0, microsecond=0)
    moments = (
        (first + timedelta(days=day, hours=rng.uniform(AWAKE.start, AWAKE.stop))).timestamp()
        for day in range(days + 1)
        for _ in range(LOOKS_A_DAY)
    )
    return sorted(each for each in moments if start < each < start + days * DAY)


class Week:
    def __init__(self, env: simcord.Env, seed: int, days: int) -> None:
        self._env, self._bot = env, env.bot
        guild = env.create_guild("Quiet club")
        self._channel = guild.create_text_channel("poker")
        self._people = []
        for number, zone in enumerate(map(ZoneInfo, ZONES)):
            rng, actor = (
                random.Random(f"{seed}:{number}"),
                guild.add_member(env.create_user(f"Member{number}")),
            )
            self._people.append(Person(actor, zone, _looks(rng, zone, self._now, days), rng))
        self._calls: list[tuple[Person, float]] = []
        self._games = self._last_read = self._last_sent = 0

    @property
    def _now(self) -> float:
        return self._env.now().timestamp()

    @property
    def _table(self) -> Any:
        session = vars(self._bot)["registry"].find(self._channel.id)
        return session.view if session else None

    def _seat(self, person: Person) -> Any:
        seats = self._table.seats if self._table else ()
        return next((each for each in seats if each.player.name == person.actor.name), None)

    async def run(self) -> Result:
        await self._env.settle()
        for person in self._people:
            await self._tap(person, "Ping me for games", await self._type(person, "prefs"))
        while due := [each.looks[0] for each in self._people if each.looks]:
            is_anyone_here = any(each.here_until > self._now or self._seat(each) for each in self._people)
            await self._env.advance_time(max(min(due) - self._now, 1) if not is_anyone_here else MINUTE)
            self._read_pings()
            for person in self._people:
                await self._act(person)
                await self._play()
        return self._result()

    def _read_pings(self) -> None:
        if max(self._env.backend.messages.get(self._channel.id, ()), default=0) == self._last_sent:
            return  # reading the channel is slow
        self._last_sent = max(self._env.backend.messages[self._channel.id])
        new = [each for each in self._channel.history() if each.id > self._last_read]
        self._last_read = max((each.id for each in new), default=self._last_read)
        for message in new:
            named, at = {user.id for user in message.mentions}, message.created_at.timestamp()
            for person in (each for each in self._people if each.actor.id in named):
                person.pinged_at.append(at)
                person.unread.append((at, message))
                is_awake = datetime.fromtimestamp(at, person.zone).hour in AWAKE
                if person.rng.random() < SEEN_AT_ONCE and is_awake and self._now - at < STAY:
                    self._arrive(person)

    def _arrive(self, person: Person) -> None:
        person.has_asked = person.has_asked and person.here_until > self._now
        person.here_until = self._now + STAY

    async def _act(self, person: Person) -> None:
        while person.looks and person.looks[0] <= self._now:
            person.looks.pop(0)
            self._arrive(person)
        if person.here_until <= self._now:
            if self._seat(person):
                await self._type(person, "leave")
            return
        pings, person.unread = [each for at, each in person.unread if at > self._now - WILLING], []
        if person.sated_until > self._now:
            return
        seat = self._seat(person)
        if not seat and (self._table or (pings and "Play" in _labels(pings[-1]))):
            await self._sit_down(person)
        elif not person.has_asked:
            await self._ask(person)

    async def _sit_down(self, person: Person) -> None:
        await self._type(person, "join")
        await self._type(person, "ante")

    async def _ask(self, person: Person) -> None:
        """Answers the call that is open, or else makes one."""
        person.has_asked = True
        if live := [each for each in self._channel.history()[-30:] if {"I’m in", "Later…"} <= _labels(each)]:
            await self._tap(person, "I’m in", live[-1])
            return
        self._calls.append((person, self._now))
        await self._tap(person, "Call for players", await self._type(person, "tables"))

    async def _play(self) -> None:
        """Plays out a hand that has been dealt. One hand stands for the game."""
        if not (self._table and self._table.running):
            return
        self._games += 1
        by_name = {each.actor.name: each for each in self._people}
        playing = [by_name[each.name] for each in self._table.players]
        while self._table.running and (on_turn := self._table.on_turn):
            await self._type(
                by_name[on_turn.name], "fold" if self._table.running.options.can_fold else "call"
            )
        for person in playing:
            person.dealt_at.append(self._now)
            person.sated_until = self._now + SATED
            await self._type(person, "leave")

    async def _type(self, person: Person, command: str) -> Any:
        await self._env.advance_time(1.1)
        result = await person.actor.slash(self._channel, command)
        return (result.followups or [result.response])[-1]

    async def _tap(self, person: Person, label: str, message: Any) -> None:
        await person.actor.click(message, label=label)

    def _result(self) -> Result:
        return Result(
            calls=len(self._calls),
            answered=sum(
                any(at < dealt <= at + WILLING for dealt in who.dealt_at) for who, at in self._calls
            ),
            games=self._games,
            pings=[len(each.pinged_at) for each in self._people],
            most_in_a_day=max(
                sum(at <= other < at + DAY for other in each.pinged_at)
                for each in self._people
                for at in (0, *each.pinged_at)
            ),
        )


async def simulate(seed: int, days: int = 7) -> Result:
    # simcord would otherwise wait 50 ms at each step to see whether the bot has finished.
    hurried = patch("simcord.env.Env._validate_idle", staticmethod(lambda _: 0.001))
    with tempfile.TemporaryDirectory() as folder, hurried:
        bot = StudBot(Path(folder), delays=_DELAYS, rng=random.Random(seed))
        bot.shard_count = 1
        async with simcord.run(bot) as env:
            result = await Week(env, seed, days).run()
        await bot.registry.db.close()
        return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--days", type=int, default=7)
    chosen, totals = parser.parse_args(), Counter[str]()
    for seed in chosen.seeds:
        week = asyncio.run(simulate(seed, chosen.days))
        totals.update(calls=week.calls, answered=week.answered)
        print(
            f"Seed {seed}: {week.answered} of {week.calls} calls ended in a hand; {week.games} games. "
            f"Pings for each person: {week.pings}, {mean(week.pings) / chosen.days:.1f} a day, "
            f"and at most {week.most_in_a_day} in 24 hours."
        )
    print(f"In all: {totals['answered'] / totals['calls']:.0%} of {totals['calls']} calls.")


if __name__ == "__main__":
    main()
