"""The private picture: the rivals' boards, and under them, nearest the buttons, a player's own cards."""

from dataclasses import replace
from itertools import pairwise

from PIL import Image

from bot.ui.picture import shapes
from bot.ui.picture.canvas import MARGIN, WIDTH, blank, icon, paste_from, round_box
from bot.ui.picture.card_sprites import card_outline, card_sprite
from bot.ui.picture.layout import Layout, layout_for
from bot.ui.picture.palette import Ink
from bot.ui.picture.png import Strip, strip_of, strips, to_png
from bot.ui.picture.rivals import MOST_UPRIGHT, rival_strips
from bot.ui.picture.scene import OwnScene
from bot.ui.picture.table import banner_strip
from bot.ui.picture.text import legible, line, width_of

_CARD_HEIGHT, _CROWDED_CARD_HEIGHT = 108, 86
_TOP, _RIM = 4, 5
_CARDS_TOP = _TOP + _RIM + 7
_UNDER_CARDS = 7
_LINE, _RULE_LINE = 40, 32
_SMALLEST_RULE = 26
_LEFT, _RIGHT = MARGIN + 12, WIDTH - MARGIN - 12


def draw_own_cards(scene: OwnScene) -> bytes:
    banner = banner_strip(scene.game, scene.title, scene.pot, scene.turn)
    rule = [_rule_strip(scene.rule)] if scene.rule else []
    height = _CARD_HEIGHT if len(scene.others) <= MOST_UPRIGHT + 1 else _CROWDED_CARD_HEIGHT
    # Without what the other strips show, so that it is drawn again only when it changes itself.
    hand = _hand_strip(replace(scene, title="", pot="", others=(), rule="", whole_rows=False), height)
    return to_png([banner, *rule, *rival_strips(scene), hand], scene.game)


@strips
def _rule_strip(rule: str) -> Strip:
    lines = _rule_lines(rule, _RIGHT - _LEFT)
    canvas = blank(WIDTH, len(lines) * _RULE_LINE + 5, Ink.FELT)
    for number, text in enumerate(lines):
        words = line(text, 28 if len(lines) == 1 else 26, _RIGHT - _LEFT, Ink.PAPER, Ink.FELT)
        paste_from(canvas, words, _LEFT, number * _RULE_LINE + _RULE_LINE // 2)
    return strip_of(canvas)


def _rule_lines(rule: str, room: int) -> list[str]:
    """One or two lines as a rule, and for a game of many parts as many as it takes."""
    if width_of(rule, _SMALLEST_RULE) <= 2 * room:
        return _wrapped(rule, room)
    lines = [""]
    for word in rule.split():
        if width_of(longer := f"{lines[-1]} {word}".strip(), _SMALLEST_RULE) <= room:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


@strips
def _hand_strip(scene: OwnScene, card_height: int) -> Strip:
    """The cards in dark trays, with their captions on the frame, which is golden for a turn or a win."""
    frame, ink = (Ink.GOLD, Ink.FELT) if scene.turn or scene.won else (Ink.BANNER, Ink.PAPER)
    layout = layout_for(1, scene.game).with_extra(scene.extra)
    layout = replace(layout, card=(layout.card[0], card_height))
    trays_end = _CARDS_TOP + card_height + _UNDER_CARDS
    mark = _mark(scene, ink, frame)
    start = max(_LEFT, layout.left_of(0))
    left = start + mark.width + 16 if mark else _LEFT
    lines = [] if scene.common is None else [f"{scene.common_caption} ↑"]
    lines += _wrapped(legible(scene.best_hand), _RIGHT - left)
    end = trays_end + len(lines) * _LINE + 2
    canvas = blank(WIDTH, end + _TOP, Ink.FELT)
    round_box(canvas, (MARGIN, _TOP, WIDTH - MARGIN, end), 14, frame, Ink.FELT)
    _draw_trays(canvas, layout, trays_end, frame)
    _draw_cards(canvas, scene, layout)
    middle = trays_end + _LINE // 2
    if mark:
        paste_from(canvas, mark, start, middle)
    for number, text in enumerate(lines):
        words = line(text, 32, _RIGHT - left, ink, frame)
        paste_from(canvas, words, _RIGHT - words.width, middle + number * _LINE)
    return strip_of(canvas)


def _mark(scene: OwnScene, ink: Ink, ground: Ink) -> Image.Image | None:
    """What stands under the hole cards: a winner's crown, or else a shut eye with their caption."""
    if scene.won:
        return icon(shapes.crown, 32, ink, ground)
    if not scene.hole_caption:
        return None
    eye, words = icon(shapes.shut_eye, 26, ink, ground), line(scene.hole_caption, 24, 150, ink, ground)
    sprite = blank(eye.width + 6 + words.width, words.height, ground)
    paste_from(sprite, words, paste_from(sprite, eye, 0, sprite.height // 2) + 6, sprite.height // 2)
    return sprite


def _wrapped(text: str, room: int) -> list[str]:
    """The text on one line if it fits, and else broken between two hands or near its middle."""
    if " " not in text or width_of(text, 26) <= room:
        return [text]
    if " / " in text:
        return text.split(" / ", 1)
    spaces = (at for at, char in enumerate(text) if char == " ")
    cut = min(spaces, key=lambda at: abs(at - len(text) // 2))
    return [text[:cut], text[cut + 1 :]]


def _draw_trays(canvas: Image.Image, layout: Layout, bottom: int, frame: Ink) -> None:
    """Draws one tray for the first hole cards, one for the board, and one for a last hole card."""
    splits = [
        layout.left_of(at) - layout.spacing // 2 - 3
        for at in (layout.board.start, layout.board.stop)
        if at < layout.places
    ]
    for left, right in pairwise((MARGIN + _RIM - 2, *splits, WIDTH - MARGIN - _RIM + 2)):
        round_box(canvas, (left + 2, _TOP + _RIM, right - 2, bottom), 10, Ink.FELT, frame)


def _draw_cards(canvas: Image.Image, scene: OwnScene, layout: Layout) -> None:
    cards = dict(enumerate(scene.cards)) | ({} if scene.common is None else {layout.last: scene.common})
    for place in range(layout.places):
        sprite = card_outline(layout.card, Ink.SLOT, Ink.FELT)
        if place in cards:
            dull = bool(scene.playing) and cards[place] not in scene.playing
            sprite = card_sprite(
                cards[place], layout.card, Ink.FELT, dull=dull, wild=scene.own_wild or scene.wild
            )
        canvas.paste(sprite, (layout.left_of(place), _CARDS_TOP))
