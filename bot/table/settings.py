"""What admins choose for a table, and how a server's and a channel's choices combine."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any

from bot.poker.games import Game
from bot.poker.house_rules import STANDARD, HouseRules
from bot.poker.rules import Rules, Stakes, Structure


class Lineup(StrEnum):
    STUD = "stud"
    RAZZ = "razz"
    HI_LO = "hilo"
    MIXED = "mixed"

    @property
    def games(self) -> tuple[Game, ...]:
        """One orbit of each, in this order. Saved tables rely on it, so a new game needs a new lineup."""
        return (Game.STUD, Game.RAZZ, Game.HI_LO) if self is Lineup.MIXED else (Game(self.value),)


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

    @property
    def chosen(self) -> dict[str, Any]:
        return given({each.name: getattr(self, each.name) for each in fields(self)})

    def without(self, names: Iterable[str]) -> "Overrides":
        return replace(self, **dict.fromkeys(names))


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
