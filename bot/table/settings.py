"""What admins choose for a table, and how a server's and a channel's choices combine."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any

from bot.poker.games import Game
from bot.poker.house_rules import STANDARD, HouseRules
from bot.poker.rules import Rules, Stakes, Structure

MIXED_GAMES = (Game.STUD, Game.RAZZ, Game.HI_LO)
MOST_HANDS_EACH = 20
# As `hands_each`: one orbit, but so short at dealer's choice that eight players all choose within 30 hands.
SHORT_ORBIT, HANDS_IN_A_SHORT_ORBIT = -1, 4
MOST_LISTED = 25  # games, since a menu holds no more


class Lineup(StrEnum):
    """One game, under that game's own text, or one of three ways to change games.

    `Lineup(game)` takes a made game too, though only the built-in ones are members.
    """

    _ignore_ = "built_in"
    STUD = "stud"  # written out, so that a type checker knows the default
    for built_in in tuple(Game)[1:]:
        vars()[built_in.name] = built_in.value
    MIXED = "mixed"  # an orbit each of Stud, Razz and Hi-Lo
    ROTATION = "rotation"  # the games of `Settings.games` in turn
    CHOICE = "choice"  # the players take turns to pick from them

    @classmethod
    def _missing_(cls, value: object) -> "Lineup":
        game = Game(str(value))
        if not game.is_made:
            return cls(game.value)
        lineup = str.__new__(cls, game.value)
        lineup._name_ = lineup._value_ = game.value
        return lineup

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        """Pickled by its text, since a made game's lineup is no attribute of the class."""
        return Lineup, (self.value,)

    @property
    def game(self) -> Game | None:
        """Its one game, or None if it changes games."""
        return None if self is Lineup.MIXED or self.follows_the_list else Game(self.value)

    @property
    def follows_the_list(self) -> bool:
        return self in (Lineup.ROTATION, Lineup.CHOICE)

    def games_from(self, listed: tuple[Game, ...]) -> tuple[Game, ...]:
        """What it deals, in order, where an admin has listed these games."""
        if self.follows_the_list:
            return listed
        return MIXED_GAMES if self is Lineup.MIXED else (Game(self.value),)

    @property
    def games(self) -> tuple[Game, ...]:
        """All that it can deal."""
        return self.games_from(tuple(Game))


@dataclass(frozen=True, slots=True)
class BuyIn:
    least: int = 100
    usual: int = 400
    most: int = 1000


@dataclass(frozen=True, slots=True)
class Settings:
    lineup: Lineup = Lineup.STUD
    structure: Structure = Structure.FIXED_LIMIT
    stakes: Stakes = field(default_factory=Stakes)
    buy_in: BuyIn = field(default_factory=BuyIn)
    house: HouseRules = STANDARD
    clock: int = 60
    language: str = ""  # empty follows the server's own
    list_folded: bool = False
    time_bank: bool = True
    games: tuple[Game, ...] = tuple(Game)  # of a rotation, and on the menu of dealer's choice
    hands_each: int = SHORT_ORBIT  # how long each of them lasts; 0 is one orbit
    twists: bool | None = None  # None until an admin has said
    own_games: tuple[Game, ...] = ()  # the server's, which no channel overrides

    @property
    def every_game(self) -> tuple[Game, ...]:
        return (*Game, *self.own_games)

    @property
    def lineups(self) -> tuple[Lineup, ...]:
        """All that a table can be set to."""
        return (*Lineup, *map(Lineup, self.own_games))

    @property
    def allows_twists(self) -> bool:
        """A list of nothing but casino games has none, unless an admin asks for them."""
        return any(game not in MIXED_GAMES for game in self.games) if self.twists is None else self.twists

    @property
    def games_dealt(self) -> tuple[Game, ...]:
        return self.lineup.games_from(self.games)

    @property
    def first_rules(self) -> Rules:
        return self.rules_for(self.games_dealt[0])

    @property
    def seats(self) -> int:
        return seats_for(self.games_dealt)

    def rules_for(self, game: Game) -> Rules:
        return Rules(game, self.structure, self.stakes, self.house)

    def under(self, overrides: "Overrides") -> "Settings":
        return replace(self, **overrides.chosen)


@dataclass(frozen=True, slots=True)
class Overrides:
    """The choices made for one server or channel. None leaves a setting to the level above."""

    lineup: Lineup | None = None
    structure: Structure | None = None
    stakes: Stakes | None = None
    buy_in: BuyIn | None = None
    house: HouseRules | None = None
    clock: int | None = None
    language: str | None = None
    list_folded: bool | None = None
    time_bank: bool | None = None
    games: tuple[Game, ...] | None = None
    hands_each: int | None = None
    twists: bool | None = None
    own_games: tuple[Game, ...] | None = None

    @property
    def chosen(self) -> dict[str, Any]:
        return given({each.name: getattr(self, each.name) for each in fields(self)})

    def without(self, names: Iterable[str]) -> "Overrides":
        return replace(self, **dict.fromkeys(names))


def seats_for(games: Iterable[Game]) -> int:
    """At a table that passes over any of these games that it is too full for."""
    return max(game.traits.most_players for game in games)


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
