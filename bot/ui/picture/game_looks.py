"""How each game looks, in pictures and in messages."""

from dataclasses import dataclass

from bot.poker.games import Game
from bot.ui.picture import shapes


@dataclass(frozen=True, slots=True)
class GameLook:
    felt: str  # hex colours for the palette's first nine inks, from FELT to DULL_PAPER
    arrow: shapes.Shape  # in the banner, showing what the game is played for
    accent: int  # the colour of the stripe beside a Discord message


_HIGH = GameLook("08291d 124a35 0e3e2c 13804f a5ecc4 b7d9c8 7ba391 2b8a62 0b3324", shapes.high, 0x2E9E5B)
_LOW = GameLook("2a0a24 501a45 43143a a61e6e ffbfe3 e3c0d9 ad84a2 9c3f80 350f2e", shapes.low, 0x9B59B6)
_HIGH_AND_LOW = GameLook(
    "0a1c3a 173768 122d58 1d63cf b4d8ff bfd1ee 829bc2 3a6fc0 0d2347", shapes.high_and_low, 0x3B82C4
)
_SPADE = GameLook("14181f 2c3440 242b35 4d5d75 d3deef c9d1dd 8f9bad 5b6b85 1b2029", shapes.spade, 0x7C8BA3)
_FIVE_CARDS = GameLook(
    "04272b 0c474e 0a3b41 0b7581 a3edf2 b5dadd 78a4a8 23868f 073136", shapes.high, 0x1AA3B0
)
_WILD = GameLook("271506 4d2d0f 40250b 99520e ffd9a8 e6cfb3 b39674 96601f 321c08", shapes.high, 0xD9861F)


def look_of(game: Game) -> GameLook:
    """Games that are won in the same way share a look, and the banner names them."""
    if game.rankings[-1].hole_only:
        return _SPADE
    if game.rankings[-1].ace_low:
        return _HIGH_AND_LOW if len(game.rankings) > 1 else _LOW
    if game.traits.has_wilds:
        return _WILD
    return _FIVE_CARDS if game.traits.last_street == 5 else _HIGH
