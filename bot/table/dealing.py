"""Starting a hand, moving it on while nobody has a decision, and settling it."""

from dataclasses import replace

from bot.poker import hand as engine
from bot.poker.actions import CALL, FOLD, Origin
from bot.poker.betting import options
from bot.poker.events import winnings
from bot.poker.record import record_of
from bot.poker.refusal import Refusal
from bot.poker.state import Hand
from bot.poker.view import Phase
from bot.table.accounts import Purpose, Transfer, pot_of, stack_of
from bot.table.choice import ChoiceStage
from bot.table.formats import Format
from bot.table.next_game import next_game, next_orbit
from bot.table.outcome import FinishedHand, Outcome
from bot.table.reasons import TableReason
from bot.table.recap import after_hand, winners_of
from bot.table.requests import Skip, StartHand
from bot.table.sealing import take_deck
from bot.table.seating import buy_chips
from bot.table.seats import FULL_TIME_BANK, TIMEOUTS_TO_SIT_OUT, Seat
from bot.table.state import Deal, Table
from bot.table.status import News

# Discord does not tell us when a member leaves the server, so an unused seat is given up in the end.
HANDS_MISSED_TO_LEAVE = 30


def start_hand(table: Table, request: StartHand) -> Outcome:
    table, sealed = take_deck(table, request)
    if not table.format.traits.tournament:
        table = replace(table, settings=request.settings.under(table.host_choices))
    clockwise = [(table.button + step) % len(table.chairs) for step in range(1, len(table.chairs) + 1)]
    ready = [(chair, seat) for chair in clockwise if (seat := table.chairs[chair]) and table.deals_to(seat)]
    # The button moves on to the next player, who is then dealt to last.
    button, seats = ready[0][0], [seat for _, seat in (*ready[1:], ready[0])]
    game, level = next_game(table), table.tournament.level if table.tournament else 0
    deal = Deal(
        players=tuple(seat.player for seat in seats),
        hand=engine.start(table.settings.rules_for(game), [seat.stack for seat in seats]),
        deck=sealed.in_dealing_order() if sealed else request.deck,
        sealed=sealed,
        clock=table.settings.clock,
        new_game=table.last_game not in (None, game),
        level=level,
        new_level=level > (table.deal.level if table.deal else 1),
    )
    table = replace(
        table.with_terms_of(deal.players, deal.hand.rules, deal.hand.starting_stacks, level),
        chairs=tuple(seat and _at_a_deal(table, seat) for seat in table.chairs),
        button=button,
        hand_number=request.number,
        deal=deal,
        last_game=game,
        orbit=next_orbit(table, game, len(seats)),
        choice=table.choice and replace(table.choice, stage=ChoiceStage.DEALT),
        going_on=(),
        rolling=True,
        notices=(),
        last_winners=winners_of(table.deal.players, table.deal.hand) if table.deal else (),
    )
    for seat in table.seats:
        if seat.hands_missed >= HANDS_MISSED_TO_LEAVE:
            table = table.noting(News.MISSED_TOO_MANY, seat.player)
    return Outcome(table)


def _at_a_deal(table: Table, seat: Seat) -> Seat:
    seat = replace(seat, time_credit=min(seat.time_credit + seat.ready, FULL_TIME_BANK), rejoined=False)
    if seat.learning and table.deal and seat.player in table.deal.at_showdown:
        seat = replace(seat, learning=False)
    if table.format.traits.tournament:
        return seat if seat.playing else replace(seat, timeouts=TIMEOUTS_TO_SIT_OUT)
    missed = 0 if seat.ready else seat.hands_missed + 1
    return replace(seat, hands_missed=missed, leaving=missed >= HANDS_MISSED_TO_LEAVE)


def is_running_out(hand: Hand) -> bool:
    """The live hands are face up and cards are still to come, which the table deals one street at a time."""
    return hand.phase is Phase.DEALING and hand.seats[hand.live[0]].face_up


