"""Sitting down, buying chips, waiting for a seat and leaving."""

from dataclasses import replace

from bot.opponents.levels import Level
from bot.poker.refusal import Refusal
from bot.table.accounts import Purpose, Transfer, check_range, stack_of, wallet_of
from bot.table.consent import accepting, with_price_accepted
from bot.table.names import distinct_name
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.recap import after_visit
from bot.table.requests import Join, Leave, SetPlaying, StartPractice
from bot.table.seats import TIMEOUTS_TO_SIT_OUT, Player, Seat
from bot.table.state import Table
from bot.table.status import News

MAX_WAITING = 8
RETURN_MINUTES = 30
COMPUTER_NAMES = ("Chip", "Dot", "Pixel", "Cog", "Byte", "Gizmo", "Sprocket")


def join(table: Table, request: Join) -> Outcome:
    _check_room_for(table, request.player)
    limits = table.settings.buy_in
    wallet = request.wallet if table.format.traits.real_chips else limits.most
    amount, owed = request.buy_in, min(request.left_with, wallet)
    usual = min(limits.usual, request.usual_buy_in or limits.usual)
    if amount is None:
        amount = max(limits.least, min(usual, wallet), owed)
        if request.usual_buy_in and amount > request.usual_buy_in:
            raise Refusal(TableReason.BUY_IN_ROSE, least=amount)
    if owed and amount < owed:
        raise Refusal(TableReason.BRING_IT_BACK, amount=owed, minutes=RETURN_MINUTES)
    if not limits.least <= amount <= max(limits.most, owed):
        raise Refusal(TableReason.BUY_IN_RANGE, least=limits.least, most=limits.most)
    if amount > wallet:
        raise Refusal(TableReason.WALLET_SHORT, wallet=wallet, amount=amount, least=limits.least)
    # The buy-in is taken now even on the waiting list, so that a free seat needs no further answer.
    practice = table.format.traits.practice
    seat = Seat(request.player, 0, playing=practice, learning=practice and request.learning)
    seat = accepting(table, seat, usual)
    return buy_chips(Outcome(with_newcomer(table.without_notice_of(seat.player), seat)), seat, amount)


def _check_room_for(table: Table, player: Player) -> None:
    if seat := table.find(player.id):
        if seat.leaving:
            raise Refusal(TableReason.LEAVING)
        if seat in table.waiting:
            raise Refusal(TableReason.ALREADY_WAITING, position=table.waiting.index(seat) + 1)
        raise Refusal(
            TableReason.ALREADY_SEATED, step="none" if seat.ready else "ante" if seat.stack else "rebuy"
        )
    if table.ending:
        raise Refusal(TableReason.TABLE_CLOSING)
    if len(table.waiting) >= MAX_WAITING:
        raise Refusal(TableReason.TABLE_FULL, seats=table.capacity, waiting=MAX_WAITING)


def with_newcomer(table: Table, seat: Seat) -> Table:
    seat = replace(seat, rejoined=table.deal is not None and table.deal.seat_of(seat.player.id) is not None)
    if len(table.seats) >= table.capacity:
        return replace(table, waiting=(*table.waiting, seat))
    free = table.chairs.index(None)
    return replace(table, chairs=(*table.chairs[:free], seat, *table.chairs[free + 1 :]))


def computers_beside(person: Player, opponents: int, level: Level, seats: int) -> list[Player]:
    if opponents >= seats:
        raise Refusal(TableReason.TOO_MANY_OPPONENTS, seats=seats, most=seats - 1)
    check_range("opponents", opponents, 1, len(COMPUTER_NAMES))
    names = [distinct_name(name, [person.name]) for name in COMPUTER_NAMES[:opponents]]
    return [Player(-number, name, level) for number, name in enumerate(names, 1)]


def start_practice(table: Table, request: StartPractice) -> Outcome:
    outcome = Outcome(table)
    computers = computers_beside(request.player, request.opponents, request.level, table.capacity)
    for player in (request.player, *computers):
        seat = Seat(player, 0, playing=True, learning=request.learning and not player.level)
        outcome = buy_chips(
            outcome.then(with_newcomer(outcome.table, seat)), seat, table.settings.buy_in.usual
        )
    return outcome


