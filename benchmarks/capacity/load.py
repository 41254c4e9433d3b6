"""The load: tables that each act on their own beat, whether or not the bot is keeping up."""

import asyncio
import math
import random
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from loopback.discord.models import Message, User
from loopback.discord.server import StandIn
from loopback.panels import prompt_on
from loopback.table import Table, whim

Moment = tuple[int, int]  # a hand and a turn

BEAT_SECONDS = 5.0
_TABLES_A_SERVER = 4
_TIMED_OUT = re.compile(r"(\S+) ran out of time")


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


@dataclass(frozen=True, slots=True)
class Turn:
    """A decision as a seat or a panel offers it."""

    moment: Moment
    player: User
    message: Message
    free: bool
    buttons: dict[str, str]  # by intent


class Waits:
    """When each action was sent, and when what followed it showed."""

    def __init__(self) -> None:
        self._ended: list[tuple[float, float]] = []
        self._open: dict[Moment, float] = {}

    @property
    def spans(self) -> list[tuple[float, float | None]]:
        return [*self._ended, *((sent_at, None) for sent_at in self._open.values())]

    def oldest_open(self) -> float:
        return min(self._open.values(), default=math.inf)

    def begin(self, moment: Moment, sent_at: float) -> None:
        self._open.setdefault(moment, sent_at)

    def end_before(self, moment: Moment) -> None:
        now = time.monotonic()
        self._ended += [(self._open.pop(each), now) for each in list(self._open) if each < moment]


class TimedTable(Table):
    """Its players act from their seats, and from the panel only while they have none."""

    def __init__(self, discord: StandIn, seats: int, index: int, chance: random.Random) -> None:
        guild = discord.guilds[-1] if index % _TABLES_A_SERVER else discord.add_guild()
        super().__init__(discord, discord.add_channel(guild), seats)
        self.typing = False
        self.asks_for_seats = False  # a tap on the panel would lend it a token for the rest of the hand
        self.drawn_at = 0.0
        self.panel_waits, self.prompt_waits = Waits(), Waits()
        self.result_times: dict[int, list[float]] = {}  # by hand: when its result showed, and each later edit
        self.seat_times: dict[User, dict[int, float]] = {}  # by hand: when their seat first showed it
        self.lost_turns: set[tuple[int, str]] = set()  # the hand and the player
        self._chance = chance
        self._turn: Turn | None = None
        self._over: Moment = (0, 0)
        self.on_panel = self._note_panel

    def _look(self, message: Message) -> None:
        super()._look(message)
        if message.only_for:
            self._note_seat(message.only_for, message)

    def _note_seat(self, player: User, seat: Message) -> None:
        ids = [control.split(":") for control in seat.buttons.values()]
        if hand := next((int(parts[3]) for parts in ids if parts[1] in ("act", "queue")), None):
            self.seat_times.setdefault(player, {}).setdefault(hand, time.monotonic())
        if acts := [parts for parts in ids if parts[1] == "act"]:
            moment, buttons = (int(acts[0][3]), int(acts[0][4])), {each[5]: ":".join(each) for each in acts}
            if self._turn is None or moment >= self._turn.moment:
                self._offer(Turn(moment, player, seat, "Check" in seat.buttons, buttons))

    def _note_panel(self, hand: int, message: Message) -> None:
        self.drawn_at = now = time.monotonic()
        self.lost_turns |= {(hand, name) for name in _TIMED_OUT.findall(message.text)}
        if prompt := prompt_on(message):
            self.panel_waits.end_before(prompt.moment)
            if self._turn is None or prompt.moment > self._turn.moment:
                self._offer(
                    Turn(prompt.moment, self.player(prompt.actor), message, prompt.free, prompt.buttons)
                )
            return
        # A result or a run-out: this hand has no more decisions.
        self._over = max(self._over, (hand + 1, 0))
        self.panel_waits.end_before(self._over)
        self.prompt_waits.end_before(self._over)
        if " wins " in message.text:
            self.result_times.setdefault(hand, []).append(now)

    def _offer(self, turn: Turn) -> None:
        self._turn = turn
        self.prompt_waits.end_before(turn.moment)

    def move(self) -> None:
        # A call is greyed out for a moment if its price has just risen.
        if (turn := self._turn) and turn.moment >= self._over and "call" in turn.buttons:
            if self.asks_for_seats and not turn.message.only_for:
                self.discord.command(turn.player, self.channel, "cards")
                return
            intent = whim(self._chance, free=turn.free, offered=list(turn.buttons))
            if self.typing:
                asked = self.discord.command(turn.player, self.channel, intent)
            else:
                asked = self.discord.click(turn.player, turn.message, turn.buttons[intent])
            self.panel_waits.begin(turn.moment, asked.sent_at)
            self.prompt_waits.begin(turn.moment, asked.sent_at)
