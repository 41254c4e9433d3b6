"""Writes palette PNGs from strips that are compressed apart, so that an unchanged strip can be used again.

Pillow's writer cannot do that. zlib-ng is twice as fast as zlib. ISA-L is faster still, but does not always
give the same bytes for the same picture.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image
from zlib_ng import zlib_ng

from bot.poker.games import Game
from bot.ui.picture.canvas import WIDTH
from bot.ui.picture.palette import palette
from bot.ui.picture.sprite_cache import SpriteCache

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_INDEXED = 3
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_MODULUS = 65521


@dataclass(frozen=True, slots=True)
class Strip:
    """Some lines of a picture, at its full width."""

    height: int
    deflated: bytes
    adler: int


# An action changes few rows. The budget keeps the unchanged ones of several hundred tables.
strips = SpriteCache[Strip](32_000_000, lambda strip: len(strip.deflated))


def strip_of(canvas: Image.Image) -> Strip:
    # Each line starts with its filter's number. Cropping beyond the edge gives zeros, which means no filter.
    lines = canvas.crop((-1, 0, WIDTH, canvas.height)).tobytes()
    # Level 5 makes a picture a fifth smaller than level 3 in the same time. Level 6 takes a third longer.
    compressor = zlib_ng.compressobj(5, wbits=-zlib_ng.MAX_WBITS)
    deflated = compressor.compress(lines) + compressor.flush(zlib_ng.Z_FULL_FLUSH)
    return Strip(canvas.height, deflated, zlib_ng.adler32(lines))


def to_png(strips: Sequence[Strip], game: Game | None) -> bytes:
    header = struct.pack(">IIBBBBB", WIDTH, sum(strip.height for strip in strips), 8, _INDEXED, 0, 0, 0)
    pixels = b"".join((_ZLIB_HEADER, *(strip.deflated for strip in strips), _LAST_BLOCK, _adler(strips)))
    chunks = ((b"IHDR", header), (b"PLTE", palette(game)), (b"IDAT", pixels), (b"IEND", b""))
    return _SIGNATURE + b"".join(_chunk(kind, body) for kind, body in chunks)


def _adler(strips: Sequence[Strip]) -> bytes:
    """The checksum of all the lines, from those of the strips. See RFC 1950, section 8.2."""
    total, total_of_totals = 1, 0
    for strip in strips:
        total_of_totals += (strip.adler >> 16) + strip.height * (WIDTH + 1) * (total - 1)
        total += (strip.adler & 0xFFFF) - 1
    return struct.pack(">HH", total_of_totals % _ADLER_MODULUS, total % _ADLER_MODULUS)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib_ng.crc32(kind + body))
