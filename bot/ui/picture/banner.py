"""The title bar of every picture. Its arrow says which way the game ranks hands, without words or colour."""

from PIL import Image

from bot.poker.games import Game
from bot.ui.picture import shapes
from bot.ui.picture.canvas import MARGIN, WIDTH, blank, icon, paste_from, paste_until, round_box
from bot.ui.picture.game_looks import GAME_LOOKS
from bot.ui.picture.palette import Ink
from bot.ui.picture.text import line

BANNER_HEIGHT = 68
_MIDDLE = BANNER_HEIGHT // 2


def felt_with_banner(height: int, game: Game | None, title: str, pot: str = "") -> Image.Image:
    canvas = blank(WIDTH, height, Ink.FELT)
    canvas.paste(Ink.BANNER, (0, 0, WIDTH, BANNER_HEIGHT))
    left = MARGIN + 12
    if game is not None:
        arrow = icon(GAME_LOOKS[game].arrow, 36, Ink.PAPER, Ink.BANNER)
        left = paste_from(canvas, arrow, left - 2, _MIDDLE) + 10
    right = (_draw_pot(canvas, pot) if pot else WIDTH - MARGIN) - 12
    paste_from(canvas, line(title, 32, right - left, Ink.PAPER, Ink.BANNER), left, _MIDDLE)
    return canvas


def _draw_pot(canvas: Image.Image, pot: str) -> int:
    words = line(pot, 32, 230, Ink.GOLD, Ink.FELT)
    right = WIDTH - MARGIN
    left = right - words.width - 68
    round_box(canvas, (left, _MIDDLE - 24, right, _MIDDLE + 24), 24, Ink.FELT, Ink.BANNER)
    paste_from(canvas, icon(shapes.chip, 30, Ink.GOLD, Ink.FELT), left + 11, _MIDDLE)
    paste_until(canvas, words, right - 18, _MIDDLE)
    return left
