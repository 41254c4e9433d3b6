"""Results and standings as CSV. The headings are for programs, and so the same in every language."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from bot.storage.rankings import Rank
from bot.storage.results import Results
from bot.ui.text.words import Words

_NIGHT = ("player", "hands", "bought_in", "cashed_out", "net", "on_the_table")
_PLACES = ("place", "player", "paid", "prize", "bounties", "net", "points")


def as_csv(headings: Sequence[str], rows: Iterable[Sequence[int | str]]) -> bytes:
    """Excel takes a file for UTF-8 only if it begins with a byte-order mark."""
    written = io.StringIO()
    csv.writer(written).writerows([headings, *(map(_as_plain_cell, row) for row in rows)])
    return written.getvalue().encode("utf-8-sig")


def _as_plain_cell(value: int | str) -> int | str:
    """Where the separator is a semicolon, as in Norway, a cell can also begin after one."""
    if isinstance(value, int):
        return value
    return ";".join(f"'{part}" if _starts_a_formula(part) else part for part in value.split(";"))


def _starts_a_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip('" \t\r\n').startswith(("=", "+", "-", "@"))


def results_csv(words: Words, results: Results) -> bytes:
    headings, former = _NIGHT if results.night else _PLACES, words("former-player")
    rows = ([getattr(row, column) for column in headings] for row in (*results.night, *results.places))
    return as_csv(headings, ([former if cell == "" else cell for cell in row] for row in rows))


def board_csv(
    words: Words, placed: Iterable[tuple[int, Rank]], names: Mapping[int, str], *, points: bool
) -> bytes:
    headings = ("place", "player", *(("events", "points", "by_admins") if points else ("hands", "net")))
    rows = (
        (place, names[rank.player_id] or words("former-player"), rank.played, rank.score, rank.by_admins)
        for place, rank in placed
    )
    return as_csv(headings, (row[: len(headings)] for row in rows))
