"""The other players' up-cards, in a grid under a player's own."""

from math import ceil

from PIL import Image

from bot.poker.cards import known
from bot.ui.picture.canvas import MARGIN, WIDTH, blank
from bot.ui.picture.card_sprites import card_outline, card_sprite
from bot.ui.picture.layout import ROW_GAP
from bot.ui.picture.palette import Ink
from bot.ui.picture.player_row import card_area_ink, draw_name, plate
from bot.ui.picture.png import Strip, strip_of, strips
from bot.ui.picture.scene import Row

_PADDING = 5
_SPACING = 3
_HEADING = 30
_WIDEST_CARD, _TALLEST_CARD, _SHORTEST_CARD = 66, 84, 60


def board_strips(rows: tuple[Row, ...], places: int, wild: tuple[int, ...]) -> list[Strip]:
    """Never more than two lines of boards, which leaves room on a phone for the words below."""
    if not rows:
        return []
    columns = len(rows) if len(rows) <= 3 else ceil(len(rows) / 2)
    tallest = _TALLEST_CARD if len(rows) <= 3 else _SHORTEST_CARD + 6 * (4 - columns)
    return [
        _side_by_side(rows[at : at + columns], columns, places, tallest, wild)
        for at in range(0, len(rows), columns)
    ]


@strips
def _side_by_side(
    rows: tuple[Row, ...], columns: int, places: int, tallest: int, wild: tuple[int, ...]
) -> Strip:
    across = (WIDTH - 2 * MARGIN + ROW_GAP) // columns
    width = min((across - ROW_GAP - 2 * _PADDING + _SPACING) // places - _SPACING, _WIDEST_CARD)
    card = width, min(tallest, max(width * 4 // 3, _SHORTEST_CARD))
    heading = 0 if columns == 1 else _HEADING
    canvas = blank(WIDTH, heading + card[1] + 2 * _PADDING + ROW_GAP, Ink.FELT)
    for column, row in enumerate(rows):
        left = MARGIN + column * across
        _draw_board(canvas, row, (left, left + across - ROW_GAP), heading, card, places, wild)
    return strip_of(canvas)


def _draw_board(
    canvas: Image.Image,
    row: Row,
    edges: tuple[int, int],
    heading: int,
    card: tuple[int, int],
    places: int,
    wild: tuple[int, ...],
) -> None:
    """The name goes above the cards, or beside them if there is no heading."""
    (left, right), height, pitch = edges, canvas.height - ROW_GAP, card[0] + _SPACING
    start = left + _PADDING if heading else right - _PADDING + _SPACING - places * pitch
    canvas.paste(plate(row.standing, (right - left, height), (start - _PADDING - left, heading)), (left, 0))
    if heading:
        draw_name(canvas, row, 24, left + 8, right - 8, heading // 2 + 2)
    else:
        draw_name(canvas, row, 32, left + 16, start - 14, height // 2)
    ground = card_area_ink(row.standing)
    sprites = [card_sprite(up, card, ground, wild=wild) for up in known(row.cards)]
    sprites += [card_outline(card, Ink.SLOT, ground)] * (places - len(sprites))
    for place, sprite in enumerate(sprites):
        canvas.paste(sprite, (start + place * pitch, heading + _PADDING))
