"""Decisions in a hand: made by the player, queued beforehand, or made by the clock."""

from dataclasses import replace

from bot.poker import hand as engine
from bot.poker.actions import CALL, Action
from bot.poker.betting import options
from bot.poker.refusal import HandReason, Refusal
from bot.poker.showdown import show
from bot.poker.view import Phase
from bot.table.dealing import finished_hand, with_hand
from bot.table.decisions import Decision, Plan
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.requests import Act, Queue, ShowCards
from bot.table.state import Deal, Queued, Table

# One player often closes a street and opens the next, so a command sent twice would act twice.
REPEAT_SECONDS = 1.0


def _live_seat(table: Table, player_id: int) -> tuple[Deal, int]:
    table.seat(player_id)
    deal = table.running
    if deal is None:
        raise Refusal(TableReason.NO_HAND)
    seat = deal.seat_of(player_id)
    if seat is None:
        raise Refusal(TableReason.NOT_IN_HAND)
    if deal.hand.seats[seat].folded:
        raise Refusal(TableReason.FOLDED)
    return deal, seat


def check_turn(table: Table, player_id: int, decision: Decision | None) -> Deal:
    """The running deal, if this player has that decision to make now."""
    table.seat(player_id)
    if decision not in (None, table.decision):
        raise Refusal(TableReason.STALE)
    deal, seat = _live_seat(table, player_id)
    if table.pause:
        raise Refusal(TableReason.PAUSED)
    if deal.on_turn is None:
        raise Refusal(HandReason.NO_BETTING_NOW)
    if seat != deal.hand.actor:
        raise Refusal(TableReason.NOT_YOUR_TURN, name=deal.on_turn.name)
    return deal


def act(table: Table, request: Act) -> Outcome:
    player_id = request.player_id
    deal = check_turn(table, player_id, request.decision)
    if request.decision is None and deal.last_move:
        mover, moved_at = deal.last_move
        if mover == player_id and 0 <= request.now - moved_at < REPEAT_SECONDS:
            raise Refusal(TableReason.TOO_SOON)
    return _chosen(table, replace(deal, last_move=(player_id, request.now)), request.action)


def play_queued(table: Table, deal: Deal) -> Outcome:
    offered = options(deal.hand)
    plan = deal.plan_of(deal.players[offered.seat].id)
    if plan is None:
        raise Refusal(TableReason.STALE)
    return _chosen(table, replace(deal, last_move=None), CALL if plan is Plan.CALL else offered.when_absent)


def _chosen(table: Table, deal: Deal, action: Action) -> Outcome:
    index = options(deal.hand).seat
    seat = table.seat(deal.players[index].id)
    hand = engine.act(deal.hand, index, action)
    table = table.with_seat(replace(seat, timeouts=0)) if seat.timeouts else table
    return with_hand(Outcome(table), deal.without_plan(seat.player.id), hand)


def cost_to_queue(deal: Deal, seat: int) -> int | None:
    """What a queued call would cost this seat, or None if they can queue nothing."""
    hand = deal.hand
    held = hand.seats[seat]
    if hand.phase is not Phase.BETTING or hand.actor == seat or not held.can_bet:
        return None
    return min(hand.round.price - held.bet, held.stack)


def queue(table: Table, request: Queue) -> Outcome:
    deal, seat = _live_seat(table, request.player_id)
    if (request.hand, request.street) != (table.hand_number, deal.hand.street):
        raise Refusal(TableReason.STALE)
    cost = cost_to_queue(deal, seat)
    if cost is None:
        raise Refusal(TableReason.CANNOT_QUEUE)
    deal = deal.without_plan(request.player_id)
    if request.plan:
        if request.plan is Plan.CALL and cost != request.cost:
            raise Refusal(TableReason.PRICE_CHANGED, amount=cost)
        queued = Queued(request.player_id, request.plan, deal.hand.street, deal.hand.round.price)
        deal = replace(deal, queued=(*deal.queued, queued))
    return Outcome(replace(table, deal=deal))


def may_show(deal: Deal) -> int | None:
    """The seat of a winner who was not called, and has not shown yet."""
    hand = deal.hand
    uncalled = hand.phase is Phase.OVER and len(hand.live) == 1
    return hand.live[0] if uncalled and not hand.seats[hand.live[0]].face_up else None


def show_cards(table: Table, request: ShowCards) -> Outcome:
    deal = table.deal
    if deal is None or request.hand != table.hand_number:
        raise Refusal(TableReason.STALE)
    seat = may_show(deal)
    if seat is None or deal.players[seat].id != request.player_id:
        raise Refusal(TableReason.CANNOT_SHOW)
    deal = replace(deal, hand=show(deal.hand, seat))
    return Outcome(replace(table, deal=deal), amended=finished_hand(table, deal))
