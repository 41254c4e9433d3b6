"""The title bar of every picture. Its arrow says which way the game ranks hands, without words or colour."""

from PIL import Image

from bot.poker.games import Game
from bot.ui.picture import shapes
from bot.ui.picture.canvas import MARGIN, WIDTH, blank, icon, paste_from, paste_until, round_box
from bot.ui.picture.game_looks import look_of
from bot.ui.picture.palette import Ink
from bot.ui.picture.text import line

BANNER_HEIGHT = 56
_MIDDLE = BANNER_HEIGHT // 2


def felt_with_banner(
    height: int, game: Game | None, title: str, pot: str = "", turn: str = ""
) -> Image.Image:
    """The top of a picture. With the words for a `turn`, the bar is golden and ends with them."""
    ground, ink = (Ink.GOLD, Ink.FELT) if turn else (Ink.BANNER, Ink.PAPER)
    canvas = blank(WIDTH, height, Ink.FELT)
    canvas.paste(ground, (0, 0, WIDTH, BANNER_HEIGHT))
    left, right = MARGIN + 12, WIDTH - MARGIN
    if game is not None:
        left = paste_from(canvas, icon(look_of(game).arrow, 36, ink, ground), left - 2, _MIDDLE) + 10
    if pot or turn:
        right = _draw_badge(canvas, turn or pot, ground, chip=not turn)
    paste_from(canvas, line(title, 32, right - 12 - left, ink, ground), left, _MIDDLE)
    return canvas


def _draw_badge(canvas: Image.Image, text: str, ground: Ink, *, chip: bool) -> int:
    """Draws a dark badge at the bar's right end, and returns its left edge."""
    words = line(text, 32, 230, Ink.GOLD, Ink.FELT)
    right = WIDTH - MARGIN
    left = right - words.width - (68 if chip else 36)
    round_box(canvas, (left, _MIDDLE - 22, right, _MIDDLE + 22), 22, Ink.FELT, ground)
    if chip:
        paste_from(canvas, icon(shapes.chip, 30, Ink.GOLD, Ink.FELT), left + 11, _MIDDLE)
    paste_until(canvas, words, right - 18, _MIDDLE)
    return left
