"""The other players' up-cards, shown compactly under a player's own."""

from PIL import Image

from bot.ui.picture.canvas import MARGIN, WIDTH, Box, blank, paste_from
from bot.ui.picture.card_sprites import Size, card_outline, card_sprite
from bot.ui.picture.layout import BOARD, ROW_GAP
from bot.ui.picture.palette import Ink
from bot.ui.picture.player_row import ROW_LOOKS, card_area_ink, draw_name, draw_on_two_lines, plate
from bot.ui.picture.png import Strip, strip_of, strips
from bot.ui.picture.scene import Row, Standing
from bot.ui.picture.text import line

_PADDING = 6
_SPACING = 3


def board_strips(rows: tuple[Row, ...]) -> list[Strip]:
    columns = 1 if len(rows) <= 3 else 2
    return [_boards_side_by_side(rows[at : at + columns], columns) for at in range(0, len(rows), columns)]


@strips
def _boards_side_by_side(rows: tuple[Row, ...], columns: int) -> Strip:
    card = (56, 66) if columns == 1 else (44, 60)
    across, height = (WIDTH - 2 * MARGIN + ROW_GAP) // columns, card[1] + 2 * _PADDING
    canvas = blank(WIDTH, height + ROW_GAP, Ink.FELT)
    for column, row in enumerate(rows):
        left = MARGIN + column * across
        _draw_board(canvas, row, (left, 0, left + across - ROW_GAP, height), card, narrow=columns > 1)
    return strip_of(canvas)


def _draw_board(canvas: Image.Image, row: Row, box: Box, card: Size, *, narrow: bool) -> None:
    left, top, right, bottom = box
    pitch, middle = card[0] + _SPACING, (top + bottom) // 2
    start = right - _PADDING + _SPACING - len(BOARD) * pitch
    canvas.paste(plate(row.standing, (right - left, bottom - top), (start - _PADDING - left, 0)), (left, top))
    if narrow:
        look = ROW_LOOKS[row.standing]
        draw_name(canvas, row, 24, left + 8, start - 7, middle - 14)
        detail = line(row.note or row.stack, 22, start - left - 15, look.stack, look.ground, least=16)
        paste_from(canvas, detail, left + 8, middle + 16)
    else:
        draw_on_two_lines(canvas, row, left + 11, start - 14, middle)
    ground, dull = card_area_ink(row.standing), row.standing is Standing.FOLDED
    sprites = [card_sprite(up, card, ground, dull=dull) for up in row.cards[BOARD.start : BOARD.stop]]
    sprites += [card_outline(card, Ink.SLOT, ground)] * (len(BOARD) - len(sprites))
    for place, sprite in enumerate(sprites):
        canvas.paste(sprite, (start + place * pitch, top + _PADDING))
