"""What a table is waiting for. The state alone decides, so a restart loses no timer."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.poker.rules import MIN_PLAYERS
from bot.table.decisions import Decision
from bot.table.state import Table


class Wait(Enum):
    DEAL_NOW = auto()
    STRAGGLERS = auto()
    NEXT_HAND = auto()
    TURN = auto()
    COMPUTER = auto()
    RUN_OUT = auto()
    IDLE = auto()
    PAUSED = auto()


@dataclass(frozen=True, slots=True)
class Alarm:
    """While the alarm stays equal, its countdown keeps running."""

    wait: Wait
    decision: Decision
    clock: int = 0  # the seconds of a turn
    activity: int = 0  # changes whenever an idle table is touched


def can_deal(table: Table) -> bool:
    ready = [seat for seat in table.seats if seat.ready]
    return len(ready) >= MIN_PLAYERS and any(seat.player.level is None for seat in ready)


def current_alarm(table: Table) -> Alarm | None:
    if table.closed:
        return None
    decision = table.decision
    if table.hold:
        return Alarm(Wait.PAUSED, decision)
    if deal := table.running:
        if deal.on_turn is None:
            return Alarm(Wait.RUN_OUT, decision)
        return (
            Alarm(Wait.COMPUTER, decision) if deal.on_turn.level else Alarm(Wait.TURN, decision, deal.clock)
        )
    if not can_deal(table):
        return Alarm(Wait.IDLE, decision, activity=table.version)
    if table.rolling:
        return Alarm(Wait.NEXT_HAND, decision)
    everyone_in = all(seat.playing for seat in table.seats if seat.stack)
    return Alarm(Wait.DEAL_NOW if everyone_in else Wait.STRAGGLERS, decision)
