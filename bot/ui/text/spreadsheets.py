"""Results and standings as CSV and as a workbook. The headings are the same in every language."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.storage.league.leaderboard import Rank
from bot.storage.records.results import Results
from bot.ui.text.words import Words

_NIGHT = ("player", "hands", "bought_in", "cashed_out", "net", "on_the_table")
_PLACES = ("place", "player", "paid", "prize", "bounties", "net", "points")


@dataclass(frozen=True, slots=True)
class Sheet:
    headings: Sequence[str]
    rows: Sequence[Sequence[int | str]]


def as_files(sheet: Sheet, stem: str) -> tuple[tuple[str, bytes], ...]:
    """The name and content of each file of a sheet."""
    return (f"{stem}.csv", as_csv(sheet)), (f"{stem}.xlsx", as_workbook(sheet))


def as_workbook(sheet: Sheet) -> bytes:
    """A sheet as an Excel workbook.

    Each cell has its type, so it opens alike in every locale, and `007` or `=1+1` stays a name.
    """
    from xlsxwriter import Workbook  # here, so that only a process that writes one pays for its memory

    written = io.BytesIO()
    with Workbook(written, {"in_memory": True}) as book:
        page, bold, text = book.add_worksheet(), book.add_format({"bold": True}), book.add_format()
        text.set_num_format("@")
        page.write_row(0, 0, sheet.headings, bold)
        for down, row in enumerate(sheet.rows, 1):
            for across, cell in enumerate(row):
                if isinstance(cell, int):
                    page.write_number(down, across, cell)
                elif cell.startswith("<r>"):  # which `write_string` could take for its own XML
                    page.write_rich_string(down, across, cell[0], cell[1], cell[2:], text)
                else:
                    page.write_string(down, across, cell, text)
        page.freeze_panes(1, 0)
        page.autofit()
    return written.getvalue()


def as_csv(sheet: Sheet) -> bytes:
    """A sheet as a CSV file. Excel takes a file for UTF-8 only if it begins with a byte-order mark."""
    written = io.StringIO()
    csv.writer(written).writerows([sheet.headings, *(map(_as_plain_cell, row) for row in sheet.rows)])
    return written.getvalue().encode("utf-8-sig")


def _as_plain_cell(value: int | str) -> int | str:
    """A CSV cell that cannot be taken for a formula.

    Where the separator is a semicolon, as in Norway, a cell can also begin after one.
    """
    if isinstance(value, int):
        return value
    return ";".join(f"'{part}" if _starts_a_formula(part) else part for part in value.split(";"))


def _starts_a_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip('" \t\r\n').startswith(("=", "+", "-", "@"))


def results_sheet(words: Words, results: Results) -> Sheet:
    headings, former = _NIGHT if results.night else _PLACES, words("former-player")
    rows = ([getattr(row, column) for column in headings] for row in (*results.night, *results.places))
    return Sheet(headings, [[former if cell == "" else cell for cell in row] for row in rows])


def daily_sheet(words: Words, placed: Iterable[tuple[int, Rank]], names: Mapping[int, str]) -> Sheet:
    rows = leaderboard_sheet(words, placed, names, points=False).rows
    return Sheet(("place", "player", "days", "points"), rows)


def leaderboard_sheet(
    words: Words, placed: Iterable[tuple[int, Rank]], names: Mapping[int, str], *, points: bool
) -> Sheet:
    headings = ("place", "player", *(("events", "points", "by_admins") if points else ("hands", "net")))
    rows = (
        (place, names[rank.player_id] or words("former-player"), rank.played, rank.score, rank.by_admins)
        for place, rank in placed
    )
    return Sheet(headings, [row[: len(headings)] for row in rows])
