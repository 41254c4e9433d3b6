"""Drawing in palette indices. Images are mode L; the palette is attached when the PNG is written."""

from functools import lru_cache

from PIL import Image

from bot.ui.picture.palette import Ink, ramp
from bot.ui.picture.shapes import Shape, coverage, disc

# Twice the width at which a phone shows it, so that it is sharp on a dense screen.
WIDTH = 720
MARGIN = 10

Box = tuple[int, int, int, int]


def blank(width: int, height: int, ground: Ink) -> Image.Image:
    return Image.new("L", (width, height), ground)


def tint(mask: Image.Image, ink: Ink, ground: Ink) -> Image.Image:
    """An opaque sprite of a shape in one ink on another."""
    return Image.frombytes("L", mask.size, mask.tobytes().translate(ramp(ink, ground)))


@lru_cache(maxsize=256)
def icon(shape: Shape, size: int, ink: Ink, ground: Ink) -> Image.Image:
    return tint(coverage(shape, size), ink, ground)


def round_box(canvas: Image.Image, box: Box, radius: int, ink: Ink, ground: Ink) -> None:
    left, top, right, bottom = box
    canvas.paste(ink, box)
    for east, x in enumerate((left, right - radius)):
        for south, y in enumerate((top, bottom - radius)):
            canvas.paste(_corner(radius, east, south, ink, ground), (x, y))


@lru_cache(maxsize=512)
def _corner(radius: int, east: int, south: int, ink: Ink, ground: Ink) -> Image.Image:
    x, y = east * radius, south * radius
    return tint(disc(2 * radius).crop((x, y, x + radius, y + radius)), ink, ground)


def paste_centred(canvas: Image.Image, sprite: Image.Image, x: int, y: int) -> None:
    canvas.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2))


def paste_from(canvas: Image.Image, sprite: Image.Image, left: int, middle: int) -> int:
    """Pastes a sprite vertically centred on `middle`, and returns its right edge."""
    canvas.paste(sprite, (left, middle - sprite.height // 2))
    return left + sprite.width


def paste_until(canvas: Image.Image, sprite: Image.Image, right: int, middle: int) -> int:
    """Pastes a sprite vertically centred on `middle`, and returns its left edge."""
    paste_from(canvas, sprite, right - sprite.width, middle)
    return right - sprite.width
