"""The games, as data. All that differs between two games is in their rows."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import Self

from bot.poker.cards import DECK, Card, Face, Faces, rank_of
from bot.poker.ranking import Ranking


@dataclass(frozen=True)
class Traits:
    """The defaults are Seven-card Stud's. A street is named for the number of cards dealt by its end."""

    code: str  # in a hand history's `variant`, after the structure's letter
    # A letter for each card, down or up. Later streets have one card, and only a street's last may be up.
    deal: str = "DDU U U U D"
    # Each pot is divided between these. The first gets the odd chip.
    rankings: tuple[Ranking, ...] = (Ranking.HIGH,)
    boards: Ranking = Ranking.HIGH  # by which the worst door card brings in, and the best board opens
    open_pair: bool = False
    wild: tuple[int, ...] = ()  # ranks
    wild_after: int | None = None  # the up-card after the latest up-card of this rank makes its own rank wild
    extra_card_for: int | None = None  # an up-card of this rank earns one more hole card
    most_players: int = 8

    def __post_init__(self) -> None:
        wants_high = all(each is Ranking.HIGH or each.hole_only for each in (*self.rankings, self.boards))
        if (self.wild or self.wild_after) and not wants_high:
            raise ValueError("wild cards count towards ordinary high hands only")
        # Four extra cards, a burn on each later street, and a last card that is never dealt.
        most_cards = self.most_players * self.last_street + 4 + len(self.streets)
        if self.extra_card_for and most_cards > len(DECK):
            raise ValueError("a game with extra cards must not be able to run the deck short")

    @cached_property
    def streets(self) -> dict[int, Faces]:
        """The faces of the cards that each street gives a player."""
        faces = [tuple(Face.UP if card == "U" else Face.DOWN for card in each) for each in self.deal.split()]
        return dict(enumerate(faces, len(faces[0])))

    @cached_property
    def first_street(self) -> int:
        return min(self.streets)

    @cached_property
    def last_street(self) -> int:
        return max(self.streets)

    def has_small_bet(self, street: int) -> bool:
        return street <= self.first_street + 1

    def wild_ranks(self, up_cards: Iterable[Card]) -> tuple[int, ...]:
        """Given every up-card so far in the order dealt, those of folded players included."""
        if self.wild_after is None:
            return self.wild
        following: tuple[int, ...] = ()
        for before, rank in pairwise(map(rank_of, up_cards)):
            if rank == self.wild_after:
                following = ()
            elif before == self.wild_after:
                following = (rank,)
        return self.wild + following

    def earns_extra_card(self, card: Card, face: Face) -> bool:
        return face is Face.UP and rank_of(card) == self.extra_card_for


class Game(StrEnum):
    traits: Traits

    STUD = "stud", Traits("7S", open_pair=True)
    RAZZ = "razz", Traits("R", rankings=(Ranking.LOW,), boards=Ranking.LOW)
    HI_LO = "hilo", Traits("7S/8", rankings=(Ranking.HIGH, Ranking.EIGHT_LOW))
    HI_LO_ANY = "hilo-any", Traits("7S/L", rankings=(Ranking.HIGH, Ranking.LOW), boards=Ranking.LOW)
    CHICAGO = "chicago", Traits("7S/HC", rankings=(Ranking.HIGH, Ranking.HIGH_SPADE))
    LOW_CHICAGO = "low-chicago", Traits("7S/LC", rankings=(Ranking.HIGH, Ranking.LOW_SPADE))
    FIVE_CARD = "five-card", Traits("5S", deal="DU U U U")
    SOKO = "soko", Traits("5S/K", deal="DU U U U", rankings=(Ranking.SOKO,), boards=Ranking.SOKO)
    DEUCES = "deuces", Traits("7S/2W", wild=(2,))
    QUEEN = "queen", Traits("7S/FQ", wild=(12,), wild_after=12)
    BASEBALL = "baseball", Traits("7S/BB", wild=(3, 9), extra_card_for=4, most_players=6)

    def __new__(cls, value: str, *row: Traits) -> Self:
        game = str.__new__(cls, value)
        game._value_ = value
        (game.traits,) = row
        return game

    @property
    def rankings(self) -> tuple[Ranking, ...]:
        return self.traits.rankings

    @property
    def has_open_pair(self) -> bool:
        return self.traits.open_pair
