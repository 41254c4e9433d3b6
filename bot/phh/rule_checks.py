"""Applying a history to the engine step by step, and refusing the first step that breaks a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.phh.dealt_cards import reconciled, without
from bot.phh.notation import BettingStep, Deal, Muck, Show, Step, Verb, player_code
from bot.phh.reasons import HistoryReason
from bot.poker.actions import CALL, FOLD, Action, Intent, Move, Options
from bot.poker.betting import options
from bot.poker.cards import UNKNOWN, Card, Cards, known, label
from bot.poker.dealing_order import needs_common_card
from bot.poker.events import Opened
from bot.poker.hand import act, deal
from bot.poker.refusal import Refusal
from bot.poker.rules import FOURTH
from bot.poker.showdown import show, show_down
from bot.poker.state import Hand
from bot.poker.view import Phase


@dataclass(slots=True)
class RuleChecker:
    hand: Hand
    cards: Mapping[int | None, Cards]  # by seat, including those that only a later show reveals
    turns: list[tuple[Hand, Action]] = field(default_factory=list)  # each action, with the hand before it
    _written: dict[int | None, int] = field(default_factory=dict)  # how many cards each seat was dealt
    _owners: dict[Card, int | None] = field(default_factory=dict)
    _conceded: list[int] = field(default_factory=list)

    def follow(self, step: Step, following: Step | None) -> None:
        if step.seat is not None and (self.hand.seats[step.seat].folded or step.seat in self._conceded):
            raise Refusal(HistoryReason.OUT_OF_THE_HAND, player=player_code(step.seat))
        match step:
            case Deal():
                self._deal(step, following if isinstance(following, BettingStep) else None)
            case BettingStep():
                self._require(Phase.BETTING)
                before, self.hand = self.hand, _apply_betting(self.hand, step)
                self.turns.append((before, _action(before, options(before), step)))
            case Show():
                self._show(step)
            case Muck():
                self._muck(step)

    def finish(self) -> None:
        """Pays the best hands, or refuses a history that stops before the showdown."""
        hand = self.hand
        if hand.actor is not None:
            raise Refusal(
                HistoryReason.UNFINISHED_BETTING, player=player_code(hand.actor), street=hand.street
            )
        if hand.phase is Phase.DEALING:
            raise Refusal(HistoryReason.UNFINISHED_DEALING, street=hand.street + 1)
        if hand.phase is Phase.SHOWDOWN:
            contesting = [seat for seat in hand.live if seat not in self._conceded]
            hidden = [seat for seat in contesting if UNKNOWN in hand.cards_of(seat)]
            if hidden and len(contesting) > 1:
                raise Refusal(HistoryReason.UNFINISHED_SHOWDOWN, player=player_code(hidden[0]))
            self.hand = show_down(hand, self._conceded)

    def _require(self, phase: Phase) -> None:
        hand = self.hand
        if hand.phase is phase:
            return
        if hand.actor is not None:
            raise Refusal(HistoryReason.ROUND_NOT_OVER, player=player_code(hand.actor))
        if hand.phase is Phase.DEALING:
            raise Refusal(HistoryReason.CARDS_DUE, street=hand.street + 1)
        raise Refusal(HistoryReason.PLAY_OVER)

    def _deal(self, step: Deal, first: BettingStep | None) -> None:
        """The engine takes a whole street at once, so cards are counted here until everyone has theirs."""
        self._require(Phase.DEALING)
        hand, common = self.hand, needs_common_card(self.hand)
        if common != (step.seat is None):
            raise Refusal(HistoryReason.COMMON_CARD_DUE if common else HistoryReason.NO_COMMON_CARD_DUE)
        self._written[step.seat] = self._written.get(step.seat, 0) + len(step.cards)
        if self._written[step.seat] > (due := self._due(step.seat)):
            raise Refusal(HistoryReason.TOO_MANY_CARDS, street=hand.street + 1, due=due)
        for card in known(step.cards):
            if card in self._owners:
                raise Refusal(HistoryReason.CARD_TWICE, card=label(card))
            self._owners[card] = step.seat
        if common:
            self.hand = _deal_street(hand, [step.cards], first)
        elif all(self._written.get(seat) == self._due(seat) for seat in hand.live):
            cards = [self.cards[seat][len(hand.seats[seat].cards) : self._due(seat)] for seat in hand.live]
            self.hand = _deal_street(hand, cards, first)

    def _due(self, seat: int | None) -> int:
        """How many cards this seat holds once the next street is dealt."""
        if seat is None:
            return 1
        game = self.hand.rules.game.traits
        faces = game.streets[self.hand.street + 1]
        due = len(self.hand.seats[seat].cards) + len(faces)
        written = self.cards.get(seat, ())[due - 1 : due]
        return due + any(game.earns_extra_card(card, self.hand.street + 1) for card in written)

    def _show(self, step: Show) -> None:
        hand, player = self.hand, player_code(step.seat)
        seat = hand.seats[step.seat]
        if not (seat.face_up or hand.phase in (Phase.SHOWDOWN, Phase.OVER)):
            raise Refusal(HistoryReason.SHOWN_TOO_EARLY)
        dealt = self.cards[step.seat][: self._written[step.seat]]
        shown = without(step.cards, () if hand.common is None else (hand.common,))
        if reconciled(dealt, shown) is None:
            raise Refusal(HistoryReason.SHOWN_NOT_DEALT, player=player, cards=label(*dealt))
        for card in known(shown):
            if self._owners.setdefault(card, step.seat) != step.seat:
                raise Refusal(HistoryReason.CARD_TWICE, card=label(card))
        if hand.phase is Phase.OVER and not seat.face_up:
            self.hand = show(hand, step.seat)
        else:
            # The showdown adds the Shown event. Face up, a loser who showed is not recorded as mucking.
            self.hand = replace(hand, seats=hand.seats_with(step.seat, replace(seat, face_up=True)))

    def _muck(self, step: Muck) -> None:
        if self.hand.phase not in (Phase.SHOWDOWN, Phase.OVER):
            raise Refusal(HistoryReason.MUCKED_TOO_EARLY)
        self._conceded.append(step.seat)


def _deal_street(hand: Hand, cards: list[Cards], first: BettingStep | None) -> Hand:
    """An unknown board could be any cards, so it may open the betting and may be a pair."""
    dealt = deal(hand, cards)
    unknown = [seat for seat in dealt.live if UNKNOWN in dealt.seats[seat].board]
    game = hand.rules.game.traits
    if unknown and (game.wild_after or game.extra_card_for):
        raise Refusal(HistoryReason.UNKNOWN_UP_CARD, player=player_code(unknown[0]))
    if not unknown or first is None:
        return dealt
    readings = [dealt, *(deal(hand, cards, opener=seat) for seat in unknown)]
    return _allowing_open_pair(next((each for each in readings if _may_open(each, first)), dealt))


def _may_open(hand: Hand, first: BettingStep) -> bool:
    return hand.actor == first.seat and (first.verb is not Verb.FOLD or options(hand).can_fold)


def _allowing_open_pair(hand: Hand) -> Hand:
    rules = hand.rules
    if hand.street != FOURTH or rules.structure.big_bet:
        return hand
    if not (rules.game.has_open_pair and rules.house.open_pair):
        return hand
    return replace(hand, round=replace(hand.round, double_step=rules.stakes.big_bet))


def _apply_betting(hand: Hand, step: BettingStep) -> Hand:
    """The hand after a step of a betting round. Raises `Refusal` with the `HistoryReason`."""
    offered, player = options(hand), player_code(step.seat)
    if step.seat != offered.seat:
        raise _out_of_turn(hand, player_code(offered.seat))
    if step.verb is Verb.BRING_IN and offered.stay is not Move.BRING_IN:
        raise Refusal(HistoryReason.NO_BRING_IN_DUE)
    if step.verb is Verb.STAY and offered.stay is Move.BRING_IN:
        raise Refusal(HistoryReason.BRING_IN_DUE, player=player)
    try:
        return act(hand, step.seat, _action(hand, offered, step))
    except Refusal as refusal:
        reason, rules = HistoryReason[refusal.reason.name], hand.rules
        raise Refusal(
            reason, **refusal.fields, player=player, structure=rules.structure, raises=rules.house.raises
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


def _action(hand: Hand, offered: Options, step: BettingStep) -> Action:
    if step.verb is not Verb.WAGER:
        return FOLD if step.verb is Verb.FOLD else CALL
    to, totals = step.to, offered.totals
    callable_total = max(
        hand.seats[seat].bet + hand.seats[seat].stack for seat in hand.live if seat != step.seat
    )
    # Histories often cut a wager down to what can be called. The excess comes back, so the chips agree.
    if to == callable_total and totals and to < totals[-1] and to not in totals:
        to = next(total for total in totals if total > to)
    return Action(Intent.RAISE, to)
