"""Suits and markers, drawn large on a 100 by 100 grid and scaled down for smooth edges."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

Point = tuple[float, float]
_OVERSAMPLE = 4


class Pen:
    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw.Draw(image)
        self._scale = image.width / 100

    def polygon(self, points: Sequence[Point], fill: int = 255) -> None:
        self._draw.polygon([(x * self._scale - 0.5, y * self._scale - 0.5) for x, y in points], fill)

    def circle(self, x: float, y: float, radius: float, fill: int = 255) -> None:
        self._draw.ellipse(self._box(x - radius, y - radius, x + radius, y + radius), fill)

    def slab(self, box: tuple[float, float, float, float], radius: float, fill: int = 255) -> None:
        self._draw.rounded_rectangle(self._box(*box), radius * self._scale, fill)

    def _box(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        scaled = [round(edge * self._scale) for edge in (left, top, right, bottom)]
        return [scaled[0], scaled[1], scaled[2] - 1, scaled[3] - 1]


Shape = Callable[[Pen], None]


@lru_cache(maxsize=256)
def coverage(shape: Shape, size: int) -> Image.Image:
    large = Image.new("L", (size * _OVERSAMPLE,) * 2)
    shape(Pen(large))
    return large.reduce(_OVERSAMPLE)


def disc(size: int) -> Image.Image:
    return coverage(dot, size)


def _curve(*points: Point) -> list[Point]:
    """A chain of cubic Béziers: a start, then two controls and an end for each."""
    path = []
    for at in range(0, len(points) - 1, 3):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = points[at : at + 4]
        for step in range(13):
            t = step / 12
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            path.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return path


def _mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((100 - x, y) for x, y in reversed(half))]


def dot(pen: Pen) -> None:
    pen.circle(50, 50, 50)


def club(pen: Pen) -> None:
    # The leaves stand well apart, or at phone size a club is a spade.
    for x, y in ((50, 22), (21, 60), (79, 60)):
        pen.circle(x, y, 21)
    pen.polygon(_mirrored([(44, 38), (43, 50), (36, 54), (36, 66), (46, 63)]))
    pen.polygon(_mirrored(_curve((46, 55), (46, 80), (42, 92), (32, 100))))


def diamond(pen: Pen) -> None:
    pen.polygon(_mirrored(_curve((50, 0), (39, 18), (24, 36), (8, 50), (24, 64), (39, 82), (50, 100))))


def heart(pen: Pen) -> None:
    lobe = _curve((50, 26), (42, -4), (1, -2), (1, 32), (1, 58), (34, 74), (50, 99))
    pen.polygon(_mirrored(lobe))


def spade(pen: Pen) -> None:
    pen.polygon(_mirrored(_curve((50, 0), (36, 22), (5, 36), (5, 60), (5, 84), (38, 88), (50, 64))))
    pen.polygon(_mirrored(_curve((46, 60), (46, 82), (42, 93), (32, 100))))


SUITS = (club, diamond, heart, spade)


def crown(pen: Pen) -> None:
    pen.polygon(_mirrored([(50, 6), (31, 46), (0, 20), (12, 74)]))
    pen.slab((12, 81, 88, 95), 3)


def bolt(pen: Pen) -> None:
    pen.polygon([(66, 0), (12, 58), (44, 58), (34, 100), (88, 40), (56, 40)])


def robot(pen: Pen) -> None:
    pen.circle(50, 10, 9)
    pen.slab((46, 10, 54, 32), 0)
    pen.slab((0, 48, 100, 72), 5)
    pen.slab((10, 28, 90, 94), 16)
    pen.circle(33, 54, 10, 0)
    pen.circle(67, 54, 10, 0)
    pen.slab((33, 74, 67, 82), 3, 0)


def chip(pen: Pen) -> None:
    pen.circle(50, 50, 50)
    for angle in range(0, 360, 60):
        notch = ((36, -11), (55, -11), (55, 11), (36, 11))
        turned = [(reach, radians(angle + turn)) for reach, turn in notch]
        pen.polygon([(50 + reach * cos(turn), 50 + reach * sin(turn)) for reach, turn in turned], 0)
    pen.circle(50, 50, 29, 0)
    pen.circle(50, 50, 22)


def shut_eye(pen: Pen) -> None:
    pen.polygon(_curve((0, 50), (25, 6), (75, 6), (100, 50), (75, 94), (25, 94), (0, 50)))
    pen.circle(50, 50, 21, 0)
    pen.circle(50, 50, 11)
    pen.polygon([(6, 86), (86, 6), (101, 21), (21, 101)], 0)
    pen.polygon([(6, 86), (86, 6), (94, 14), (14, 94)])


def high(pen: Pen) -> None:
    pen.polygon(_mirrored([(50, 4), (6, 54), (33, 54), (33, 96)]))


def low(pen: Pen) -> None:
    pen.polygon(_mirrored([(50, 96), (6, 46), (33, 46), (33, 4)]))


def high_and_low(pen: Pen) -> None:
    arrow = [(0, 4), (-27, 44), (-10, 44), (-10, 96), (10, 96), (10, 44), (27, 44)]
    pen.polygon([(27 + x, y) for x, y in arrow])
    pen.polygon([(73 + x, 100 - y) for x, y in arrow])


def rosette(pen: Pen) -> None:
    """The ornament on the back of a card, unlike any suit."""
    for x, y in ((50, 22), (22, 50), (78, 50), (50, 78)):
        pen.polygon([(x, y - 21), (x + 21, y), (x, y + 21), (x - 21, y)])
