"""The other players' up-cards, in a grid under a player's own."""

from functools import lru_cache
from math import ceil

from PIL import Image

from bot.poker.cards import known
from bot.ui.picture.canvas import MARGIN, WIDTH, blank
from bot.ui.picture.card_sprites import Size, card_outline, card_sprite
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
    boards = [_board(row, across - ROW_GAP, heading, card, places, wild) for row in rows]
    canvas = blank(WIDTH, boards[0].height + ROW_GAP, Ink.FELT)
    for column, board in enumerate(boards):
        canvas.paste(board, (MARGIN + column * across, 0))
    return strip_of(canvas)


@lru_cache(maxsize=64)  # the seats at a table are drawn one after another, and show the same boards
def _board(row: Row, width: int, heading: int, card: Size, places: int, wild: tuple[int, ...]) -> Image.Image:
    """The name goes above the cards, or beside them if there is no heading."""
    height, pitch = heading + card[1] + 2 * _PADDING, card[0] + _SPACING
    start = _PADDING if heading else width - _PADDING + _SPACING - places * pitch
    board = plate(row.standing, (width, height), (start - _PADDING, heading)).copy()
    if heading:
        draw_name(board, row, 24, 8, width - 8, heading // 2 + 2)
    else:
        draw_name(board, row, 32, 16, start - 14, height // 2)
    ground = card_area_ink(row.standing)
    sprites = [card_sprite(up, card, ground, wild=wild) for up in known(row.cards)]
    sprites += [card_outline(card, Ink.SLOT, ground)] * (places - len(sprites))
    for place, sprite in enumerate(sprites):
        board.paste(sprite, (start + place * pitch, heading + _PADDING))
    return board
