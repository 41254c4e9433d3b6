"""What a picture shows. Scenes are hashable, so that what has not changed need not be drawn again."""

from dataclasses import dataclass
from enum import IntEnum, auto

from bot.poker.cards import Card, Cards
from bot.poker.games import Game
from bot.poker.wilds import Wilds


class Standing(IntEnum):
    LIVE = auto()
    ALL_IN = auto()
    FOLDED = auto()
    WINNER = auto()
    BEATEN = auto()


@dataclass(frozen=True, slots=True)
class Row:
    name: str  # as the player wrote it: any length, any script
    stack: str  # empty while it can still change
    note: str  # "Folded", "All-in 63%", "Wins 140"; may be empty
    standing: Standing
    cards: Cards  # from left to right, as `layout` places them; UNKNOWN is drawn face down
    playing: frozenset[Card] = frozenset()  # at showdown, the cards that play
    computer: bool = False
    differs_at: int = 0  # where the name first differs from the most alike at its table
    extra: int = 0  # how many more hole cards than usual stand before the board
    leads: bool = False  # theirs is the bet to match
    own_wild: Wilds = ()  # all that is wild in their hand, once it lies face up


@dataclass(frozen=True, slots=True)
class TableScene:
    game: Game
    title: str  # "Razz · Fifth street"
    pot: str  # "Pot 63", once the betting is over
    rows: tuple[Row, ...]
    common: Card | None = None
    common_caption: str = ""
    wild: Wilds = ()  # for everyone


@dataclass(frozen=True, slots=True)
class OwnScene:
    """A player's own cards, large, under the boards of their rivals."""

    game: Game
    title: str
    cards: Cards  # from left to right, as `layout` places them
    hole_caption: str  # "Hidden"; empty once the cards lie face up
    best_hand: str  # "a pair of kings"
    others: tuple[Row, ...]
    common: Card | None = None
    common_caption: str = ""
    pot: str = ""
    playing: frozenset[Card] = frozenset()  # at the end, those of the player's cards that play
    whole_rows: bool = False  # the others' hands are face up or finished, so their boards are not enough
    wild: Wilds = ()  # for everyone
    own_wild: Wilds = ()  # all that is wild in the player's own hand
    extra: int = 0
    rule: str = ""  # "Lowest hand wins"
    turn: str = ""  # "Your turn", which also turns the picture's frame golden
    won: bool = False


@dataclass(frozen=True, slots=True)
class ChartScene:
    """Net winnings over time."""

    title: str
    points: tuple[tuple[float, int], ...]  # (Unix time, running total), oldest first; one or more
    first_date: str
    last_date: str
    highest: str  # the labels of max(0, highest total) and min(0, lowest total)
    lowest: str


@dataclass(frozen=True, slots=True)
class Finisher:
    place: int
    name: str
    reward: str  # "+450", "31 points"; may be empty


@dataclass(frozen=True, slots=True)
class PodiumScene:
    title: str
    caption: str
    finishers: tuple[Finisher, ...]  # best first; one or more
