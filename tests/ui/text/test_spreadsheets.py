import csv
import io

import pytest

from bot.storage.results import NightRow, Occasion, Results
from bot.ui.text.spreadsheets import results_csv
from bot.ui.text.words import Words


def cells(name, separator=","):
    data = results_csv(Words(), Results(Occasion(1, 1, 0, 0), night=(NightRow(name, 3, 400, 390, -10),)))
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
