"""Putting a history's bets to the engine."""

from dataclasses import replace

from bot.phh.notation import Play, Verb, player_code
from bot.phh.reasons import HistoryReason
from bot.poker.actions import CALL, FOLD, Action, Intent, Move, Options
from bot.poker.betting import options
from bot.poker.cards import UNKNOWN, Cards, label
from bot.poker.events import Opened
from bot.poker.hand import act, deal
from bot.poker.refusal import Refusal
from bot.poker.rules import FOURTH
from bot.poker.state import Hand


def deal_street(hand: Hand, cards: list[Cards], first: Play | None) -> Hand:
    """Deal, giving an unknown board the benefit of the doubt: it may open, and it may be a pair."""
    dealt = deal(hand, cards)
    unknown = [seat for seat in dealt.live if UNKNOWN in dealt.seats[seat].board]
    if not unknown or first is None:
        return dealt
    readings = [dealt, *(deal(hand, cards, opener=seat) for seat in unknown)]
    return _allowing_open_pair(next((each for each in readings if _may_open(each, first)), dealt))


def _may_open(hand: Hand, first: Play) -> bool:
    return hand.actor == first.seat and (first.verb is not Verb.FOLD or options(hand).can_fold)


def _allowing_open_pair(hand: Hand) -> Hand:
    rules = hand.rules
    if hand.street != FOURTH or rules.structure.big_bet:
        return hand
    if not (rules.game.has_open_pair and rules.house.open_pair):
        return hand
    return replace(hand, round=replace(hand.round, double_step=rules.stakes.big_bet))


def make_play(hand: Hand, play: Play) -> Hand:
    """The hand after a play during a betting round. Raises `Refusal` with the `HistoryReason`."""
    offered, player = options(hand), player_code(play.seat)
    if play.seat != offered.seat:
        raise _out_of_turn(hand, player_code(offered.seat))
    if play.verb is Verb.BRING_IN and offered.stay is not Move.BRING_IN:
        raise Refusal(HistoryReason.NO_BRING_IN_DUE)
    if play.verb is Verb.STAY and offered.stay is Move.BRING_IN:
        raise Refusal(HistoryReason.BRING_IN_DUE, player=player)
    try:
        return act(hand, play.seat, _action(hand, offered, play))
    except Refusal as refusal:
        flaw, rules = HistoryReason[refusal.reason.name], hand.rules
        raise Refusal(
            flaw, **refusal.fields, player=player, structure=rules.structure, raises=rules.house.raises
        ) from None


def _out_of_turn(hand: Hand, actor: str) -> Refusal:
    last = hand.events[-1]
    if not isinstance(last, Opened):
        return Refusal(HistoryReason.OUT_OF_TURN, player=actor)
    return Refusal(
        HistoryReason.WRONG_OPENER,
        player=actor,
        by="door" if last.brings_in else "board",
        owner=player_code(last.seat),
        cards=label(*last.board),
    )


def _action(hand: Hand, offered: Options, play: Play) -> Action:
    if play.verb is not Verb.WAGER:
        return FOLD if play.verb is Verb.FOLD else CALL
    to, totals = play.to, offered.totals
    callable_total = max(
        hand.seats[seat].bet + hand.seats[seat].stack for seat in hand.live if seat != play.seat
    )
    # Histories often cut a wager down to what can be called. The excess comes back, so the chips agree.
    if to == callable_total and totals and to < totals[-1] and to not in totals:
        to = next(total for total in totals if total > to)
    return Action(Intent.RAISE, to)
