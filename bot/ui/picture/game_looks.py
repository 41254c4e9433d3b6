"""How each game looks, in pictures and in messages."""

from dataclasses import dataclass

from bot.poker.games import Game
from bot.ui.picture import shapes


@dataclass(frozen=True, slots=True)
class GameLook:
    felt: str  # hex colours for the palette's first nine inks, from FELT to DULL_PAPER
    arrow: shapes.Shape  # in the banner, pointing the way that the game ranks hands
    accent: int  # the colour of the stripe beside a Discord message


GAME_LOOKS: dict[Game, GameLook] = {
    Game.STUD: GameLook(
        felt="08291d 124a35 0e3e2c 13804f a5ecc4 b7d9c8 7ba391 2b8a62 0b3324",
        arrow=shapes.high,
        accent=0x2E9E5B,
    ),
    Game.RAZZ: GameLook(
        felt="2a0a24 501a45 43143a a61e6e ffbfe3 e3c0d9 ad84a2 9c3f80 350f2e",
        arrow=shapes.low,
        accent=0x9B59B6,
    ),
    Game.HI_LO: GameLook(
        felt="0a1c3a 173768 122d58 1d63cf b4d8ff bfd1ee 829bc2 3a6fc0 0d2347",
        arrow=shapes.high_and_low,
        accent=0x3B82C4,
    ),
}
