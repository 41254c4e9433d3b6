"""The buttons on a seat.

A seat changes under its player's thumb, so each kind of button keeps one place. The bottom row starts with
More and ends with the fold, whose label can then change and move nothing. The call is above it, and what
comes and goes is on top.
"""

from dataclasses import replace

from bot.table.decisions import Plan
from bot.table.price import Price
from bot.table.rebuying import usual_amount
from bot.table.seats import TIME_BANK_SECONDS, TOP_UP, Seat
from bot.table.views import PrivateView, TableView
from bot.ui.controls.events import ShowStandings
from bot.ui.controls.help import ShowHandRanks
from bot.ui.controls.records import ReviewHand
from bot.ui.controls.table import (
    AcceptStakes,
    AskHint,
    BuyAmount,
    BuyMore,
    DealMeIn,
    HideLessons,
    JoinTable,
    LeaveTable,
    More,
    MoveSeat,
    OpenSecondTable,
    QueueAction,
    ShowHand,
    SitOut,
    SkipResult,
    UseTime,
)
from bot.ui.screens.events.prize_split import propose_button, vote_buttons
from bot.ui.screens.message import Button, Buttons, Style
from bot.ui.screens.table.action_buttons import back_button, decision_rows, fold_button, spare_sizes
from bot.ui.screens.table.invitations import calling_buttons, practise_button
from bot.ui.text.words import Words


