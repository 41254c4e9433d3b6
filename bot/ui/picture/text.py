"""Text in pictures: the font, the characters that it can draw, and lines fitted to a width.

FreeType is slow and holds the GIL, so most text is put together from cached letters.
"""

import os
import re
import sys
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from threading import RLock
from typing import cast

from PIL import Image, ImageDraw, ImageFont, features
from PIL.ImageFont import FreeTypeFont

from bot.ui.picture.palette import Ink, ramp
from bot.ui.picture.sprite_cache import lettering

# A FreeType face must not be used by two threads at once.
FACE_LOCK = RLock()


@cache
def _font_file() -> bytes:
    import pymupdf_fonts  # large, so loaded on first use

    return bytes(pymupdf_fonts.myfont("figbo"))  # FiraGO Bold


@cache
def _font_path() -> str | None:
    """On Linux, a file in memory that all sizes can share. Pillow copies 0.8 MB for each that gets bytes."""
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        with suppress(OSError):  # a sandbox may forbid it
            path = Path(f"/proc/self/fd/{os.memfd_create('font')}")
            path.write_bytes(_font_file())
            return str(path)
    return None


@cache
def can_shape() -> bool:
    """Raqm needs the system's FriBiDi, which Windows, macOS and slim containers lack."""
    return bool(features.check("raqm"))


@lru_cache(maxsize=64)
def font(size: int, *, shaped: bool = False) -> ImageFont.FreeTypeFont:
    layout = ImageFont.Layout.RAQM if shaped else ImageFont.Layout.BASIC
    return ImageFont.truetype(_font_path() or BytesIO(_font_file()), size, layout_engine=layout)


@lru_cache(maxsize=4096)
def has_glyph(char: str) -> bool:
    return _glyph_pixels(char) != _glyph_pixels("\uffff")


def _glyph_pixels(char: str) -> bytes:
    # Pillow does not expose the character map, but every missing character draws the same box.
    with FACE_LOCK:
        return bytes(font(20).getmask(char))


LONGEST = 120  # more than fits on any line
_MOST_MARKS = 2
# Letters that name generators use and Unicode does not decompose: small capitals, boxed and flag letters.
_FANCY = re.compile(r"(?:LATIN (?:CAPITAL |SMALL )?LETTER (?:SMALL CAPITAL )?|SYMBOL LETTER )([A-Z])$")


def legible(text: str) -> str:
    """What the font can draw of the text, on one line. Empty for a name all in Chinese or emoji."""
    return _legible(text[:LONGEST])