def buy_chips(outcome: Outcome, seat: Seat, amount: int, purpose: Purpose = Purpose.BUY_IN) -> Outcome:
    player, seat = seat.player, outcome.table.seat(seat.player.id)  # as the table has it now
    table = outcome.table.with_seat(replace(seat, stack=seat.stack + amount))
    table = replace(table, recap=after_visit(table.recap, player, bought=amount))
    return outcome.then(table, Transfer(wallet_of(player.id), stack_of(player.id, table.id), amount, purpose))


def set_playing(table: Table, request: SetPlaying) -> Outcome:
    seat = staying(table, request.player_id)
    if request.playing and not seat.stack:
        raise Refusal(TableReason.EMPTY_STACK)
    if request.playing and seat.accepted:
        seat = with_price_accepted(table, seat, request.seen)
    timeouts = 0 if request.playing else seat.timeouts
    table = table.without_notice_of(seat.player) if request.playing and seat.timeouts else table
    return Outcome(table.with_seat(replace(seat, playing=request.playing, timeouts=timeouts)))


def leave(table: Table, request: Leave) -> Outcome:
    if request.kicked and not table.find(request.player_id):
        raise Refusal(TableReason.TARGET_NOT_SEATED)
    seat = table.seat(request.player_id)
    if request.if_waiting and seat not in table.waiting:
        raise Refusal(TableReason.STALE)
    table = table.with_seat(replace(seat, leaving=True))
    return Outcome(table.noting(News.KICKED if request.kicked else News.LEFT, seat.player))


def seats_at_risk(table: Table) -> tuple[int, ...]:
    """As many of the players who are not playing as there are people waiting, the longest absent first."""
    wanted = len(table.waiting) - sum(seat.leaving or bool(seat.player.level) for seat in table.seats)
    if wanted <= 0 or table.pause or table.ending:
        return ()
    idle = [
        seat
        for seat in table.seats
        if not (seat.ready or seat.leaving)
        and (seat.timeouts >= TIMEOUTS_TO_SIT_OUT or not table.in_hand(seat.player.id))
    ]
    return tuple(seat.player.id for seat in sorted(idle, key=lambda seat: -seat.hands_missed)[:wanted])


def give_up_seat(table: Table, player_id: int) -> Outcome:
    if player_id not in seats_at_risk(table):
        raise Refusal(TableReason.STALE)
    seat = table.seat(player_id)
    return Outcome(table.with_seat(replace(seat, leaving=True)).noting(News.GAVE_WAY, seat.player))


def staying(table: Table, player_id: int) -> Seat:
    seat = table.seat(player_id)
    if seat.leaving:
        raise Refusal(TableReason.LEAVING)
    return seat


def cash_out(outcome: Outcome, seat: Seat, purpose: Purpose = Purpose.CASH_OUT) -> Outcome:
    table, player = outcome.table, seat.player
    table = replace(
        table,
        chairs=tuple(None if chair == seat else chair for chair in table.chairs),
        waiting=tuple(other for other in table.waiting if other != seat),
        recap=after_visit(table.recap, player, cashed=seat.stack),
    )
    transfer = Transfer(stack_of(player.id, table.id), wallet_of(player.id), seat.stack, purpose)
    return outcome.then(table, transfer)


def free_and_fill_seats(outcome: Outcome) -> Outcome:
    """Let leavers go once their hand is over, and give the free seats to those who wait."""
    for seat in outcome.table.everyone:
        if seat.leaving and not outcome.table.in_hand(seat.player.id):
            outcome = cash_out(outcome, seat)
    if not outcome.table.running:
        computers = [seat for seat in reversed(outcome.table.seats) if seat.player.level]
        for seat in computers[: max(0, len(outcome.table.everyone) - outcome.table.capacity)]:
            outcome = cash_out(outcome, seat)
    table = outcome.table
    while table.waiting and len(table.seats) < table.capacity:
        first, *rest = table.waiting
        table = with_newcomer(replace(table, waiting=tuple(rest)), first).noting(News.SEATED, first.player)
    return outcome.then(table)
