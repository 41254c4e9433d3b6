"""A game as a value: one of the eleven that everyone has, or one that is made from the same parts."""

from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from typing import Any, Self

from bot.poker.game_text import clean_name, read_game, write_game
from bot.poker.ranking import Ranking
from bot.poker.traits import Traits

MADE_CODE = "HG"


class Game(StrEnum):
    """A game, which is also its own stored text. Compare games with `==`.

    The members are the built-in games. `Game.of` makes any other, and `Game(text)` reads either kind. A made
    game's text holds its parts and its name, so whatever keeps one is safe from later changes to it.
    """

    traits: Traits
    code: str  # in a hand history's `variant`, after the structure's letter
    given_name: str  # a person's own text; empty for a built-in game, and for a made one without a name

    STUD = "stud", "7S", Traits()
    RAZZ = "razz", "R", Traits(rankings=(Ranking.LOW,))
    HI_LO = "hilo", "7S/8", Traits(rankings=(Ranking.HIGH, Ranking.EIGHT_LOW))
    HI_LO_ANY = "hilo-any", "7S/L", Traits(rankings=(Ranking.HIGH, Ranking.LOW))
    CHICAGO = "chicago", "7S/HC", Traits(rankings=(Ranking.HIGH, Ranking.HIGH_SPADE))
    LOW_CHICAGO = "low-chicago", "7S/LC", Traits(rankings=(Ranking.HIGH, Ranking.LOW_SPADE))
    FIVE_CARD = "five-card", "5S", Traits(deal="DU U U U")
    SOKO = "soko", "5S/K", Traits(deal="DU U U U", rankings=(Ranking.SOKO,))
    DEUCES = "deuces", "7S/2W", Traits(wild=(2,))
    QUEEN = "queen", "7S/FQ", Traits(wild=(12,), wild_after=12)
    BASEBALL = "baseball", "7S/BB", Traits(wild=(3, 9), extra_card_for=4)

    def __new__(cls, value: str, *row: Any) -> Self:
        game = str.__new__(cls, value)
        game._value_, game.given_name = value, ""
        game.code, game.traits = row
        return game

    @staticmethod
    def of(traits: Traits, name: str = "") -> "Game":
        """The game with these parts. Without a name it is the built-in one that has them, if any has."""
        return _made(traits, clean_name(name))

    @classmethod
    def _missing_(cls, value: object) -> "Game | None":
        with suppress(ValueError):
            return _made(*read_game(str(value)))
        return None

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        """Pickled by its text, since a made game is no attribute of the class."""
        return Game, (self.value,)

    @property
    def is_made(self) -> bool:
        return self.code == MADE_CODE

    @property
    def rankings(self) -> tuple[Ranking, ...]:
        return self.traits.rankings

    @property
    def has_open_pair(self) -> bool:
        return self is Game.STUD


@lru_cache(maxsize=1024)
def _made(traits: Traits, name: str) -> Game:
    if not name and (built_in := next((game for game in Game if game.traits == traits), None)):
        return built_in
    text = write_game(traits, name)
    game = str.__new__(Game, text)
    game._name_ = game._value_ = text
    game.code, game.traits, game.given_name = MADE_CODE, traits, name
    return game
