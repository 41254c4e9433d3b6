"""The games, as data. All that differs between two games is in their rows."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self

from bot.poker.cards import Face, Faces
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
    most_players: int = 8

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


class Game(StrEnum):
    traits: Traits

    STUD = "stud", Traits("7S", open_pair=True)
    RAZZ = "razz", Traits("R", rankings=(Ranking.LOW,), boards=Ranking.LOW)
    HI_LO = "hilo", Traits("7S/8", rankings=(Ranking.HIGH, Ranking.EIGHT_LOW))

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
