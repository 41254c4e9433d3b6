"""What the dealer announces. Every event is public: none may hold a card that is face down.

Events are saved with running and finished hands, so a change here is a change of database format.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.poker.actions import CALL, FOLD, Action, Intent, Move
from bot.poker.best_hand import BestHand, best_hand
from bot.poker.cards import Card, Cards
from bot.poker.ranking import Ranking
from bot.poker.wilds import Wilds


@dataclass(frozen=True, slots=True)
class Anted:
    amounts: tuple[int, ...]
    kind: Literal["anted"] = "anted"


@dataclass(frozen=True, slots=True)
class Dealt:
    street: int
    seats: tuple[int, ...]
    up: Cards  # one for each of `seats`; empty when the street is dealt face down
    common: Card | None = None
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class DealtExtra:
    """One more hole card for each of `seats`, earned by the up-card that they were just dealt."""

    seats: tuple[int, ...]
    up: Cards  # empty unless the hands lie face up
    kind: Literal["dealt-extra"] = "dealt-extra"


class Tie(StrEnum):
    SUIT = "suit"
    SEAT = "seat"


@dataclass(frozen=True, slots=True)
class Opened:
    """`seat` has the deciding board. `actor` differs from it when that player is all-in."""

    seat: int
    actor: int
    board: Cards
    brings_in: bool
    tie: Tie | None = None
    open_pair: bool = False
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Acted:
    seat: int
    move: Move
    paid: int
    total: int  # the player's whole bet on this street
    all_in: bool = False
    kind: Literal["acted"] = "acted"

    @property
    def action(self) -> Action:
        if self.move.is_wager:
            return Action(Intent.RAISE, self.total)
        return FOLD if self.move is Move.FOLD else CALL


@dataclass(frozen=True, slots=True)
class Returned:
    seat: int
    amount: int
    kind: Literal["returned"] = "returned"


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards
    kind: Literal["shown"] = "shown"


@dataclass(frozen=True, slots=True)
class Mucked:
    seat: int
    kind: Literal["mucked"] = "mucked"


@dataclass(frozen=True, slots=True)
class Share:
    seat: int
    amount: int
    ranking: Ranking | None = None  # None when nobody contested the pot
    cards: Cards = ()
    kicker: Card | None = None
    wild: Wilds = ()  # what was wild among `cards`

    @property
    def hand(self) -> BestHand | None:
        return best_hand(self.ranking, self.cards, self.wild) if self.ranking else None


@dataclass(frozen=True, slots=True)
class Awarded:
    amount: int
    claimants: tuple[int, ...]
    capped_by: int | None  # the all-in player whose total closes this pot
    shares: tuple[Share, ...]
    kind: Literal["awarded"] = "awarded"


Event = Anted | Dealt | DealtExtra | Opened | Acted | Returned | Shown | Mucked | Awarded


def winnings(events: Iterable[Event]) -> Counter[int]:
    """By seat. A player whose share came to no chips still counts as having won."""
    won: Counter[int] = Counter()
    for event in events:
        if isinstance(event, Awarded):
            for share in event.shares:
                won[share.seat] += share.amount
    return won


def at_showdown(events: Iterable[Event]) -> tuple[int, ...]:
    """The seats that stayed to a showdown."""
    main_pot = next((event.claimants for event in events if isinstance(event, Awarded)), ())
    return main_pot if len(main_pot) > 1 else ()
