import csv
import io

import openpyxl
import pytest

from bot.storage.records.occasions import Occasion
from bot.storage.records.results import NightRow, Results
from bot.ui.text.spreadsheets import as_csv, as_workbook, results_sheet
from bot.ui.text.words import Words


def sheet(name):
    return results_sheet(Words(), Results(Occasion(1, 1, 0, 0), night=(NightRow(name, 3, 400, 390, -10),)))


def cells(name, separator=","):
    data = as_csv(sheet(name))
    assert data.startswith("\ufeff".encode())
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))[1]


@pytest.mark.parametrize("name", ["Åse 🃏", 'Bo "the Rock", Jr.', "a-b=c"])
def test_a_name_is_kept_whole_and_a_loss_stays_a_number(name):
    assert cells(name) == [name, "3", "400", "390", "-10", "0"]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("name", ["=1+1", "+47", "-2+3", "@SUM(A1)", " =1", "\uff1d1", "x;=1+1", 'x";=1'])
def test_no_part_of_a_name_is_read_as_a_formula(name, separator):
    named = cells(name, separator)[: 1 if separator == "," else None]
    assert not any(cell.strip().startswith(("=", "+", "-", "@", "\uff1d")) for cell in named)


def test_a_forgotten_player_has_a_row_without_their_name():
    assert cells("")[0] == "Former player"


@pytest.mark.parametrize(
    "name", ["007", "1/2", "1e5", "=1+1", "{=1}", "x;y", "Åse 🃏", "https://a.example", "<r>&</r>", "TRUE"]
)
def test_the_workbook_has_names_as_text_and_amounts_as_numbers(name):
    headings, row = openpyxl.load_workbook(io.BytesIO(as_workbook(sheet(name)))).active.rows
    assert [cell.value for cell in headings] == list(sheet(name).headings)
    assert [cell.value for cell in row] == [name, 3, 400, 390, -10, 0]
    assert ("".join(cell.data_type for cell in row), row[0].hyperlink) == ("snnnnn", None)
