"""A made game's parts as a hand history's `_game` field, read with an allowance for how people type."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from bot.phh.notation import read_cards
from bot.phh.reasons import HistoryReason, excerpt
from bot.poker.games import Game
from bot.poker.ranking import Ranking
from bot.poker.refusal import Refusal
from bot.poker.traits import DEALS, POTS, Traits, Undealable
from bot.poker.wilds import from_code, named, to_code


def game_field(game: Game) -> dict[str, object]:
    """Without the parts that the game lacks."""
    traits = game.traits
    fields = {
        "name": game.given_name,
        "deal": traits.deal,
        "pot": [ranking.value for ranking in traits.rankings],
        "wild": list(map(to_code, traits.wild)),
        "wild_after": traits.wild_after and to_code(traits.wild_after),
        "low_hole_wild": traits.low_hole_wild,
        "extra_card_for": traits.extra_card_for and to_code(traits.extra_card_for),
    }
    return {name: value for name, value in fields.items() if value}


def read_game_field(written: object) -> Game:
    """Raises `Refusal`, naming the part that is wrong."""
    if not isinstance(written, dict):
        raise _refusal("_game", written, "a table such as {deal = 'DU U U U', wild = ['J']}")
    given = {_spelling(name).replace("-", "_"): value for name, value in written.items()}
    if strange := sorted(given.keys() - {"name", *_PARTS}):
        raise _refusal("_game", strange[0], f"only these keys: name, {', '.join(_PARTS)}")
    parts: dict[str, Any] = {}
    for key, (part, read) in _PARTS.items():
        try:
            parts |= {part: read(given[key])} if key in given else {}
        except ValueError as error:
            raise _refusal(f"_game.{key}", given[key], str(error)) from None
    try:
        return Game.of(Traits(**parts), str(given.get("name", "")))
    except Undealable as error:
        key = "pot" if error.part == "rankings" else error.part
        raise _refusal(f"_game.{key}", given.get(key, ""), str(error)) from None


def _refusal(field: str, value: object, wanted: str) -> Refusal:
    return Refusal(HistoryReason.BAD_FIELD, field=field, value=excerpt(value), wanted=wanted)


def _spelling(word: object) -> str:
    return unicodedata.normalize("NFKC", str(word)).strip().lower()


def _items(written: object) -> list[str]:
    """A list's items, or those of a text with commas or spaces between them."""
    items = written if isinstance(written, list) else re.findall(r"[^,\s]+", str(written))
    return list(map(_spelling, items))


def _deal(written: object) -> str:
    faces = "".join(_items(written)).replace(" ", "").upper()
    return next((deal for deal in DEALS if deal.replace(" ", "") == faces), faces)


def _pot(written: object) -> tuple[Ranking, ...]:
    """In either order. What is no pot becomes an empty one, which `Traits` refuses with the choices."""
    asked = sorted(re.sub("[_ ]", "-", each).replace("ö", "o") for each in _items(written))
    return next((pot for pot in POTS if sorted(pot) == asked), ())


def _wild(written: object) -> int:
    try:
        (card,) = read_cards([_spelling(written)])
    except (Refusal, ValueError):
        return from_code(_spelling(written).replace("10", "t").upper())
    return named(card)


def _rank(written: object) -> int | None:
    return None if written is False or not _spelling(written) else _wild(written)


def _yes_or_no(written: object) -> bool:
    if _spelling(written) not in ("true", "false"):
        raise ValueError("true or false")
    return _spelling(written) == "true"


# By its key in the field: the part's name in `Traits`, and how it is read.
_PARTS: dict[str, tuple[str, Callable[[object], Any]]] = {
    "deal": ("deal", _deal),
    "pot": ("rankings", _pot),
    "wild": ("wild", lambda written: tuple(map(_wild, _items(written)))),
    "wild_after": ("wild_after", _rank),
    "low_hole_wild": ("low_hole_wild", _yes_or_no),
    "extra_card_for": ("extra_card_for", _rank),
}
