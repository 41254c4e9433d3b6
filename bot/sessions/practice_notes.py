"""What a practice table remembers for its experts and its reviews. It is never saved."""

from dataclasses import dataclass, field

from bot.opponents.rivals import TableNotes, Tendencies, observe
from bot.poker.actions import Action
from bot.poker.redaction import public_view
from bot.poker.refusal import Refusal
from bot.poker.view import PlayerView
from bot.table.reasons import TableReason
from bot.table.recovery import decisions_in
from bot.table.state import Deal, Table


@dataclass(frozen=True, slots=True)
class _Hand:
    deal: Deal = field(repr=False)
    notes: TableNotes  # as they were during it


class PracticeNotes:
    def __init__(self) -> None:
        self.now = TableNotes()
        self._tendencies: dict[int, Tendencies] = {}  # by player
        self._hands: dict[int, _Hand] = {}  # this one and the last, by number

    def follow(self, table: Table) -> None:
        deal, number = table.deal, table.hand_number
        if deal is None or not table.format.traits.practice:
            return
        if number not in self._hands:
            self._hands = {key: each for key, each in self._hands.items() if key == number - 1}
            for last in self._hands.values():
                self._learn_from(last.deal)
            by_seat = tuple(self._tendencies.get(player.id, Tendencies()) for player in deal.players)
            self.now = TableNotes(by_seat, table.format.traits.tournament)
        self._hands[number] = _Hand(deal, self.now)

    def _learn_from(self, deal: Deal) -> None:
        seen = public_view(deal.hand)
        for seat, player in enumerate(deal.players):
            # Skip makes the computers call, which says nothing about how they play.
            if not (deal.skipped and player.level):
                known = self._tendencies.get(player.id, Tendencies())
                self._tendencies[player.id] = observe(known, seen, seat)

    def decisions(self, number: int, player_id: int) -> tuple[list[tuple[PlayerView, Action]], TableNotes]:
        hand = self._hands.get(number)
        seat = hand.deal.seat_of(player_id) if hand else None
        if hand is None or seat is None:
            raise Refusal(TableReason.STALE if hand is None else TableReason.NOT_IN_HAND)
        return decisions_in(hand.deal, seat), hand.notes