@lru_cache(maxsize=2048)
def _legible(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept: list[str] = []
    room_for_marks = 0
    for char in unicodedata.normalize("NFKC", text)[:LONGEST]:
        if not unicodedata.category(char).startswith("M"):
            kept.append(_drawable(char))
            room_for_marks = _MOST_MARKS if kept[-1].isalpha() else 0
        elif room_for_marks and _belongs_to_a_script(char) and has_glyph(char):
            kept.append(char)
            room_for_marks -= 1
    return " ".join("".join(kept).split())


def _belongs_to_a_script(mark: str) -> bool:
    # Real accents were composed into their letters; generic marks left over are decoration.
    return not unicodedata.name(mark, "").startswith(("COMBINING", "VARIATION"))


def _drawable(char: str) -> str:
    if char.isspace():
        return " "
    if unicodedata.category(char).startswith("C"):
        return ""
    if char.isascii() or has_glyph(char):
        return char
    if fancy := _FANCY.search(unicodedata.name(char, "")):
        return fancy[1]
    base = unicodedata.normalize("NFD", char)[0]
    return base if base.isalpha() and has_glyph(base) else ""


# Hebrew, Arabic, Devanagari and Thai, whose letters depend on their neighbours.
_NEEDS_SHAPING = re.compile(r"[\u0590-\u0e7f]")
_SWAP_AXES = Image.Transpose.TRANSPOSE
_COVERAGE = bytes(range(256))
_OVERHANG = 6  # how far a letter may reach into its neighbours


def measure(text: str, size: int) -> int:
    """The width of `rasterise`, which leaves a pixel free on each side."""
    if _NEEDS_SHAPING.search(text):
        return _shaped_width(text, size)
    return sum([_advance(char, size) for char in text]) + 2


def rasterise(text: str, size: int, shades: bytes = _COVERAGE) -> Image.Image:
    """A line with its capitals centred on its height, and its coverage translated through `shades`."""
    width, height = measure(text, size), _height(size)
    if _NEEDS_SHAPING.search(text):
        return _drawn(*_shaping(text, size), width, 1).point(list(shades))
    columns, x = 0, 1
    for char in text:
        columns |= _letter(char, size) << (8 * height * x)
        x += _advance(char, size)
    pixels = columns.to_bytes((width + 2 * _OVERHANG) * height, "little")[_OVERHANG * height :]
    return Image.frombytes("L", (height, width), pixels.translate(shades)).transpose(_SWAP_AXES)


def _height(size: int) -> int:
    return size * 5 // 4


@lru_cache(maxsize=4096)
def _advance(char: str, size: int) -> int:
    with FACE_LOCK:
        return round(font(size).getlength(char))


@lru_cache(maxsize=1024)
def _letter(char: str, size: int) -> int:
    """Its pixels, column by column, as one number: a shift moves it right, and `|` overlays it."""
    mask = _drawn(font(size), char, _advance(char, size) + 2 * _OVERHANG, _OVERHANG)
    return int.from_bytes(mask.transpose(_SWAP_AXES).tobytes(), "little")


@lru_cache(maxsize=512)
def _shaped_width(text: str, size: int) -> int:
    face, ordered = _shaping(text, size)
    with FACE_LOCK:
        return round(face.getlength(ordered)) + 2


def _shaping(text: str, size: int) -> tuple[FreeTypeFont, str]:
    if can_shape():
        return font(size, shaped=True), text
    return font(size), visual_order(text)


def _drawn(face: FreeTypeFont, text: str, width: int, left: int) -> Image.Image:
    height = _height(int(face.size))
    baseline = round(height / 2 + face.size * 0.345)
    with FACE_LOCK:
        _, top, _, bottom = face.getbbox(text, anchor="ls")
        above, below = max(baseline, -int(top)), max(height - baseline, int(bottom))
        mask = Image.new("L", (width, above + below))
        ImageDraw.Draw(mask).text((left, above), text, 255, face, anchor="ls")
    # Squeezed rather than cut, since the marks that stick out can be all that tells two letters apart.
    return mask if mask.height == height else mask.resize((width, height))


_CLOSING_AMOUNT = re.compile(r" [-+−]?\d[\d,. ]*%?$")


def line(text: str, size: int, room: int, ink: Ink, ground: Ink, *, least: int = 18) -> Image.Image:
    """Shrinks the text to fit, though not below `least`, and then cuts it short."""
    return _sprite(*_fitted(legible(text), size, least, room), ink, ground)


def width_of(text: str, size: int) -> int:
    return measure(legible(text), size)


@lettering
def _sprite(text: str, size: int, ink: Ink, ground: Ink) -> Image.Image:
    return rasterise(text, size, ramp(ink, ground))


@lru_cache(maxsize=2048)
def _fitted(text: str, size: int, least: int, room: int) -> tuple[str, int]:
    natural = measure(text, size)
    if natural <= room:
        return text, size
    # Even sizes only, since each size keeps a face and letters of its own in memory.
    for smaller in range((size * room // natural) & ~1, least - 1, -2):
        if measure(text, smaller) <= room:
            return text, smaller
    return _shortened(text, least, room, natural * least // size), least


def _shortened(text: str, size: int, room: int, width: int) -> str:
    """Cuts the words and keeps a closing amount: "Complete to 1,000" may become "Comp… 1,000"."""
    cut, ending = text, "…"
    if (amount := _CLOSING_AMOUNT.search(text)) and measure(ending + amount[0], size) <= room:
        cut, ending = text[: amount.start()], ending + amount[0]
    reserved = measure(ending, size)
    # Measuring shaped text is slow, so each cut is a guess from how much the last was too wide.
    while cut and reserved <= room:
        guess = len(cut) * (room - reserved) // max(width - reserved, 1)
        cut = cut[: min(len(cut) - 1, guess)].rstrip()
        if (width := measure(cut + ending, size)) <= room:
            return cut + ending
    return ""


_RIGHT_TO_LEFT_RUN = re.compile(
    r"[\u0590-\u065f\u066e-\u06ef](?:[\u0590-\u065f\u066e-\u06ef ]*[\u0590-\u065f\u066e-\u06ef])?"
)


@cache
def _arabic_reshaper() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper  # here, since few names need it

    reshaper = ArabicReshaper({"support_ligatures": False, "use_unshaped_instead_of_isolated": True})
    return cast(Callable[[str], str], reshaper.reshape)


def visual_order(text: str) -> str:
    """For a Pillow without raqm, which draws every letter unjoined and from the left.

    Joins and reverses each right-to-left run: enough for a name, though not for a paragraph.
    """
    return _RIGHT_TO_LEFT_RUN.sub(lambda run: _joined(run[0])[::-1], text)


def _joined(run: str) -> str:
    forms = _arabic_reshaper()("".join(char for char in run if not unicodedata.combining(char)))
    # The font lacks the joined forms of some letters.
    return "".join(form if has_glyph(form) else unicodedata.normalize("NFKC", form) for form in forms)
