"""The public picture of a hand: a row for each player."""

from PIL import Image

from bot.poker.cards import UNKNOWN, Card, known
from bot.poker.games import Game
from bot.ui.picture.banner import BANNER_HEIGHT, felt_with_banner
from bot.ui.picture.canvas import MARGIN, WIDTH, blank, paste_until, round_box
from bot.ui.picture.card_sprites import card_outline, card_sprite
from bot.ui.picture.layout import BOARD, PLACES, ROW_GAP, SEVENTH, Layout, layout_for
from bot.ui.picture.palette import Ink
from bot.ui.picture.player_row import card_area_ink, draw_on_one_line, draw_on_two_lines, plate
from bot.ui.picture.png import Strip, strip_of, strips, to_png
from bot.ui.picture.scene import Row, Standing, TableScene
from bot.ui.picture.text import line

_CAPTION_HEIGHT = 38
_PEEK = 14  # how much of the first hole card shows from under the second


def draw_table(scene: TableScene) -> bytes:
    layout = layout_for(len(scene.rows))
    rows = (row_strip(row, layout, scene.common) for row in scene.rows)
    foot = _foot(layout, None if scene.common is None else scene.common_caption)
    return to_png([banner_strip(scene.game, scene.title, scene.pot), *rows, foot], scene.game)


@strips
def banner_strip(game: Game, title: str, pot: str) -> Strip:
    return strip_of(felt_with_banner(BANNER_HEIGHT + MARGIN, game, title, pot))


@strips
def row_strip(row: Row, layout: Layout, common: Card | None) -> Strip:
    canvas = blank(WIDTH, layout.height + ROW_GAP, Ink.FELT)
    _draw_row(canvas, row, layout)
    if common is not None:
        _draw_common(canvas, row, common, layout)
    return strip_of(canvas)


@strips
def _foot(layout: Layout, common_caption: str | None) -> Strip:
    if common_caption is None:
        return strip_of(blank(WIDTH, MARGIN - ROW_GAP, Ink.FELT))
    canvas = blank(WIDTH, _CAPTION_HEIGHT + MARGIN, Ink.FELT)
    left, right = layout.left_of(SEVENTH) - layout.padding, WIDTH - MARGIN
    words = line(common_caption, 26, WIDTH - 80, Ink.PAPER, Ink.BANNER)
    tab = (min(left, right - words.width - 28), 0, right, _CAPTION_HEIGHT)
    round_box(canvas, tab, 12, Ink.BANNER, Ink.FELT)
    canvas.paste(Ink.BANNER, (left, 0, right, 12))
    paste_until(canvas, words, right - 14, _CAPTION_HEIGHT // 2)
    return strip_of(canvas)


def _draw_row(canvas: Image.Image, row: Row, layout: Layout) -> None:
    cards = _by_place(row)
    # Face-down hole cards overlap, which leaves more width for the name and stack.
    overlapped = not layout.heading and all(cards.get(place, UNKNOWN) == UNKNOWN for place in (0, 1))
    cards_start = layout.left_of(1) - _PEEK if overlapped else layout.left_of(0)
    left, right = MARGIN, WIDTH - MARGIN
    cards_at = (cards_start - layout.padding - left, layout.heading)
    canvas.paste(plate(row.standing, (right - left, layout.height), cards_at), (left, 0))
    if layout.heading:
        draw_on_one_line(canvas, row, left + 12, right - 11, layout.heading // 2 + 3)
    else:
        draw_on_two_lines(canvas, row, left + 11, cards_start - layout.padding - 4, layout.height // 2)

    y, ground = layout.heading + layout.padding, card_area_ink(row.standing)
    for place in range(PLACES):
        if place in cards:
            sprite = card_sprite(cards[place], layout.card, ground, dull=_dull(row, cards[place]))
        elif cards and row.standing is not Standing.FOLDED:
            sprite = card_outline(layout.card, Ink.SLOT, ground)
        else:
            continue
        if overlapped and place == 0:
            sprite = sprite.crop((0, 0, _PEEK - 2, sprite.height))
        canvas.paste(sprite, (layout.left_of(place) if place else cards_start, y))


def _by_place(row: Row) -> dict[int, Card]:
    if row.standing is Standing.FOLDED and len(up := known(row.cards)) <= len(BOARD):
        return dict(zip(BOARD, up, strict=False))
    return dict(enumerate(row.cards))


def _dull(row: Row, card: Card) -> bool:
    return row.standing is Standing.FOLDED or (bool(row.playing) and card not in row.playing)


def _draw_common(canvas: Image.Image, row: Row, card: Card, layout: Layout) -> None:
    """A ribbon runs down the seventh place to the caption.

    The card is repeated in every live row, since it may play in one hand and not in another.
    """
    x = layout.left_of(SEVENTH)
    canvas.paste(Ink.BANNER, (x - layout.padding, layout.heading, WIDTH - MARGIN, canvas.height))
    if row.cards and row.standing is not Standing.FOLDED:
        sprite = card_sprite(card, layout.card, Ink.BANNER, dull=_dull(row, card))
        canvas.paste(sprite, (x, layout.heading + layout.padding))
