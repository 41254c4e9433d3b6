"""What a table is waiting for. The state alone decides, so a restart loses no timer."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.poker.rules import MIN_PLAYERS
from bot.table.decisions import Decision
from bot.table.seats import TIME_BANK_SECONDS, Seat
from bot.table.state import Table


class WaitKind(Enum):
    DEAL_NOW = auto()
    STRAGGLERS = auto()
    NEXT_HAND = auto()
    TURN = auto()
    COMPUTER = auto()
    RUN_OUT = auto()
    IDLE = auto()
    PAUSED = auto()


@dataclass(frozen=True, slots=True)
class Wait:
    """While the wait stays equal, its countdown keeps running."""

    kind: WaitKind
    decision: Decision
    clock: int = 0  # the seconds of a turn
    extra: int = 0  # seconds from a time bank, which lengthen a running countdown
    seats: tuple[Seat, ...] = ()  # an idle table's, so that only a real change counts as activity


def can_deal(table: Table) -> bool:
    ready = [seat for seat in table.seats if seat.ready]
    return len(ready) >= MIN_PLAYERS and any(seat.player.level is None for seat in ready)


def current_wait(table: Table) -> Wait | None:
    if table.closed:
        return None
    decision = table.decision
    if table.pause:
        return Wait(WaitKind.PAUSED, decision)
    if deal := table.running:
        if deal.on_turn is None:
            return Wait(WaitKind.RUN_OUT, decision)
        if deal.on_turn.level:
            return Wait(WaitKind.COMPUTER, decision)
        extra = TIME_BANK_SECONDS if deal.extended_turn == decision.turn else 0
        return Wait(WaitKind.TURN, decision, deal.clock, extra)
    if not can_deal(table):
        return Wait(WaitKind.IDLE, decision, seats=table.everyone)
    if table.deal and table.deal.skipped:
        return Wait(WaitKind.DEAL_NOW, decision)
    if table.rolling:
        return Wait(WaitKind.NEXT_HAND, decision)
    everyone_in = all(seat.playing for seat in table.seats if seat.stack)
    return Wait(WaitKind.DEAL_NOW if everyone_in else WaitKind.STRAGGLERS, decision)
