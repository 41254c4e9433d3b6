"""The load: tables that each act on their own beat, whether or not the bot is keeping up."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from tests.wire.panels import Prompt, prompt_on
from tests.wire.standin.models import Interaction, Message
from tests.wire.standin.server import StandIn
from tests.wire.table import Table, whim

BEAT_SECONDS = 5.0
_TABLES_A_SERVER = 4


@contextmanager
def beating(moves: Sequence[Callable[[], object]], chance: random.Random) -> Iterator[None]:
    """Each move is made every four to six seconds."""
    loop, timers = asyncio.get_running_loop(), {}

    def beat(index: int) -> None:
        timers[index] = loop.call_later(BEAT_SECONDS * chance.uniform(0.8, 1.2), beat, index)
        moves[index]()

    for index in range(len(moves)):
        timers[index] = loop.call_later(chance.uniform(0, BEAT_SECONDS), beat, index)
    try:
        yield
    finally:
        for timer in timers.values():
            timer.cancel()


class TimedTable(Table):
    """Notes when its panels change."""

    def __init__(self, discord: StandIn, seats: int, index: int, chance: random.Random) -> None:
        guild = discord.guilds[-1] if index % _TABLES_A_SERVER else discord.add_guild()
        super().__init__(discord, discord.add_channel(guild), seats)
        self.typing = False
        self.drawn_at = 0.0
        self.panel_waits: list[tuple[float, float]] = []  # when an action was sent, and when it showed
        self.result_times: dict[int, list[float]] = {}  # by hand: when its result showed, and each later edit
        self._chance = chance
        self._awaited: tuple[Prompt, Interaction] | None = None
        self.on_panel = self._note

    def _note(self, hand: int, message: Message) -> None:
        self.drawn_at = now = time.monotonic()
        if self._awaited and (self.prompt is None or self.prompt.moment > self._awaited[0].moment):
            self.panel_waits.append((self._awaited[1].sent_at, now))
            self._awaited = None
        if " wins " in message.text and not prompt_on(message):
            self.result_times.setdefault(hand, []).append(now)

    def move(self) -> None:
        if prompt := self.prompt:
            intent = whim(self._chance, free=prompt.free, offered=list(prompt.buttons))
            typed = partial(self.discord.command, self.player(prompt.actor), self.channel, intent)
            asked = typed() if self.typing else self.press(prompt, intent)
            self._awaited = self._awaited or (prompt, asked)
