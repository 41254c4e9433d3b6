"""The rivals in a seat's picture, a row each: name and stack, then the board, then the bet."""

from dataclasses import replace

from PIL import Image

from bot.poker.cards import known
from bot.poker.rules import MAX_PLAYERS
from bot.poker.wilds import Wilds
from bot.ui.picture.canvas import MARGIN, WIDTH, blank, paste_from, paste_until, round_box
from bot.ui.picture.card_sprites import Size, card_sprite
from bot.ui.picture.layout import board_of, layout_for
from bot.ui.picture.palette import Ink
from bot.ui.picture.player_row import card_area_ink, draw_name, pill
from bot.ui.picture.png import Strip, strip_of, strips
from bot.ui.picture.scene import OwnScene, Row, Standing
from bot.ui.picture.table import row_strip
from bot.ui.picture.text import line

_GAP, _PADDING, _SPACING = 3, 2, 3
_UPRIGHT_CARD, _FLAT_CARD, _NARROW_CARD = (58, 76), (62, 40), (54, 40)
MOST_UPRIGHT = 3  # more rows of that height would push the buttons off a phone's screen
_LEFT, _RIGHT = MARGIN + 12, WIDTH - MARGIN - 8
_NOTE_WIDTH, _NARROW_NOTE_WIDTH = 152, 130


def rival_strips(scene: OwnScene) -> list[Strip]:
    rows, game = scene.others, scene.game
    upright = len(rows) <= MOST_UPRIGHT
    if not scene.whole_rows:
        card = _UPRIGHT_CARD if upright else _FLAT_CARD
        return [_rival(row, card, len(board_of(game)), scene.wild) for row in rows]
    if len(rows) <= MOST_UPRIGHT + 1 or any(row.extra for row in rows):
        layout = layout_for(MAX_PLAYERS, game)
        return [row_strip(row, layout, scene.common, scene.wild) for row in rows]
    common = () if scene.common is None else (scene.common,)
    whole = (replace(row, cards=row.cards + common) for row in rows)
    return [_rival(row, _NARROW_CARD, game.traits.last_street, scene.wild) for row in whole]


@strips
def _rival(row: Row, card: Size, places: int, wild: Wilds) -> Strip:
    height, pitch, ground = card[1] + 2 * _PADDING, card[0] + _SPACING, card_area_ink(row.standing)
    canvas = blank(WIDTH, height + _GAP, Ink.FELT)
    if ground is not Ink.FELT:
        round_box(canvas, (MARGIN, 0, WIDTH - MARGIN, height), 10, ground, Ink.FELT)
    note_width = _NARROW_NOTE_WIDTH if card == _NARROW_CARD else _NOTE_WIDTH
    start = _RIGHT - note_width - places * pitch
    _draw_player(canvas, row, start - 10, height, ground, with_stack=card != _NARROW_CARD)
    cards = row.cards if card == _NARROW_CARD else known(row.cards)
    wild = row.own_wild or wild
    for place, each in enumerate(cards):
        dull = row.standing is Standing.FOLDED or (bool(row.playing) and each not in row.playing)
        canvas.paste(card_sprite(each, card, ground, dull=dull, wild=wild), (start + place * pitch, _PADDING))
    if row.note:
        # A long note may use the places of the cards that are still to come.
        room = _RIGHT - start - len(cards) * pitch - _GAP
        paste_until(
            canvas, _note(row, 32 if card == _UPRIGHT_CARD else 28, room, ground), _RIGHT, height // 2
        )
    return strip_of(canvas)


def _draw_player(
    canvas: Image.Image, row: Row, right: int, height: int, ground: Ink, *, with_stack: bool
) -> None:
    """Draws the name with the stack under it, or beside it in a flat row."""
    folded, middle = row.standing is Standing.FOLDED, height // 2
    named = replace(row, standing=Standing.FOLDED if folded else Standing.LIVE)
    if not (row.stack and with_stack):
        draw_name(canvas, named, 28, _LEFT, right, middle)
        return
    ink = Ink.FADED if folded else Ink.ACCENT
    if height > _UPRIGHT_CARD[1]:
        draw_name(canvas, named, 28, _LEFT, right, middle - 17)
        paste_from(canvas, line(row.stack, 28, right - _LEFT, ink, ground), _LEFT, middle + 18)
    else:
        stack = line(row.stack, 26, (right - _LEFT) // 2, ink, ground, least=16)
        draw_name(canvas, named, 26, _LEFT, paste_until(canvas, stack, right, middle) - 8, middle)


def _note(row: Row, size: int, room: int, ground: Ink) -> Image.Image:
    """What the rival did. The bet to match, an all-in and a win stand out from the rest."""
    if row.standing is Standing.ALL_IN:
        return pill(row.note, size, room, Ink.PAPER, Ink.ALARM, ground)
    if row.leads or row.standing is Standing.WINNER:
        return pill(row.note, size, room, Ink.FELT, Ink.GOLD, ground)
    return line(row.note, size - 2, room, Ink.FADED if ground is Ink.FELT else Ink.MUTED, ground)
