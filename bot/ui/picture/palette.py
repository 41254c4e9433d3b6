"""One fixed set of colour indices. Each game gives them its own shades, so sprites suit every game."""

from enum import IntEnum, auto
from functools import cache, lru_cache

from bot.poker.games import Game
from bot.ui.picture.game_looks import look_of


class Ink(IntEnum):
    FELT = 0
    PLATE = auto()
    SLOT = auto()
    BANNER = auto()
    ACCENT = auto()
    MUTED = auto()
    FADED = auto()
    BACK = auto()
    DULL_PAPER = auto()
    PAPER = auto()
    GOLD = auto()
    ALARM = auto()
    CLUB = auto()
    DIAMOND = auto()
    HEART = auto()
    SPADE = auto()
    PALE_CLUB = auto()
    PALE_DIAMOND = auto()
    PALE_HEART = auto()
    PALE_SPADE = auto()
    GAIN = auto()
    LOSS = auto()


SUIT_INKS = (Ink.CLUB, Ink.DIAMOND, Ink.HEART, Ink.SPADE)
PALE_SUIT_INKS = (Ink.PALE_CLUB, Ink.PALE_DIAMOND, Ink.PALE_HEART, Ink.PALE_SPADE)

_SHARED = {
    Ink.PAPER: "fffdf7",
    Ink.GOLD: "ffc83d",
    Ink.ALARM: "c2381f",
    Ink.CLUB: "007a4d",
    Ink.DIAMOND: "1257e0",
    Ink.HEART: "d6161f",
    Ink.SPADE: "14161c",
    Ink.PALE_CLUB: "6fcf9f",
    Ink.PALE_DIAMOND: "8ab8ff",
    Ink.PALE_HEART: "ff9491",
    Ink.PALE_SPADE: "c4c8cf",
    Ink.GAIN: "1f5a55",
    Ink.LOSS: "5e3038",
}
# Charts belong to no game, so they have a felt of their own.
_CHART_FELT = "14171f 222734 323949 343c50 8fe3cf c3c9d8 8891a6 343c50 343c50"

# Edges are smoothed with a short ramp of shades, so only these pairs of inks may meet on a curve.
_BLENDED_INKS = {
    Ink.FELT: "PLATE SLOT BANNER ACCENT MUTED FADED BACK PAPER GOLD ALARM",
    Ink.PLATE: "SLOT BANNER ACCENT MUTED FADED BACK PAPER GOLD ALARM",
    Ink.PAPER: "BANNER ALARM CLUB DIAMOND HEART SPADE",
    Ink.DULL_PAPER: "BACK PALE_CLUB PALE_DIAMOND PALE_HEART PALE_SPADE GOLD",
    Ink.GOLD: "BANNER CLUB DIAMOND HEART SPADE",
    Ink.BACK: "ACCENT BANNER",
}
_PAIRS = [(first, Ink[name]) for first, names in _BLENDED_INKS.items() for name in names.split()]
_BETWEEN = 2  # more shades look no better at the size shown, and four make the file an eighth larger


@cache
def ramp(ink: Ink, ground: Ink) -> bytes:
    """A table that translates coverage, 0 to 255, into the index of that much ink on the ground."""
    forwards = (ground, ink) in _PAIRS
    start = len(Ink) + _BETWEEN * _PAIRS.index((ground, ink) if forwards else (ink, ground))
    between = range(start, start + _BETWEEN)[:: 1 if forwards else -1]
    steps = [ground, *between, ink]
    return bytes(steps[round(coverage * (_BETWEEN + 1) / 255)] for coverage in range(256))


@lru_cache(maxsize=64)
def palette(game: Game | None) -> bytes:
    felt = _CHART_FELT if game is None else look_of(game).felt
    codes = dict(zip(Ink, felt.split(), strict=False)) | _SHARED
    solids = [bytes.fromhex(codes[ink]) for ink in Ink]
    blends = [
        round(start + (end - start) * step / (_BETWEEN + 1))
        for first, second in _PAIRS
        for step in range(1, _BETWEEN + 1)
        for start, end in zip(solids[first], solids[second], strict=True)
    ]
    return b"".join(solids) + bytes(blends)
