"""The small changes with which a chooser can call a game for one turn."""

from functools import lru_cache
from typing import Any, Literal, get_args

from bot.poker.game_text import LONGEST_NAME
from bot.poker.games import Game
from bot.poker.ranking import Ranking
from bot.poker.traits import Traits
from bot.poker.wilds import NAMED_WILDS, Wilds, from_code

# Saved with an open table, and put in custom ids. With "no twist" they fill a menu but for one option.
WildRank = Literal["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"]
Twist = Literal[
    "low-hole", "one-eyed-jacks", "queen-of-spades", "king-of-hearts", "follow-queen",
    "last-up", "extra-four", "eight-low", "high-spade", "low-spade", WildRank,
]  # fmt: skip
TWISTS: tuple[Twist, ...] = get_args(Twist)
_QUEEN, _FOUR = 12, 4
_LAST_CARD_UP = {"DDU U U U D": "DDU U U U U", "DU U U D": "DU U U U"}
_SECOND_HALF = {
    "eight-low": Ranking.EIGHT_LOW,
    "high-spade": Ranking.HIGH_SPADE,
    "low-spade": Ranking.LOW_SPADE,
}


def wilds_of(twist: Twist) -> Wilds:
    """The cards that it makes wild for everyone, all hand long."""
    return (from_code(twist),) if twist in get_args(WildRank) else NAMED_WILDS.get(twist, ())


@lru_cache(maxsize=1024)  # a chooser's menus try every twist on every game
def twisted(game: Game, twist: Twist | None) -> Game | None:
    """The game with this twist, or None if that changes nothing or cannot be dealt."""
    if twist is None:
        return game
    traits = game.traits.changed(**_parts(game.traits, twist))
    # A server's own game keeps its name, with a mark that suits every language.
    name = f"{game.given_name} +" if 0 < len(game.given_name) <= LONGEST_NAME - 2 else ""
    return Game.of(traits, name) if traits and traits != game.traits else None


def _parts(traits: Traits, twist: Twist) -> dict[str, Any]:
    """A twist adds to a game, so it gives no part that would replace one of the game's own."""
    if twist in _SECOND_HALF:
        return {"rankings": (*traits.rankings, _SECOND_HALF[twist])}
    match twist:
        case "low-hole":
            return {"low_hole_wild": True}
        case "follow-queen":
            return {} if traits.wild_after else {"wild": (*traits.wild, _QUEEN), "wild_after": _QUEEN}
        case "last-up":
            return {"deal": _LAST_CARD_UP.get(traits.deal, traits.deal)}
        case "extra-four":
            return {"extra_card_for": traits.extra_card_for or _FOUR}
    return {"wild": traits.wild + wilds_of(twist)}