def continue_hand(outcome: Outcome) -> Outcome:
    """Deal, and act for the absent, until someone must decide or wait."""
    table, deal = outcome.table, outcome.table.running
    if deal is None or table.pause:
        return outcome
    hand = deal.hand
    while hand.phase is not Phase.OVER and not is_running_out(hand):
        if hand.actor is None:
            hand = engine.advance(hand, deal.deck)
            continue
        seat = table.seat(deal.players[hand.actor].id)
        if not seat.leaving and seat.timeouts < TIMEOUTS_TO_SIT_OUT:
            break
        offered, deal = options(hand), deal.acting_for_them(hand, Origin.AWAY)
        hand = engine.act(
            hand, hand.actor, FOLD if seat.leaving and offered.can_fold else offered.when_absent
        )
    return with_hand(outcome, deal, hand)


def can_skip(table: Table) -> bool:
    """While only computers play on, or when the one person at the table has seen the result."""
    deal = table.deal
    if deal is None or deal.skipped or table.pause or not table.format.traits.practice:
        return False
    if table.choice and table.choice.stage is ChoiceStage.OPEN and table.choice.player_id > 0:
        return False  # the table waits for a person
    alone = sum(seat.player.level is None for seat in table.seats) == 1
    return all(deal.players[seat].level for seat in deal.hand.live) or (alone and not table.running)


def skip(table: Table, request: Skip) -> Outcome:
    """The computers call the hand down, so that what the people have bet in it stays lost."""
    table.seat(request.player_id)
    deal = table.deal
    if deal is None or request.hand != table.hand_number:
        raise Refusal(TableReason.STALE)
    if not can_skip(table):
        raise Refusal(TableReason.CANNOT_SKIP)
    deal, hand = replace(deal, skipped=True), deal.hand
    if not table.running:
        return Outcome(replace(table, deal=deal))
    while hand.phase is not Phase.OVER:
        hand = engine.advance(hand, deal.deck) if hand.actor is None else engine.act(hand, hand.actor, CALL)
    return with_hand(Outcome(table), deal, hand)


def with_hand(outcome: Outcome, deal: Deal, hand: Hand) -> Outcome:
    """Put a running hand's new state on the table, and settle it if that is its end."""
    live = {deal.players[seat].id for seat in hand.live}
    standing = tuple(each for each in deal.queued if each.player_id in live and each.holds_in(hand))
    deal = replace(deal, hand=hand, queued=standing)
    outcome = outcome.then(replace(outcome.table, deal=deal))
    return _settle(outcome, deal) if hand.phase is Phase.OVER else outcome


def _settle(outcome: Outcome, deal: Deal) -> Outcome:
    table, won, pot = outcome.table, winnings(deal.hand.events), pot_of(outcome.table.id)
    bets, prizes = [], []
    for index, player in enumerate(deal.players):
        seat, paid, stack = table.seat(player.id), deal.hand.seats[index].paid, stack_of(player.id, table.id)
        table = table.with_seat(replace(seat, stack=seat.stack - paid + won[index]))
        bets.append(Transfer(stack, pot, paid, Purpose.BETS))
        prizes.append(Transfer(pot, stack, won[index], Purpose.WINNINGS))
    outcome = outcome.then(
        replace(table, recap=after_hand(table.recap, deal.players, deal.hand)), *bets, *prizes
    )
    for seat in table.seats:
        if not seat.stack and table.format is Format.PRACTICE:
            outcome = buy_chips(outcome, seat, table.settings.buy_in.usual)
            # A player has one notice at a time, and that they leave or sit out matters more.
            if seat.playing and not seat.leaving:
                outcome = outcome.then(outcome.table.noting(News.REFILLED, seat.player))
    return replace(outcome, finished=finished_hand(outcome.table, deal))


def finished_hand(table: Table, deal: Deal) -> FinishedHand | None:
    """None at a table whose hands are not kept."""
    if table.format.traits.practice:
        return None
    player_ids = tuple(player.id for player in deal.players)
    return FinishedHand(
        table.hand_number,
        player_ids,
        record_of(deal.hand, deal.unchosen),
        tournament=table.tournament is not None,
        played_at=table.tournament.id if table.tournament else table.id,
        channel_id=table.opened_from or table.place.channel_id,
        nth=table.recap.hands,
        sealed=deal.sealed,
    )
