"""Following a history step by step, and refusing the first step that breaks a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.phh.holdings import reconciled, without
from bot.phh.notation import Deal, Muck, Play, Show, Step, player_code
from bot.phh.plays import deal_street, make_play
from bot.phh.reasons import HistoryReason
from bot.poker.cards import UNKNOWN, Card, Cards, known, label
from bot.poker.dealing_order import needs_common_card
from bot.poker.refusal import Refusal
from bot.poker.showdown import show, show_down
from bot.poker.state import Hand
from bot.poker.view import Phase


@dataclass(slots=True)
class Referee:
    hand: Hand
    holdings: Mapping[int | None, Cards]  # with hindsight, so that the story has every card that is known
    _written: dict[int | None, int] = field(default_factory=dict)  # how many cards each seat was dealt
    _owners: dict[Card, int | None] = field(default_factory=dict)
    _conceded: list[int] = field(default_factory=list)

    def follow(self, step: Step, following: Step | None) -> None:
        if step.seat is not None and (self.hand.seats[step.seat].folded or step.seat in self._conceded):
            raise Refusal(HistoryReason.OUT_OF_THE_HAND, player=player_code(step.seat))
        match step:
            case Deal():
                self._deal(step, following if isinstance(following, Play) else None)
            case Play():
                self._require(Phase.BETTING)
                self.hand = make_play(self.hand, step)
            case Show():
                self._show(step)
            case Muck():
                self._muck(step)

    def finish(self) -> None:
        """Pay as the cards speak, if the history has come that far."""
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

    def _deal(self, step: Deal, first: Play | None) -> None:
        """The engine takes a whole street at once, so cards are counted here until everyone has theirs."""
        self._require(Phase.DEALING)
        hand, common = self.hand, needs_common_card(self.hand)
        if common != (step.seat is None):
            raise Refusal(HistoryReason.COMMON_CARD_DUE if common else HistoryReason.NO_COMMON_CARD_DUE)
        due = 1 if common else hand.street + 1
        self._written[step.seat] = self._written.get(step.seat, 0) + len(step.cards)
        if self._written[step.seat] > due:
            raise Refusal(HistoryReason.TOO_MANY_CARDS, street=hand.street + 1)
        for card in known(step.cards):
            if card in self._owners:
                raise Refusal(HistoryReason.CARD_TWICE, card=label(card))
            self._owners[card] = step.seat
        if common:
            self.hand = deal_street(hand, [step.cards], first)
        elif all(self._written.get(seat) == due for seat in hand.live):
            cards = [self.holdings[seat][len(hand.seats[seat].cards) : due] for seat in hand.live]
            self.hand = deal_street(hand, cards, first)

    def _show(self, step: Show) -> None:
        hand, player = self.hand, player_code(step.seat)
        seat = hand.seats[step.seat]
        if not (seat.face_up or hand.phase in (Phase.SHOWDOWN, Phase.OVER)):
            raise Refusal(HistoryReason.SHOWN_TOO_EARLY)
        dealt = self.holdings[step.seat][: self._written[step.seat]]
        shown = without(step.cards, () if hand.common is None else (hand.common,))
        if reconciled(dealt, shown) is None:
            raise Refusal(HistoryReason.SHOWN_NOT_DEALT, player=player, cards=label(*dealt))
        for card in known(shown):
            if self._owners.setdefault(card, step.seat) != step.seat:
                raise Refusal(HistoryReason.CARD_TWICE, card=label(card))
        if hand.phase is Phase.OVER and not seat.face_up:
            self.hand = show(hand, step.seat)
        else:
            # The showdown announces it. Being face up keeps a loser who did show from being told as mucking.
            self.hand = replace(hand, seats=hand.seats_with(step.seat, replace(seat, face_up=True)))

    def _muck(self, step: Muck) -> None:
        if self.hand.phase not in (Phase.SHOWDOWN, Phase.OVER):
            raise Refusal(HistoryReason.MUCKED_TOO_EARLY)
        self._conceded.append(step.seat)
