"""The result of a tournament or a season: three on a podium, and the next few below it."""

from PIL import Image

from bot.ui.picture import shapes
from bot.ui.picture.banner import BANNER_HEIGHT, felt_with_banner
from bot.ui.picture.canvas import MARGIN, WIDTH, icon, paste_centred, paste_from, paste_until, round_box
from bot.ui.picture.palette import Ink
from bot.ui.picture.png import strip_of, to_png
from bot.ui.picture.scene import Finisher, PodiumScene
from bot.ui.picture.text import line

_FLOOR, _STEP_WIDTH, _ROW, _CAPTION = BANNER_HEIGHT + 360, 226, 56, 52
# For the first three in turn: the middle of the step, and its height.
_STEPS = ((WIDTH // 2, 210), (WIDTH // 2 - _STEP_WIDTH - 8, 160), (WIDTH // 2 + _STEP_WIDTH + 8, 125))


def draw_podium(scene: PodiumScene) -> bytes:
    others = scene.finishers[len(_STEPS) :]
    height = _FLOOR + len(others) * _ROW + _CAPTION + MARGIN
    canvas = felt_with_banner(height, None, scene.title)
    for finisher, (middle, tall) in zip(scene.finishers, _STEPS, strict=False):
        _draw_step(canvas, finisher, middle, _FLOOR - tall)
    for row, finisher in enumerate(others):
        _draw_row(canvas, finisher, _FLOOR + 8 + row * _ROW)
    caption = line(scene.caption, 26, WIDTH - 4 * MARGIN, Ink.MUTED, Ink.FELT)
    paste_centred(canvas, caption, WIDTH // 2, height - _CAPTION // 2)
    return to_png([strip_of(canvas)], None)


def _draw_step(canvas: Image.Image, finisher: Finisher, middle: int, top: int) -> None:
    won, half, room = finisher.place == 1, _STEP_WIDTH // 2, _STEP_WIDTH - 12
    ground, ink = (Ink.GOLD, Ink.FELT) if won else (Ink.PLATE, Ink.PAPER)
    round_box(canvas, (middle - half, top, middle + half, _FLOOR), 14, ground, Ink.FELT)
    paste_centred(
        canvas,
        line(str(finisher.place), 72 if won else 52, room, ink, ground),
        middle,
        top + (62 if won else 40),
    )
    if finisher.reward:
        paste_centred(
            canvas, line(finisher.reward, 34, room, ink if won else Ink.GOLD, ground), middle, _FLOOR - 32
        )
    paste_centred(canvas, line(finisher.name, 36, room, Ink.PAPER, Ink.FELT), middle, top - 32)
    if won:
        paste_centred(canvas, icon(shapes.crown, 72, Ink.GOLD, Ink.FELT), middle, top - 96)


def _draw_row(canvas: Image.Image, finisher: Finisher, top: int) -> None:
    middle, right = top + (_ROW - 6) // 2, WIDTH - MARGIN - 16
    round_box(canvas, (MARGIN + 3, top, WIDTH - MARGIN - 3, top + _ROW - 6), 10, Ink.PLATE, Ink.FELT)
    paste_centred(canvas, line(str(finisher.place), 28, 60, Ink.MUTED, Ink.PLATE), 48, middle)
    if finisher.reward:
        right = paste_until(canvas, line(finisher.reward, 28, 220, Ink.GOLD, Ink.PLATE), right, middle)
    paste_from(canvas, line(finisher.name, 30, right - 104, Ink.PAPER, Ink.PLATE), 88, middle)
