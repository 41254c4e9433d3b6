"""The public picture of a hand: a row for each player."""

from PIL import Image

from bot.poker.cards import UNKNOWN, Card, known
from bot.poker.games import Game
from bot.poker.wilds import Wilds
from bot.ui.picture.banner import BANNER_HEIGHT, felt_with_banner
from bot.ui.picture.canvas import MARGIN, WIDTH, blank, paste_until, round_box
from bot.ui.picture.card_sprites import card_outline, card_sprite
from bot.ui.picture.layout import ROW_GAP, Layout, layout_for
from bot.ui.picture.palette import Ink
from bot.ui.picture.player_row import card_area_ink, draw_on_one_line, draw_on_two_lines, plate
from bot.ui.picture.png import Strip, strip_of, strips, to_png
from bot.ui.picture.scene import Row, Standing, TableScene
from bot.ui.picture.text import line

_CAPTION_HEIGHT = 38
_PEEK = 14  # how much of a hole card shows from under the next


def draw_table(scene: TableScene) -> bytes:
    layout = layout_for(len(scene.rows), scene.game)
    rows = (row_strip(row, layout, scene.common, scene.wild) for row in scene.rows)
    foot = _foot(layout, None if scene.common is None else scene.common_caption)
    return to_png([banner_strip(scene.game, scene.title, scene.pot), *rows, foot], scene.game)


@strips
def banner_strip(game: Game, title: str, pot: str, turn: str = "") -> Strip:
    return strip_of(felt_with_banner(BANNER_HEIGHT + ROW_GAP, game, title, pot, turn))


@strips
def row_strip(row: Row, layout: Layout, common: Card | None, wild: Wilds) -> Strip:
    canvas = blank(WIDTH, layout.height + ROW_GAP, Ink.FELT)
    wild = row.own_wild or wild
    _draw_row(canvas, row, layout, wild)
    if common is not None:
        _draw_common(canvas, row, common, layout, wild)
    return strip_of(canvas)


@strips
def _foot(layout: Layout, common_caption: str | None) -> Strip:
    if common_caption is None:
        return strip_of(blank(WIDTH, MARGIN - ROW_GAP, Ink.FELT))
    canvas = blank(WIDTH, _CAPTION_HEIGHT + MARGIN, Ink.FELT)
    left, right = layout.left_of(layout.last) - layout.padding, WIDTH - MARGIN
    words = line(common_caption, 26, WIDTH - 80, Ink.PAPER, Ink.BANNER)
    tab = (min(left, right - words.width - 28), 0, right, _CAPTION_HEIGHT)
    round_box(canvas, tab, 12, Ink.BANNER, Ink.FELT)
    canvas.paste(Ink.BANNER, (left, 0, right, 12))
    paste_until(canvas, words, right - 14, _CAPTION_HEIGHT // 2)
    return strip_of(canvas)


def _draw_row(canvas: Image.Image, row: Row, layout: Layout, wild: Wilds) -> None:
    cards, first_hole = _by_place(row, layout), layout.board.start + row.extra
    # Face-down hole cards overlap, which leaves more width for the name and stack.
    overlapped = not layout.heading and not known(cards.get(place, UNKNOWN) for place in range(first_hole))
    if overlapped:
        covered, beside_board = first_hole - 1, layout.board.start - 1
        lefts = [layout.left_of(beside_board) - _PEEK * under for under in range(covered, 0, -1)]
        lefts += map(layout.left_of, range(beside_board, layout.places))
    else:
        covered, layout = 0, layout.with_extra(row.extra)
        lefts = list(map(layout.left_of, range(layout.places)))
    cards_start = MARGIN + layout.padding if layout.heading else lefts[0]
    left, right = MARGIN, WIDTH - MARGIN
    cards_at = (cards_start - layout.padding - left, layout.heading)
    canvas.paste(plate(row.standing, (right - left, layout.height), cards_at), (left, 0))
    if layout.heading:
        draw_on_one_line(canvas, row, left + 12, right - 11, layout.heading // 2 + 3)
    else:
        draw_on_two_lines(canvas, row, left + 11, cards_start - layout.padding - 4, layout.height // 2)

    y, ground = layout.heading + layout.padding, card_area_ink(row.standing)
    for place, x in enumerate(lefts):
        if place in cards:
            sprite = card_sprite(cards[place], layout.card, ground, dull=_dull(row, cards[place]), wild=wild)
        elif cards and row.standing is not Standing.FOLDED:
            sprite = card_outline(layout.card, Ink.SLOT, ground)
        else:
            continue
        if place < covered:
            sprite = sprite.crop((0, 0, _PEEK - 2, sprite.height))
        canvas.paste(sprite, (x, y))


def _by_place(row: Row, layout: Layout) -> dict[int, Card]:
    if row.standing is Standing.FOLDED and len(up := known(row.cards)) <= len(layout.board):
        return dict(zip(layout.board, up, strict=False))
    return dict(enumerate(row.cards))


def _dull(row: Row, card: Card) -> bool:
    return row.standing is Standing.FOLDED or (bool(row.playing) and card not in row.playing)


def _draw_common(canvas: Image.Image, row: Row, card: Card, layout: Layout, wild: Wilds) -> None:
    """A ribbon runs down the last place to the caption.

    The card is repeated in every live row, since it may play in one hand and not in another.
    """
    x = layout.left_of(layout.last)
    canvas.paste(Ink.BANNER, (x - layout.padding, layout.heading, WIDTH - MARGIN, canvas.height))
    if row.cards and row.standing is not Standing.FOLDED:
        sprite = card_sprite(card, layout.card, Ink.BANNER, dull=_dull(row, card), wild=wild)
        canvas.paste(sprite, (x, layout.heading + layout.padding))
