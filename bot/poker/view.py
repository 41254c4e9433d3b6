"""What can be seen of a hand. `HandView` has no field that could hold a hidden card."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.poker.actions import Action, Options, Origin, Unchosen
from bot.poker.cards import UNKNOWN, Card, Cards, Face, Faces, hole_cards
from bot.poker.events import Event
from bot.poker.held_cards import wild_ranks
from bot.poker.holding import Holding
from bot.poker.rules import Rules
from bot.poker.wilds import Wilds


class Phase(StrEnum):
    DEALING = "dealing"
    BETTING = "betting"
    SHOWDOWN = "showdown"
    OVER = "over"


class SeatView(NamedTuple):
    stack: int
    bet: int
    paid: int
    folded: bool
    board: Cards  # the up-cards, which everyone saw even if the player has since folded
    faces: Faces  # of every card, in the order dealt
    shown: Cards  # every card in the order dealt, once they are face up; empty until then

    @property
    def all_in(self) -> bool:
        return self.stack == 0 and not self.folded

    @property
    def card_count(self) -> int:
        return len(self.faces)

    @property
    def cards(self) -> Cards:
        """In the order dealt, with `UNKNOWN` for each that lies face down."""
        board = iter(self.board)
        return self.shown or tuple(next(board) if face is Face.UP else UNKNOWN for face in self.faces)


@dataclass(frozen=True, slots=True)
class HandView:
    rules: Rules
    phase: Phase
    street: int
    seats: tuple[SeatView, ...]
    common: Card | None
    options: Options | None
    capped: bool
    events: tuple[Event, ...]

    @property
    def pot(self) -> int:
        return sum([seat.paid for seat in self.seats])

    @property
    def live(self) -> tuple[int, ...]:
        return tuple([index for index, seat in enumerate(self.seats) if not seat.folded])

    @property
    def seen_cards(self) -> Cards:
        cards = [card for seat in self.seats for card in seat.shown or seat.board]
        return (*cards, *self.common_cards)

    @property
    def common_cards(self) -> Cards:
        return () if self.common is None else (self.common,)

    @property
    def wild(self) -> Wilds:
        """What is wild for everyone now."""
        return wild_ranks(self.rules.game, self.events)

    def holding(self, seat: int, hole: Cards = ()) -> Holding:
        """A hand that lies face up, or else a board with these hole cards, known or supposed."""
        held = self.seats[seat]
        hole = hole_cards(held.shown, held.faces) if held.shown else hole
        cards = hole + held.board + (() if held.folded else self.common_cards)
        return Holding(cards, hole, self.wild, self.rules.game.traits.low_hole_wild)


@dataclass(frozen=True, slots=True)
class PlayerView:
    """The hand as one player sees it: the public view, and their own cards."""

    hand: HandView
    seat: int
    cards: Cards = field(repr=False)  # in the order dealt

    @property
    def hole_cards(self) -> Cards:
        return hole_cards(self.cards, self.hand.seats[self.seat].faces)

    @property
    def holding(self) -> Holding:
        return self.hand.holding(self.seat, self.hole_cards)

    @property
    def playable_cards(self) -> Cards:
        return self.cards if self.hand.seats[self.seat].folded else self.cards + self.hand.common_cards


@dataclass(frozen=True, slots=True)
class PastAction:
    view: PlayerView  # just before it
    action: Action
    origin: Origin = Origin.CHOSEN


@dataclass(frozen=True, slots=True)
class FinishedHandView:
    """A finished hand as one reader may see it. Only `redaction` makes one."""

    rules: Rules
    starting_stacks: tuple[int, ...]
    finishing_stacks: tuple[int, ...]
    cards: tuple[Cards, ...] = field(repr=False)  # each seat's, in the order dealt; `UNKNOWN` where unseen
    events: tuple[Event, ...]
    own_seats: frozenset[int]  # whose hole cards the reader saw as they were dealt
    unchosen: Unchosen = None

    def origin_of(self, event: int) -> Origin:
        return Origin.UNRECORDED if self.unchosen is None else dict(self.unchosen).get(event, Origin.CHOSEN)
