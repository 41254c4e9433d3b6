"""The whole state of a hand, hidden cards included. Anything that is shown starts from `view` instead."""

from dataclasses import dataclass, field, replace

from bot.poker.cards import Card, Cards, Faces, hole_cards, up_cards
from bot.poker.events import Event
from bot.poker.held_cards import wild_ranks
from bot.poker.holding import Holding
from bot.poker.rules import Rules
from bot.poker.view import Phase
from bot.poker.wilds import Wilds


@dataclass(frozen=True, slots=True)
class SeatState:
    stack: int
    paid: int  # everything put in this hand, the ante and this street's bet included
    bet: int = 0
    cards: Cards = field(default=(), repr=False)
    faces: Faces = ()  # one for each card
    folded: bool = False
    face_up: bool = False
    acted: bool = False  # on this street
    wagers_seen: int = 0  # the round's full wagers after that action

    @property
    def board(self) -> Cards:
        return up_cards(self.cards, self.faces)

    @property
    def can_bet(self) -> bool:
        return self.stack > 0 and not self.folded


@dataclass(frozen=True, slots=True)
class Round:
    """One street's betting."""

    step: int  # the least that a full bet or raise adds
    double_step: int | None = None  # the bigger bet, while an open pair leaves the choice
    max_wagers: int | None = None
    bring_in_due: int | None = None  # the seat with the worst door card, until someone posts
    shows_first: int = 0
    price: int = 0  # the total that every player must match
    last_full: int = 0  # the total of the last full wager
    wagers: int = 0

    @property
    def capped(self) -> bool:
        return self.max_wagers is not None and self.wagers >= self.max_wagers


@dataclass(frozen=True, slots=True)
class Hand:
    """Seat 0 is the earliest, at the dealer's left."""

    rules: Rules
    starting_stacks: tuple[int, ...]
    seats: tuple[SeatState, ...]
    events: tuple[Event, ...]
    round: Round
    street: int  # the last that was dealt, and one less than the first until then
    phase: Phase = Phase.DEALING
    actor: int | None = None
    common: Card | None = None

    @property
    def pot(self) -> int:
        return sum([seat.paid for seat in self.seats])

    @property
    def live(self) -> tuple[int, ...]:
        return tuple([index for index, seat in enumerate(self.seats) if not seat.folded])

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(seat.stack for seat in self.seats)

    @property
    def wild(self) -> Wilds:
        """What is wild for everyone now."""
        return wild_ranks(self.rules.game, self.events)

    def cards_of(self, seat: int) -> Cards:
        cards = self.seats[seat].cards
        return cards if self.common is None else (*cards, self.common)

    def holding(self, seat: int) -> Holding:
        hole = hole_cards(self.seats[seat].cards, self.seats[seat].faces)
        return Holding(self.cards_of(seat), hole, self.wild, self.rules.game.traits.low_hole_wild)

    def clockwise_from(self, seat: int) -> list[int]:
        return [*range(seat, len(self.seats)), *range(seat)]

    def seats_with(self, index: int, seat: SeatState) -> tuple[SeatState, ...]:
        return (*self.seats[:index], seat, *self.seats[index + 1 :])

    def announcing(self, *events: Event) -> "Hand":
        return replace(self, events=self.events + events)
