"""What a table is waiting for. The state alone decides, so a restart loses no timer."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.poker.games import Game
from bot.poker.rules import MIN_PLAYERS
from bot.table.choice import SECONDS_TO_CHOOSE, Choice
from bot.table.decisions import Decision
from bot.table.going_on import yet_to_go_on
from bot.table.next_game import due_choice, next_game
from bot.table.seats import SECONDS_TO_COME_BACK, SECONDS_TO_FIND_A_TABLE, TIME_BANK_SECONDS, Seat
from bot.table.settings import Lineup
from bot.table.state import Table
from bot.table.status import Pause


class WaitKind(Enum):
    CHOICE = auto()  # of the next game
    DEAL_NOW = auto()
    STRAGGLERS = auto()
    NEXT_HAND = auto()
    TAP = auto()  # for the next hand, by a person who is alone with computers
    TURN = auto()
    COMPUTER = auto()
    RUN_OUT = auto()
    IDLE = auto()
    PAUSED = auto()
    STOPPAGE = auto()  # for as long as its tournament says


@dataclass(frozen=True, slots=True)
class Wait:
    """While the wait stays equal, its countdown keeps running."""

    kind: WaitKind
    decision: Decision
    clock: int = 0  # the seconds of a turn, or of a choice
    extra: int = 0  # seconds from a time bank, which lengthen a running countdown
    seats: tuple[Seat, ...] = ()  # an idle table's, so that only a real change counts as activity
    pause: Pause | None = None  # so that a pause of another kind gets a countdown of its own
    chooser_id: int = 0
    game: Game | None = None  # where it changes by itself, so that each new one gets its time to be seen
    untimed: bool = False  # it has no clock, and the table closes if it lasts as long as the idle limit


def can_deal(table: Table) -> bool:
    if table.tournament:
        return table.tournament.stoppage is None and sum(map(table.deals_to, table.seats)) >= MIN_PLAYERS
    ready = [seat for seat in table.seats if seat.ready]
    return len(ready) >= MIN_PLAYERS and any(seat.player.level is None for seat in ready)


def current_wait(table: Table) -> Wait | None:
    if table.closed:
        return None
    decision = table.decision
    if table.pause:
        return Wait(WaitKind.PAUSED, decision, pause=table.pause)
    if deal := table.running:
        if deal.on_turn is None:
            return Wait(WaitKind.RUN_OUT, decision)
        if deal.on_turn.level:
            return Wait(WaitKind.COMPUTER, decision)
        if table.lone_person:
            return Wait(WaitKind.TURN, decision, untimed=True)
        extra = TIME_BANK_SECONDS if deal.extended_turn == decision.turn else 0
        return Wait(WaitKind.TURN, decision, deal.clock + _time_to_arrive(table.seat(deal.on_turn.id)), extra)
    if can_deal(table):
        if choice := due_choice(table):
            untimed = table.seat(choice.player_id).player == table.lone_person
            seconds = 0 if untimed else SECONDS_TO_CHOOSE
            return Wait(WaitKind.CHOICE, decision, seconds, chooser_id=choice.player_id, untimed=untimed)
        game = next_game(table) if table.lineup.follows_the_list else None
        kind = _before_a_deal(table)
        if kind is WaitKind.NEXT_HAND and table.deal and table.lone_person:
            return Wait(WaitKind.TAP, decision, game=game, untimed=True)
        return Wait(kind, decision, game=game)
    if table.tournament:
        return Wait(WaitKind.STOPPAGE, decision)
    return Wait(WaitKind.IDLE, decision, seats=table.everyone)


def _time_to_arrive(seat: Seat) -> int:
    if seat.back_from_pause:
        return SECONDS_TO_COME_BACK
    return SECONDS_TO_FIND_A_TABLE if seat.just_moved else 0


def _before_a_deal(table: Table) -> WaitKind:
    if table.going_on and table.lineup is Lineup.CHOICE and not yet_to_go_on(table):
        return WaitKind.DEAL_NOW
    if (choice := table.choice) and choice.awaits_its_deal:
        # A new game needs time to be read, and to be sat out. A computer chooses before the result is read.
        chooser = table.find(choice.player_id)
        same_again = next_game(table) == table.last_game and not (chooser and chooser.player.level)
        people = [seat.player.id for seat in table.seats if seat.player.level is None]
        at_once = same_again or (table.deal and table.deal.skipped) or people == [choice.player_id]
        return WaitKind.DEAL_NOW if at_once else WaitKind.NEXT_HAND
    if table.deal and table.deal.skipped:
        return WaitKind.DEAL_NOW
    if table.format.traits.practice and not table.hand_number:
        return WaitKind.DEAL_NOW
    if table.rolling or table.tournament:
        return WaitKind.NEXT_HAND
    everyone_in = all(seat.playing for seat in table.seats if seat.stack)
    return WaitKind.DEAL_NOW if everyone_in else WaitKind.STRAGGLERS


def awaits_going_on(table: Table) -> bool:
    """Whether the table is in a pause between hands that its players can end."""
    wait = current_wait(table) if table.lineup is Lineup.CHOICE else None
    return wait is not None and wait.kind is WaitKind.NEXT_HAND


def open_choice(table: Table) -> Choice | None:
    """The choice of game that the table is waiting for now."""
    wait = current_wait(table) if table.lineup is Lineup.CHOICE else None
    return due_choice(table) if wait and wait.kind is WaitKind.CHOICE else None
