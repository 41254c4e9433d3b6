"""A player's row in a picture: its background plate, and the name, stack and note on it."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from bot.ui.picture import shapes
from bot.ui.picture.canvas import blank, icon, paste_centred, paste_from, paste_until, round_box
from bot.ui.picture.card_sprites import Size
from bot.ui.picture.palette import Ink
from bot.ui.picture.scene import Row, Standing
from bot.ui.picture.sprite_cache import lettering
from bot.ui.picture.text import legible, line, width_of

_RADIUS = 10
_RIM = 3


@dataclass(frozen=True, slots=True)
class RowLook:
    ground: Ink
    name: Ink
    stack: Ink
    note: Ink
    note_fill: Ink | None = None
    marker: shapes.Shape | None = None


# Each differs from the rest in lightness or by a marker, never by hue alone.
ROW_LOOKS = {
    Standing.LIVE: RowLook(Ink.PLATE, Ink.PAPER, Ink.MUTED, Ink.PAPER, Ink.FELT),
    Standing.ALL_IN: RowLook(Ink.ALARM, Ink.PAPER, Ink.PAPER, Ink.PAPER, Ink.FELT, shapes.bolt),
    Standing.WINNER: RowLook(Ink.GOLD, Ink.FELT, Ink.FELT, Ink.GOLD, Ink.FELT, shapes.crown),
    Standing.BEATEN: RowLook(Ink.PLATE, Ink.MUTED, Ink.MUTED, Ink.MUTED),
    Standing.FOLDED: RowLook(Ink.FELT, Ink.FADED, Ink.FADED, Ink.FADED),
}


def card_area_ink(standing: Standing) -> Ink:
    return Ink.FELT if standing is Standing.FOLDED else Ink.PLATE


@lru_cache(maxsize=48)  # 130 kB each at most
def plate(standing: Standing, size: Size, cards_at: tuple[int, int]) -> Image.Image:
    """A row's background, with a darker area for the cards from `cards_at` to the far corner.

    A folded row is dark all over. Plates are cached whole, so each costs one paste.
    """
    rim, (x, y) = (
        (Ink.SLOT, (0, 0)) if standing is Standing.FOLDED else (ROW_LOOKS[standing].ground, cards_at)
    )
    sprite = blank(*size, Ink.FELT)
    round_box(sprite, (0, 0, *size), _RADIUS, rim, Ink.FELT)
    if rim is not card_area_ink(standing):
        card_area = (x + _RIM, y + _RIM, size[0] - _RIM, size[1] - _RIM)
        round_box(sprite, card_area, _RADIUS - _RIM, card_area_ink(standing), rim)
    return sprite


PILL_PADDING = 16


@lettering
def pill(text: str, size: int, room: int, ink: Ink, fill: Ink, ground: Ink) -> Image.Image:
    words = line(text, size, room - PILL_PADDING, ink, fill)
    sprite = blank(words.width + PILL_PADDING, size * 5 // 4 + 2, ground)
    round_box(sprite, (0, 0, *sprite.size), 8, fill, ground)
    paste_centred(sprite, words, sprite.width // 2, sprite.height // 2)
    return sprite


NAMELESS = "• • •"
_GAP = 8


def draw_on_two_lines(canvas: Image.Image, row: Row, left: int, right: int, middle: int) -> None:
    look, upper, lower = ROW_LOOKS[row.standing], middle - 17, middle + 18
    room = right - left
    if not (row.stack or row.note):
        draw_name(canvas, row, 32, left, right, middle)
        return
    needed = width_of(row.stack, 24) + width_of(row.note, 24) + PILL_PADDING + _GAP
    if row.note and needed > room * 1.2:
        # Amounts matter more than the end of a name, so the stack moves up beside it.
        stack = line(row.stack, 22, room // 2 + 24, look.stack, look.ground, least=16)
        draw_name(canvas, row, 28, left, paste_until(canvas, stack, right, upper) - _GAP, upper)
        paste_until(canvas, _note(row, 24, room), right, lower)
        return
    draw_name(canvas, row, 28, left, right, upper)
    size = 20 if row.note and needed > room else 24
    taken = paste_from(canvas, line(row.stack, size, room, look.stack, look.ground), left, lower)
    if row.note:
        paste_until(canvas, _note(row, 24, right - taken - _GAP), right, lower)


def draw_on_one_line(canvas: Image.Image, row: Row, left: int, right: int, middle: int) -> None:
    look = ROW_LOOKS[row.standing]
    if row.note:
        right = paste_until(canvas, _note(row, 28, 270), right, middle) - 2 * _GAP
    if not row.stack:
        draw_name(canvas, row, 32, left, right, middle)
        return
    stack = line(row.stack, 28, 170, look.stack, look.ground)
    name_ends = draw_name(canvas, row, 32, left, right - stack.width - 48, middle)
    chip_ends = paste_from(canvas, icon(shapes.chip, 22, look.stack, look.ground), name_ends + 20, middle)
    paste_from(canvas, stack, chip_ends + 6, middle)


def draw_name(canvas: Image.Image, row: Row, size: int, left: int, right: int, middle: int) -> int:
    """Draws the name between its markers, and returns where they end."""
    look, marker_size = ROW_LOOKS[row.standing], size - 4
    if look.marker:
        left = paste_from(canvas, icon(look.marker, marker_size, look.name, look.ground), left, middle) + 4
    room = right - left - (marker_size + 6 if row.computer else 0)
    least = max(20, size - 4)
    name = line(_telling_part(row, least, room) or NAMELESS, size, room, look.name, look.ground, least=least)
    left = paste_from(canvas, name, left, middle)
    if row.computer:
        left = paste_from(canvas, icon(shapes.robot, marker_size, look.stack, look.ground), left + 6, middle)
    return left


def _telling_part(row: Row, size: int, room: int) -> str:
    """A name that is cut short keeps the part that tells it from the others at its table."""
    name, at = legible(row.name), row.differs_at
    if width_of(name, size) <= room or width_of(f"{name[: at + 1]}…", size) <= room:
        return name
    return f"{name[:2]}…{name[at:] or name[-2:]}"


def _note(row: Row, size: int, room: int) -> Image.Image:
    look = ROW_LOOKS[row.standing]
    if look.note_fill is None:
        return line(row.note, size, room, look.note, look.ground)
    return pill(row.note, size, room, look.note, look.note_fill, look.ground)
