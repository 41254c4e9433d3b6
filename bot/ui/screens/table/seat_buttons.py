"""The buttons on a seat.

A seat changes under its player's thumb, so the rows are the same before and during a turn. The last two
never cost chips. Above them, a spot waits empty or greyed out for the button that will stand there.
"""

from dataclasses import replace
from math import inf

from bot.table.decisions import Plan
from bot.table.price import Price
from bot.table.seats import TIME_BANK_SECONDS, Seat
from bot.table.views import PrivateView, TableView
from bot.ui.controls.events import ShowStandings
from bot.ui.controls.help import ShowHandRanks
from bot.ui.controls.records import ReviewHand
from bot.ui.controls.table import (
    AcceptStakes,
    AskHint,
    BuyMore,
    DealMeIn,
    HideLessons,
    JoinTable,
    LeaveTable,
    More,
    MoveSeat,
    MyCards,
    OpenSecondTable,
    QueueAction,
    ShowHand,
    SitOut,
    SkipResult,
    UseTime,
)
from bot.ui.screens.events.prize_split import propose_button, vote_buttons
from bot.ui.screens.message import Button, Buttons, Style
from bot.ui.screens.table.action_buttons import back_button, decision_rows, fold_button
from bot.ui.screens.table.invitations import calling_buttons, practise_button
from bot.ui.text.words import Words

_MOVES_A_STACK = inf  # as a button's cost: more than any bet


def seat_buttons(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> list[Buttons]:
    hand = table.running
    if seat.leaving:
        return []
    if table.offers_second_table and seat in table.waiting:
        return [(second_table_button(words, table),), _standing(words, table, seat, None)]
    if vote := vote_buttons(words, table, seat.player.id):
        return [vote, _standing(words, table, seat, private)]
    if table.lacks_players:
        after = (*_after_my_hand(words, table, private), practise_button(words))
        return [calling_buttons(words, table), after, _standing(words, table, seat, private)]
    if hand is None or private is None or table.pause or hand.seats[private.own.seat].folded:
        return [_after_my_hand(words, table, private), _standing(words, table, seat, private)]
    more = Button(words("button-more"), More())
    if hand.options and private.my_turn:
        fold = fold_button(words, table.decision, hand.options)
        return [*decision_rows(words, table.decision, hand.options), (fold, *_aids(words, private), more)]
    if private.cost_to_queue is None or not (seat.playing or private.plan):
        return [_standing(words, table, seat, private)]
    folds = (_plan(words, private, plan) for plan in (Plan.CHECK_FOLD, Plan.FOLD))
    return [*_ahead(words, private, private.cost_to_queue), (*folds, more)]


def more_buttons(
    words: Words, table: TableView, seat: Seat, private: PrivateView | None
) -> tuple[Buttons, ...]:
    """What does not fit beside a hand's own buttons."""
    calling = calling_buttons(words, table) if table.has_room else ()
    return (calling, _standing(words, table, seat, private), (back_button(words),))


def last_row(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> Buttons:
    """Under all the others, whatever those are. Beside them it would wrap on a phone, and move them."""
    buttons = [Button(words("button-hand-ranks"), ShowHandRanks(table.rules.game))]
    if seat.learning:
        buttons.append(Button(words("button-lessons-off"), HideLessons()))
    if table.tournament and table.tournament.may_propose:
        buttons.append(propose_button(words, table.tournament.id))
    if seat.moving:
        buttons.append(Button(words("button-stay"), MoveSeat(table.id, moving=False)))
    elif table.offers_a_move and not seat.leaving:
        buttons.append(move_button(words, table))
    return tuple(buttons)


def move_button(words: Words, table: TableView) -> Button:
    return Button(words("button-move"), MoveSeat(table.id, moving=True), Style.MAIN, cost=_MOVES_A_STACK)


def join_button(words: Words, table: TableView, style: Style = Style.MAIN) -> Button:
    return Button(words("button-join"), JoinTable(table.id), style, cost=_MOVES_A_STACK)


def deal_me_in_button(words: Words, table: TableView, style: Style = Style.GO) -> Button:
    real = table.format.traits.real_chips
    control = AcceptStakes.at(table.id, Price.of(table.settings)) if real else DealMeIn(table.id)
    return Button(words("button-deal-me-in"), control, style)


def second_table_button(words: Words, table: TableView) -> Button:
    return Button(words("button-second-table"), OpenSecondTable(table.id), Style.MAIN)


def _standing(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> Buttons:
    """Only those that would be accepted."""
    buttons = []
    if seat.stack and seat.playing:
        buttons.append(Button(words("button-sit-out"), SitOut(table.id)))
    elif seat.stack:
        cost = Price.of(table.settings).big_bet if seat.player.id in table.asked_again else 0
        buttons.append(replace(deal_me_in_button(words, table), cost=cost))
    if table.tournament:
        buttons.append(Button(words("button-standings"), ShowStandings(table.tournament.id)))
    elif private.can_rebuy if private else seat.stack < table.settings.buy_in.most:
        style = Style.PLAIN if seat.stack else Style.GO
        buttons.append(
            Button(words("button-rebuy"), BuyMore(table.id, seat.stack), style, cost=_MOVES_A_STACK)
        )
    return (*buttons, Button(words("button-leave"), LeaveTable(table.id), cost=_MOVES_A_STACK))


def _after_my_hand(words: Words, table: TableView, private: PrivateView | None) -> Buttons:
    won = private is not None and private.own.hand.live == (private.own.seat,)
    has_played = private is not None and (
        not table.running or private.own.hand.seats[private.own.seat].folded
    )
    offers = [
        (table.can_skip, "button-skip", SkipResult),
        (table.format.traits.practice and has_played, "button-review", ReviewHand),
        (table.may_show and won, "button-show-cards", ShowHand),
    ]
    return tuple(Button(words(key), kind(table.id, table.hand_number)) for on, key, kind in offers if on)


def _aids(words: Words, private: PrivateView) -> list[Button]:
    table, aids = private.table, []
    if table.format.traits.practice:
        aids.append(Button(words("button-hint"), AskHint()))
    if private.has_time_bank:
        label = words("button-time-bank", seconds=TIME_BANK_SECONDS)
        aids.append(Button(label, UseTime.at(table.decision)))
    return aids


def _ahead(words: Words, private: PrivateView, cost: int) -> list[Buttons]:
    """The rows that will hold the call and the wagers."""
    hand, call = private.own.hand, _plan(words, private, Plan.CALL)
    big_bet = hand.rules.structure.big_bet
    if not cost:
        call = replace(call, label=words("button-check"), disabled=True)
    elif big_bet and cost == hand.seats[private.own.seat].stack:
        call = replace(call, disabled=True)  # an all-in is asked about once more, which a queue cannot do
    sizes = tuple(
        Button(words(key), MyCards(key), disabled=True)
        for key in ("button-ahead-half-pot", "button-ahead-pot")
    )
    return [(call,), sizes if big_bet else ()]


def _plan(words: Words, private: PrivateView, plan: Plan) -> Button:
    table, cost, chosen = private.table, private.cost_to_queue or 0, private.plan is plan
    label = words(f"button-queue-{plan}", amount=cost)
    return Button(
        f"✓ {label}" if chosen else label,
        QueueAction(table.id, table.hand_number, private.own.hand.street, cost, None if chosen else plan),
        Style.GO if chosen else Style.PLAIN,
        cost=cost if plan is Plan.CALL else 0,
    )