def seat_buttons(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> list[Buttons]:
    hand, more = table.running, Button(words("button-more"), More())
    if hand and private and not (seat.leaving or table.pause or hand.seats[private.own.seat].folded):
        aid = _aid(words, private)
        if hand.options and private.my_turn and not private.plan:
            fold = fold_button(words, table.decision, hand.options)
            spare = spare_sizes(words, table.decision, hand.options)
            return [*decision_rows(words, table.decision, hand.options, spare), (more, *aid, fold)]
        if private.plan or (seat.playing and private.cost_to_queue is not None):
            call, fold = _ahead(words, private)
            return [(call,), (more, *(replace(each, disabled=True) for each in aid), fold)]
    if seat.leaving:
        return [(more,)]
    is_idle = table.lacks_players or seat in table.waiting or not (seat.playing and seat.stack)
    leave = (_leave_button(words, table),) if is_idle else ()
    return [*_offers(words, table, seat, private), _way_back(words, table, seat, private), (more, *leave)]


def more_buttons(
    words: Words, table: TableView, seat: Seat, private: PrivateView | None
) -> tuple[Buttons, ...]:
    """What is seldom needed. The lowest rows are harmless, since the hand's own buttons stood there."""
    guides = [Button(words("button-hand-ranks"), ShowHandRanks(table.rules.game))]
    if table.tournament:
        guides.append(Button(words("button-standings"), ShowStandings(table.tournament.id)))
    extras = [] if seat.leaving else [*_move(words, table, seat)]
    if table.tournament and table.tournament.may_propose:
        extras.append(propose_button(words, table.tournament.id))
    if seat.learning:
        extras.append(Button(words("button-lessons-off"), HideLessons()))
    return (
        calling_buttons(words, table) if table.has_room else (),
        tuple(extras),
        () if seat.leaving else _standing(words, table, seat, private),
        _rest_of_my_turn(words, private) if private and private.my_turn and not table.pause else (),
        tuple(guides),
        (back_button(words),),
    )


def move_button(words: Words, table: TableView) -> Button:
    return Button(words("button-move"), MoveSeat(table.id, moving=True), Style.MAIN)


def join_button(words: Words, table: TableView, style: Style = Style.MAIN) -> Button:
    return Button(words("button-join"), JoinTable(table.id), style)


def deal_me_in_button(words: Words, table: TableView, style: Style = Style.GO) -> Button:
    return Button(words("button-deal-me-in"), DealMeIn(table.id), style)


def _own_deal_me_in(words: Words, table: TableView, seat: Seat) -> Button:
    """It accepts higher stakes only on a seat whose status names them."""
    if seat.player.id not in table.asked_again or seat in table.waiting:
        return deal_me_in_button(words, table)
    price = Price.of(table.settings)
    return Button(words("button-deal-me-in"), AcceptStakes.at(table.id, price), Style.GO, cost=price.big_bet)


def rebuy_button(words: Words, buy: BuyAmount) -> Button:
    return Button(
        words("button-rebuy-amount", amount=buy.amount), buy, Style.PLAIN if buy.stack else Style.GO
    )


def second_table_button(words: Words, table: TableView) -> Button:
    return Button(words("button-second-table"), OpenSecondTable(table.id), Style.MAIN)


def _leave_button(words: Words, table: TableView) -> Button:
    return Button(words("button-leave"), LeaveTable(table.id))


def _offers(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> list[Buttons]:
    """What the table offers a player who has no decision to make in a hand."""
    if table.offers_second_table and seat in table.waiting:
        return [(second_table_button(words, table),)]
    if vote := vote_buttons(words, table, seat.player.id):
        return [vote]
    after = _after_my_hand(words, table, seat, private)
    if table.lacks_players:
        return [_move(words, table, seat), calling_buttons(words, table), (*after, practise_button(words))]
    return [_move(words, table, seat), after]


def _move(words: Words, table: TableView, seat: Seat) -> Buttons:
    if seat.moving:
        return (Button(words("button-stay"), MoveSeat(table.id, moving=False)),)
    return (move_button(words, table),) if table.offers_a_move else ()


def _way_back(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> Buttons:
    """The step that brings a player back into the game, if they are out of it."""
    if not seat.stack:
        return _rebuy(words, table, seat, private)
    return () if seat.playing else (_own_deal_me_in(words, table, seat),)


def _standing(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> Buttons:
    """Sit out or Deal me in, Rebuy and Leave, as far as they would be accepted."""
    sit_out = Button(words("button-sit-out"), SitOut(table.id))
    in_or_out = (sit_out if seat.playing else _own_deal_me_in(words, table, seat),) if seat.stack else ()
    return (*in_or_out, *_rebuy(words, table, seat, private), _leave_button(words, table))


def _rebuy(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> Buttons:
    amount = private.rebuy if private else usual_amount(table.settings, seat, seat.stack)
    if table.tournament or amount is None:
        return ()
    if amount == TOP_UP:
        return (Button(words("button-rebuy"), BuyMore(table.id, seat.stack)),)
    return (rebuy_button(words, BuyAmount(table.id, seat.stack, amount)),)


def _after_my_hand(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> Buttons:
    won = private is not None and private.own.hand.live == (private.own.seat,)
    has_played = private is not None and (
        not table.running or private.own.hand.seats[private.own.seat].folded
    )
    offers = [
        (table.can_skip or seat.player.id in table.yet_to_go_on, "button-skip", SkipResult),
        (table.format.traits.practice and has_played, "button-review", ReviewHand),
        (table.may_show and won, "button-show-cards", ShowHand),
    ]
    return tuple(Button(words(key), kind(table.id, table.hand_number)) for on, key, kind in offers if on)


def _aid(words: Words, private: PrivateView) -> Buttons:
    """Hint or the time bank. It is greyed out and not left out, so that the fold beside it stays put."""
    table = private.table
    if table.format.traits.practice:
        return (Button(words("button-hint"), AskHint()),)
    return (_time_bank(words, private),) if table.settings.time_bank else ()


def _time_bank(words: Words, private: PrivateView) -> Button:
    label = words("button-time-bank", seconds=TIME_BANK_SECONDS)
    return Button(label, UseTime.at(private.table.decision), disabled=not private.has_time_bank)


def _rest_of_my_turn(words: Words, private: PrivateView) -> Buttons:
    """The buttons of a turn that its own rows have no room for."""
    table, options = private.table, private.own.hand.options
    time = (_time_bank(words, private),) if table.format.traits.practice and private.has_time_bank else ()
    return (*time, *(spare_sizes(words, table.decision, options) if options else ()))


def _ahead(words: Words, private: PrivateView) -> tuple[Button, Button]:
    """The call and the fold that can be queued. A queued one can be taken back until it is played."""
    hand = private.own.hand
    cost = hand.options.cost if hand.options and private.my_turn else private.cost_to_queue or 0
    call = _plan(words, private, Plan.CALL, cost)
    # An all-in is asked about once more, which a queue cannot do.
    all_in = hand.rules.structure.big_bet and cost == hand.seats[private.own.seat].stack
    if private.plan is not Plan.CALL and (all_in or not cost):
        call = replace(call, label=call.label if cost else words("button-check"), disabled=True)
    # Against a bet the two folds are the same, and without one nobody means to give up a free card.
    fold = Plan.FOLD if cost else Plan.CHECK_FOLD
    chosen = None if private.plan is Plan.CALL else private.plan
    return call, _plan(words, private, chosen or fold, cost)


def _plan(words: Words, private: PrivateView, plan: Plan, cost: int) -> Button:
    table, chosen = private.table, private.plan is plan
    label = words(f"button-queue-{plan}", amount=cost)
    return Button(
        f"✓ {label}" if chosen else label,
        QueueAction(table.id, table.hand_number, private.own.hand.street, cost, None if chosen else plan),
        Style.GO if chosen else Style.PLAIN,
        cost=cost if plan is Plan.CALL else 0,
    )
