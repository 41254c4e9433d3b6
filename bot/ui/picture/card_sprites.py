"""The cards as sprites: a rank and one big suit, in four colours. A flat card has them side by side."""

from functools import lru_cache

from PIL import Image

from bot.poker.cards import UNKNOWN, Card, rank_label, rank_of, suit_of
from bot.poker.wilds import Wilds, wild_cards
from bot.ui.picture.canvas import blank, icon, paste_centred, round_box, tint
from bot.ui.picture.palette import PALE_SUIT_INKS, SUIT_INKS, Ink
from bot.ui.picture.shapes import SUITS, rosette
from bot.ui.picture.text import rasterise

Size = tuple[int, int]


def card_sprite(card: Card, size: Size, ground: Ink, *, dull: bool = False, wild: Wilds = ()) -> Image.Image:
    """A `wild` card is golden, and rounder, so that it does not differ by hue alone."""
    if card == UNKNOWN:
        return _back(size, ground)
    return _face(card, size, ground, dull, card in wild_cards(wild))


@lru_cache(maxsize=64)
def card_outline(size: Size, ink: Ink, ground: Ink) -> Image.Image:
    sprite = blank(*size, ground)
    round_box(sprite, (0, 0, *size), size[0] // 8, ink, ground)
    return sprite


@lru_cache(maxsize=1024)  # 10 kB each at most
def _face(card: Card, size: Size, ground: Ink, dull: bool, wild: bool) -> Image.Image:
    width, height = size
    ink = (PALE_SUIT_INKS if dull else SUIT_INKS)[suit_of(card)]
    edge = Ink.GOLD if wild else Ink.BACK if dull else Ink.PAPER
    paper, radius = Ink.DULL_PAPER if dull else edge, min(size) // (3 if wild else 8)
    sprite = blank(*size, ground)
    round_box(sprite, (0, 0, *size), radius, edge, ground)
    if dull:
        round_box(sprite, (2, 2, width - 2, height - 2), radius - 2, paper, edge)
    if 4 * width > 5 * height:
        rank = tint(_rank(rank_of(card), 34 if rank_of(card) != 10 else width // 2 - 1), ink, paper)
        paste_centred(sprite, rank, width * 30 // 100, height // 2)
        suit = icon(SUITS[suit_of(card)], width * 38 // 100, ink, paper)
        paste_centred(sprite, suit, width * 75 // 100, height // 2)
        return sprite
    rank = _rank(rank_of(card), min(height * 54 // 100, width * (68 if wild else 74) // 100))
    suit = icon(SUITS[suit_of(card)], height * 41 // 100, ink, paper)
    paste_centred(sprite, tint(rank, ink, paper), width // 2, height * 28 // 100)
    paste_centred(sprite, suit, width // 2, height * 74 // 100)
    return sprite


@lru_cache(maxsize=256)
def _rank(rank: int, size: int) -> Image.Image:
    mask = rasterise(rank_label(rank), size)
    mask = mask.crop(mask.getbbox())
    # J and Q hang below the line, where they would touch the suit.
    return mask.resize((mask.width, min(mask.height, round(size * 0.74))), Image.Resampling.BICUBIC)


@lru_cache(maxsize=32)
def _back(size: Size, ground: Ink) -> Image.Image:
    width, height = size
    sprite = card_outline(size, Ink.BACK, ground).copy()
    inset = width // 12
    for edge, ink, under in ((inset, Ink.ACCENT, Ink.BACK), (inset + 1, Ink.BACK, Ink.ACCENT)):
        round_box(sprite, (edge, edge, width - edge, height - edge), inset + 4 - edge, ink, under)
    paste_centred(sprite, icon(rosette, width // 2, Ink.ACCENT, Ink.BACK), width // 2, height // 2)
    return sprite
