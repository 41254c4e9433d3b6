"""How strong a computer player is."""

from enum import StrEnum

from bot.poker.games import Game


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


def has_expert(game: Game) -> bool:
    """The other games are played by the general player, at whose best the expert level stands."""
    return game in (Game.STUD, Game.RAZZ, Game.HI_LO)
