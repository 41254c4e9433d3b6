"""Taking a forgotten player's name out of the games' names, wherever a value holds a game."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from bot.poker.games import Game
from bot.table.settings import Lineup

T = TypeVar("T")
Erase = Callable[[str], str]


def with_games_renamed(value: T, erase: Erase) -> T:
    """The same value, with `erase` applied to each game's name. What holds no such game is not copied."""
    return cast(T, _renamed(value, erase))


def _renamed(value: Any, erase: Erase) -> Any:
    if isinstance(value, Game):
        name = erase(value.given_name)
        return value if name == value.given_name else Game.of(value.traits, name)
    if isinstance(value, Lineup):
        return Lineup(_renamed(value.game, erase)) if value.game else value
    if type(value) is tuple:
        items = tuple(_renamed(each, erase) for each in value)
        if items == value:
            return value
        # Two games may have differed only in a name, and a menu cannot hold one twice.
        return tuple(dict.fromkeys(items)) if all(isinstance(each, Game) for each in items) else items
    if is_dataclass(value) and not isinstance(value, type):
        parts = ((each.name, getattr(value, each.name)) for each in fields(value))
        changed = {name: new for name, old in parts if (new := _renamed(old, erase)) != old}
        return replace(value, **changed) if changed else value
    return value
