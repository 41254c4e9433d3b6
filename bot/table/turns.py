"""Decisions in a hand: made by the player, queued beforehand, or made by the clock."""

from dataclasses import replace

from bot.poker import hand as engine
from bot.poker.actions import ALL_IN, CALL, FOLD, Action, Options
from bot.poker.betting import options
from bot.poker.refusal import HandReason, Refusal
from bot.poker.showdown import show
from bot.poker.view import Phase
from bot.table.dealing import finished_hand, with_hand
from bot.table.decisions import Decision, Plan
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.recap import after_showing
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
    if request.typed and deal.last_move:
        mover, moved_at = deal.last_move
        if mover == player_id and 0 <= request.now - moved_at < REPEAT_SECONDS:
            raise Refusal(TableReason.TOO_SOON)
    deal = replace(deal.without_plan(player_id), last_move=(player_id, request.now))
    # Against players who are all-in, a call already stakes all that can be won or lost.
    covers = request.action == ALL_IN and options(deal.hand).barred is HandReason.NOBODY_CAN_CALL
    return _chosen(table, deal, CALL if covers else request.action)


def play_queued(table: Table, deal: Deal) -> Outcome:
    offered = options(deal.hand)
    player_id = deal.players[offered.seat].id
    plan = deal.plan_of(player_id)
    if plan is None:
        raise Refusal(TableReason.STALE)
    # Check / fold stays for the rest of the street, since a bet may follow the check.
    deal = deal if plan is Plan.CHECK_FOLD else deal.without_plan(player_id)
    return _chosen(table, replace(deal, last_move=None), _planned(plan, offered))


def _planned(plan: Plan, offered: Options) -> Action:
    if plan is Plan.CALL:
        return CALL
    return FOLD if plan is Plan.FOLD and offered.can_fold else offered.when_absent


def _chosen(table: Table, deal: Deal, action: Action) -> Outcome:
    index = options(deal.hand).seat
    seat = table.seat(deal.players[index].id)
    hand = engine.act(deal.hand, index, action)
    table = table.with_seat(replace(seat, timeouts=0, just_moved=False, back_from_pause=False))
    return with_hand(Outcome(table), deal, hand)


def cost_to_queue(deal: Deal, seat: int) -> int | None:
    """What a queued call would cost this seat, or None if they can queue nothing."""
    hand = deal.hand
    held = hand.seats[seat]
    if hand.phase is not Phase.BETTING or hand.actor == seat or not held.can_bet:
        return None
    return min(hand.round.price - held.bet, held.stack)


def queue(table: Table, request: Queue) -> Outcome:
    """A tap that crossed with the start of the player's turn is played at once."""
    deal, seat = _live_seat(table, request.player_id)
    plan, hand = request.plan, deal.hand
    if request.hand != table.hand_number or (plan not in (None, Plan.FOLD) and request.street != hand.street):
        raise Refusal(TableReason.STALE)
    if plan is None and deal.plan_of(request.player_id) is None:
        raise Refusal(TableReason.STALE)  # it may have been played, so the tap must not seem to have worked
    deal = deal.without_plan(request.player_id)
    if plan is None:
        return Outcome(replace(table, deal=deal))
    cost = options(hand).cost if hand.actor == seat else cost_to_queue(deal, seat)
    if cost is None:
        raise Refusal(TableReason.CANNOT_QUEUE)
    if plan is Plan.CALL and cost != request.cost:
        raise Refusal(TableReason.PRICE_CHANGED, amount=cost)
    deal = replace(
        deal, queued=(*deal.queued, Queued(request.player_id, plan, hand.street, hand.round.price))
    )
    if hand.actor != seat:
        return Outcome(replace(table, deal=deal))
    check_turn(table, request.player_id, None)
    return play_queued(table, deal)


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
    recap = after_showing(table.recap, deal.players, deal.hand)
    return Outcome(replace(table, deal=deal, recap=recap), amended=finished_hand(table, deal))
