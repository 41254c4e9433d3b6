"""The private picture: a player's own cards, their best hand, and the boards that they face."""

from dataclasses import replace
from functools import lru_cache

from PIL import Image

from bot.poker.rules import MAX_PLAYERS
from bot.ui.picture import shapes
from bot.ui.picture.canvas import MARGIN, WIDTH, Box, blank, icon, paste_centred, paste_from, round_box
from bot.ui.picture.card_sprites import card_outline, card_sprite
from bot.ui.picture.layout import LARGE, ROW_GAP, Layout, layout_for
from bot.ui.picture.other_boards import board_strips
from bot.ui.picture.palette import Ink
from bot.ui.picture.png import Strip, strip_of, strips, to_png
from bot.ui.picture.scene import OwnScene
from bot.ui.picture.table import banner_strip, row_strip
from bot.ui.picture.text import legible, line, width_of

_CARDS_TOP = LARGE.padding
_CARDS_END = _CARDS_TOP + LARGE.card[1]
_CAPTIONS_END = _CARDS_END + 38
_CAPTIONS_MIDDLE = _CARDS_END + 20
_ROOM = WIDTH - 4 * MARGIN
_LINE = 40


def draw_own_cards(scene: OwnScene) -> bytes:
    layout = layout_for(MAX_PLAYERS, scene.game)
    if scene.whole_rows:
        others = [row_strip(row, layout, scene.common, scene.wild) for row in scene.others]
    else:
        others = board_strips(scene.others, len(layout.board), scene.wild)
    # Without the others, so that a fold leaves this strip as it is.
    hand = _hand_strip(replace(scene, title="", pot="", others=()))
    return to_png([banner_strip(scene.game, scene.title, scene.pot), hand, *others, _foot()], scene.game)


@strips
def _hand_strip(scene: OwnScene) -> Strip:
    name, layout = legible(scene.best_hand), layout_for(1, scene.game).with_extra(scene.extra)
    board_start = layout.left_of(layout.board.start)
    board_width = layout.left_of(layout.board[-1]) + layout.card[0] - board_start
    beside_trays = scene.common is None and width_of(name, 26) <= board_width
    lines = [] if beside_trays else _wrapped(name)
    canvas = _empty_hand(layout, len(lines), scene.hole_caption).copy()
    _draw_hand(canvas, scene, layout)
    if beside_trays:
        caption = line(name, 32, board_width, Ink.GOLD, Ink.PLATE)
        paste_centred(canvas, caption, board_start + board_width // 2, _CAPTIONS_MIDDLE + 3)
    for number, words in enumerate(lines):
        middle = _CAPTIONS_END + 2 + number * _LINE + _LINE // 2
        paste_centred(canvas, line(words, 32, _ROOM, Ink.GOLD, Ink.PLATE), WIDTH // 2, middle)
    return strip_of(canvas)


@strips
def _foot() -> Strip:
    return strip_of(blank(WIDTH, MARGIN - ROW_GAP, Ink.FELT))


def _wrapped(text: str) -> list[str]:
    """Too long for one line, it breaks between the high and the low hand, or else near the middle."""
    if " " not in text or width_of(text, 28) <= _ROOM:
        return [text]
    if " / " in text:
        return text.split(" / ", 1)
    spaces = (at for at, char in enumerate(text) if char == " ")
    cut = min(spaces, key=lambda at: abs(at - len(text) // 2))
    return [text[:cut], text[cut + 1 :]]


@lru_cache(maxsize=24)  # 180 kB each at most
def _empty_hand(layout: Layout, lines: int, hole_caption: str) -> Image.Image:
    """The plate with room for some lines of text, the hole cards' tray, and a slot for each later card."""
    plate_end = _CAPTIONS_END + lines * _LINE + 8
    canvas = blank(WIDTH, plate_end + ROW_GAP, Ink.FELT)
    round_box(canvas, (MARGIN, 0, WIDTH - MARGIN, plate_end), 10, Ink.PLATE, Ink.FELT)
    left, top, right, bottom = _tray(layout, 0, layout.board.start - 1)
    # A lone hole card's tray takes the spare width, to have room for its caption.
    _draw_hole_tray(canvas, (min(left, max(right - 198, MARGIN + 5)), top, right, bottom), hole_caption)
    for place in range(layout.board.start, layout.places):
        canvas.paste(card_outline(layout.card, Ink.SLOT, Ink.PLATE), (layout.left_of(place), _CARDS_TOP))
    return canvas


def _draw_hand(canvas: Image.Image, scene: OwnScene, layout: Layout) -> None:
    cards, last = dict(enumerate(scene.cards)), layout.last
    grounds = dict.fromkeys(range(layout.board.start), Ink.FELT)
    if scene.common is not None:
        cards[last], grounds[last] = scene.common, Ink.BANNER
        _draw_common_tray(canvas, _tray(layout, last, last), scene.common_caption)
    elif last in cards and last not in layout.board:
        grounds[last] = Ink.FELT
        _draw_hole_tray(canvas, _tray(layout, last, last), "")  # too narrow for a caption
    for place, card in cards.items():
        ground, dull = grounds.get(place, Ink.PLATE), bool(scene.playing) and card not in scene.playing
        sprite = card_sprite(card, layout.card, ground, dull=dull, wild=scene.wild)
        canvas.paste(sprite, (layout.left_of(place), _CARDS_TOP))


def _tray(layout: Layout, first: int, last: int) -> Box:
    return layout.left_of(first) - 6, _CARDS_TOP - 6, layout.left_of(last) + layout.card[0] + 6, _CAPTIONS_END


def _draw_hole_tray(canvas: Image.Image, box: Box, caption: str) -> None:
    left, _, right, _ = box
    round_box(canvas, box, 10, Ink.FELT, Ink.PLATE)
    eye = icon(shapes.shut_eye, 28, Ink.ACCENT, Ink.FELT)
    words = line(caption, 24, right - left - 50, Ink.ACCENT, Ink.FELT)
    gap = 6 if caption else 0
    start = (left + right - eye.width - gap - words.width) // 2
    paste_from(canvas, words, paste_from(canvas, eye, start, _CAPTIONS_MIDDLE) + gap, _CAPTIONS_MIDDLE)


def _draw_common_tray(canvas: Image.Image, box: Box, caption: str) -> None:
    left, _, right, bottom = box
    words = line(caption, 24, 440, Ink.PAPER, Ink.BANNER)
    start = min(left, right - words.width - 24)
    round_box(canvas, box, 10, Ink.BANNER, Ink.PLATE)
    round_box(canvas, (start, _CARDS_END + 4, right, bottom), 10, Ink.BANNER, Ink.PLATE)
    # Fills in the corners where the two boxes meet.
    canvas.paste(Ink.BANNER, (left, _CARDS_END, right, _CAPTIONS_MIDDLE))
    paste_centred(canvas, words, (start + right) // 2, _CAPTIONS_MIDDLE + 1)
